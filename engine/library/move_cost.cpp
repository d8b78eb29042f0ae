#include "engine/library/move_cost.h"

#include "engine/core/random.h"
#include "engine/opponents/casual.h"

namespace mancala {

MoveCost MoveCost::of(const RuleSet& rules, int moves) {
    constexpr std::size_t longestSample = 100; // a long ending would outweigh the rest
    constexpr std::size_t mostPlainMoves = 256;
    const std::int64_t mostWork = std::int64_t{1000} * moves;
    std::int64_t played = 0;
    std::int64_t steps = 0;
    std::int64_t choices = 0;
    std::int64_t listing = 0;
    Random lots(1);
    for (int begun = 0; begun < moves && played < moves && steps + choices + listing < mostWork;
         ++begun) {
        const std::unique_ptr<Game> game = rules.newGame();
        for (std::size_t sampled = 0;
             !game->outcome() && sampled < longestSample && steps + choices + listing < mostWork;) {
            const std::vector<LegalMove> legal = game->legalMoves();
            const bool placing = game->view().isSettingUp();
            const Turn turn = game->playByLot(lots);
            // Placing a seed costs little, and says nothing of the moves to come.
            steps += placing ? 1 : std::ssize(turn.events);
            // So many moves can only be reversals, each of which is played out to be listed.
            listing +=
                legal.size() > mostPlainMoves ? std::ssize(legal) * std::ssize(turn.events) : 0;
            if (!placing) {
                choices += std::ssize(legal);
                ++played;
                ++sampled;
            }
        }
    }
    const auto mean = [&](std::int64_t sum) {
        return static_cast<int>(
            std::max<std::int64_t>(1, (sum + played / 2) / std::max<std::int64_t>(1, played)));
    };
    return {mean(steps + choices), mean(choices)};
}

std::uint64_t MoveCost::affordablePositions() const {
    constexpr std::uint64_t affordableWork = 8'000'000;
    constexpr std::uint64_t workOfSearching = 20; // for a position, apart from playing its move
    return affordableWork / (workOfSearching + static_cast<std::uint64_t>(work));
}

Opponent easyFor(const MoveCost& cost) {
    constexpr int mostSkilled = 8; // beyond which it begins to read the replies in an ending
    int skill = 1;
    while (skill < mostSkilled && attentionAt(skill + 1) <= cost.work) {
        ++skill;
    }
    return casualAt(skill);
}

Levels estimatedLevels(const MoveCost& cost) {
    constexpr int strideOfLadder = 4;
    constexpr int hardShare = 16;
    const auto master = [](int thousands) { return Opponent{Method::Master, 0, thousands}; };
    const int most = std::max(2, static_cast<int>(cost.affordablePositions() / 1000));
    // Only a limit on positions bounds the work whatever the position, so depths stay shallow.
    const bool twoIsCheap = cost.choices <= 20 && most >= hardShare;

    Levels levels{.named = {easyFor(cost), alphaBetaAt(twoIsCheap ? 2 : 1),
                            master(std::clamp(most / hardShare, 1, 2)), master(most)},
                  .ladder = {Opponent{Method::Random}, alphaBetaAt(1)},
                  .cost = cost.work};
    if (twoIsCheap) {
        levels.ladder.push_back(alphaBetaAt(2));
    }
    for (int thousands = 1; 2 * thousands <= most; thousands *= strideOfLadder) {
        levels.ladder.push_back(master(thousands));
    }
    levels.ladder.insert(levels.ladder.end(), {master(most), Opponent{Method::Master}});
    return levels;
}

} // namespace mancala
