#include "engine/analysis/offers.h"

#include "engine/analysis/appraisal.h"
#include "engine/analysis/odds.h"

namespace mancala {
namespace {

constexpr double margin = 0.05;

std::optional<double> chanceOf(Side side, const RuleSet& rules, const Game& game,
                               const SearchControl& control) {
    constexpr int thousands = 100;
    const std::optional<Report> appraisal = appraise(game, thousands, control);
    if (!appraisal) {
        return std::nullopt;
    }
    const double movers = Odds(rules, *appraisal).chanceOf(appraisal->chosen().score);
    return game.mover() == side ? movers : 1 - movers;
}

} // namespace

bool seemsToCircle(const Game& game) {
    constexpr int quietMoves = 12;
    const std::unique_ptr<Game> earlier = game.clone();
    for (int back = 0; back < quietMoves; ++back) {
        if (earlier->moves().empty() || earlier->view().isSettingUp()) {
            return false;
        }
        const std::string move = earlier->moves().back();
        earlier->undo();
        if (move == Game::roundStop || earlier->play(move)->gain > 0) {
            return false;
        }
        earlier->undo();
    }
    return true;
}

std::optional<bool> acceptsResult(const RuleSet& rules, const Game& game, Side side,
                                  std::optional<Side> winner, const SearchControl& control) {
    if (winner == side || game.view().isSettingUp()) {
        return winner == side;
    }
    const std::optional<double> chance = chanceOf(side, rules, game, control);
    if (!chance) {
        return std::nullopt;
    }
    if (winner) {
        return *chance < margin / 5;
    }
    return *chance < (seemsToCircle(game) ? 0.5 + margin : 0.5 - 3 * margin);
}

std::optional<bool> acceptsRoundStop(const RuleSet& rules, const Game& game, Side side,
                                     const SearchControl& control) {
    const std::unique_ptr<Game> stopped = game.clone();
    static_cast<void>(stopped->play(Game::roundStop));
    const std::optional<double> playingOn = chanceOf(side, rules, game, control);
    const std::optional<double> stopping = chanceOf(side, rules, *stopped, control);
    return playingOn && stopping ? std::optional(*playingOn < *stopping + margin) : std::nullopt;
}

} // namespace mancala
