#include "engine/analysis/offers.h"

#include "engine/analysis/appraisal.h"
#include "engine/analysis/odds.h"

namespace mancala {

bool seemsToCircle(const Game& game) {
    constexpr int quietMoves = 12;
    const std::unique_ptr<Game> earlier = game.clone();
    for (int back = 0; back < quietMoves; ++back) {
        if (earlier->moves().empty() || earlier->view().isSettingUp()) {
            return false;
        }
        const std::string move = earlier->moves().back();
        earlier->undo();
        if (earlier->play(move)->gain > 0) {
            return false;
        }
        earlier->undo();
    }
    return true;
}

std::optional<bool> acceptsResult(const RuleSet& rules, const Game& game, Side side,
                                  std::optional<Side> winner, const SearchControl& control) {
    constexpr int thousands = 100;
    constexpr double margin = 0.05;
    if (winner == side || game.view().isSettingUp()) {
        return winner == side;
    }
    const std::optional<Report> appraisal = appraise(game, thousands, control);
    if (!appraisal) {
        return std::nullopt;
    }
    const double moversChance = Odds(rules).chanceOf(appraisal->chosen().score);
    const double chance = game.mover() == side ? moversChance : 1 - moversChance;
    if (winner) {
        return chance < margin / 5;
    }
    return chance < (seemsToCircle(game) ? 0.5 + margin : 0.5 - 3 * margin);
}

} // namespace mancala
