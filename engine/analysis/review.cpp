#include "engine/analysis/review.h"

#include "engine/analysis/appraisal.h"
#include "engine/oracle/move_proofs.h"

#include <algorithm>

namespace mancala {

void ReviewedMove::judge(Report appraised, const RuleSet& rules) {
    appraisal = std::move(appraised);
    const Odds odds(rules, appraisal);
    const double chance = odds.chanceOf(appraisal.of(move).score);
    grade = gradeOf(appraisal, move, odds);
    cost = odds.costOf(appraisal, move);
    southChance = mover == Side::South ? chance : 1 - chance;
}

bool isAChoice(std::string_view move, const Game& game) {
    return !game.view().isSettingUp() && move != Game::roundStop;
}

bool review(const RuleSet& rules, const Game& game, const SearchControl& control,
            const std::function<void(const ReviewedMove&)>& watcher) {
    // A long match gets less for each move, so that it takes no more than a few games would.
    const int share = 60'000 / std::max(1, static_cast<int>(game.moves().size()));
    const int thousands = std::clamp(share, 20, rules.levels.hasDearMoves() ? 150 : 400);
    const MoveProofs proofs(rules, thousands);
    const std::unique_ptr<Game> replayed = std::move(*rules.open(game.start()));
    for (const std::string& move : game.moves()) {
        ReviewedMove judged{move, replayed->mover()};
        if (isAChoice(move, *replayed)) {
            std::optional<Report> appraisal = appraise(*replayed, thousands, control);
            if (!appraisal) {
                return false;
            }
            proofs.addTo(*appraisal, *replayed, control);
            judged.judge(std::move(*appraisal), rules);
        }
        static_cast<void>(replayed->play(move));
        watcher(judged);
    }
    return true;
}

} // namespace mancala
