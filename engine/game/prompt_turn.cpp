#include "engine/game/prompt_turn.h"

namespace mancala {

std::optional<Report> thinkPromptly(const Game& game, Opponent opponent, std::uint64_t seed,
                                    SearchControl control, std::chrono::milliseconds budget,
                                    const SearchOptions& options) {
    const auto end = SearchControl::Clock::now() + budget;
    if (opponent.method >= Method::MonteCarlo) { // these always have an answer ready
        control.deadline = end;
        return game.think(opponent, seed, control, options);
    }
    for (; opponent.depth > 2 && !control.isCancelled(); opponent.depth -= 2) {
        const auto now = SearchControl::Clock::now();
        control.deadline = now + (end - now) * 3 / 4;
        if (std::optional<Report> report = game.think(opponent, seed, control)) {
            return report;
        }
    }
    control.deadline.reset();
    return control.isCancelled() ? std::nullopt : game.think(opponent, seed, control);
}

std::optional<Report> thinkOnTheClock(const Game& game, const Opponent& opponent,
                                      std::uint64_t seed, const SearchControl& control,
                                      std::chrono::milliseconds budget, SearchOptions options) {
    if (game.legalMoves().size() == 1) {
        budget = std::chrono::milliseconds(1);
    }
    options.movetime = std::min(budget, options.movetime.value_or(budget));
    return thinkPromptly(game, opponent, seed, control, budget, options);
}

} // namespace mancala
