#include "engine/boards/ladders.h"

#include "engine/opponents/levels.h"

namespace mancala {
namespace {

/// Depths of alpha-beta, with 0 for `random`; then depths of `master`; then its thousands of
/// positions. Plain `master` is always the top.
struct Ladder {
    std::string_view game;
    std::vector<int> alphaBeta;
    std::vector<int> masterDepths;
    std::vector<int> masterThousands;
    /// A step between depths 1 and 2, where seeing the reply at all would win nearly every game.
    std::string_view halfStep;
};

/// Chosen so that each step beats the last about as surely, as `ladder_benchmark` measures.
const std::vector<Ladder>& measuredLadders() {
    static const std::vector<Ladder> ladders{
        {"oware", {1, 2, 3, 4, 5, 7, 8}, {2, 3, 5}, {2, 4, 8, 24, 80, 400, 2000}, "monte-carlo-8k"},
        {"bao-simple", {0, 1, 2, 3, 4}, {}, {8, 64, 800}},
        {"bao", {0, 1, 2, 3, 4, 6}, {5}, {2, 4, 16, 40, 200, 1200}, "monte-carlo-1k"},
        {"kalah", {1, 2, 3, 5}, {}, {1, 16, 400}},
        {"toguz-kumalak", {1, 2, 4}, {2, 3, 5}, {4, 24, 160, 1200}, "five-replies"},
        {"bestemshe", {1, 2, 6}, {}, {1, 8, 64, 600}, "monte-carlo-3k"},
        {"mangala", {1, 3}, {}, {2, 8, 64, 600}},
        {"bohnenspiel", {1, 2, 4, 6}, {}, {4, 12, 60, 500}},
        {"ayoayo", {0, 1, 2, 4}, {}, {1, 16, 200}},
        {"nam-nam", {0, 1, 2, 5}, {}, {2, 24, 300}},
        {"congkak", {0, 1, 2, 3}, {}, {16}, "monte-carlo-1k"},
        {"dakon", {0, 1, 2, 5}, {}, {}},
        {"pallanguzhi", {0, 1, 4}, {}, {}},
        {"o-an-quan", {0, 1, 2, 4}, {}, {32}},
        {"gabata", {0, 1, 2, 5}, {}, {8, 200}},
        {"omweso", {0, 1, 2, 4}, {}, {64}},
        {"hus", {0, 1, 2, 3, 4}, {}, {4, 16, 200}, "five-replies"},
        {"hawalis", {0, 1, 2, 3}, {}, {1, 4, 32, 400}},
    };
    return ladders;
}

} // namespace

std::vector<Opponent> ladderOf(std::string_view game) {
    const auto found = std::ranges::find(measuredLadders(), game, &Ladder::game);
    const Ladder ladder =
        found != measuredLadders().end() ? *found : Ladder{game, {0, 1, 2, 4}, {}, {4, 32, 256}};
    std::vector<Opponent> steps;
    steps.reserve(ladder.alphaBeta.size() + ladder.masterDepths.size() +
                  ladder.masterThousands.size() + 2);
    for (const int depth : ladder.alphaBeta) {
        steps.push_back(depth == 0 ? Opponent{Method::Random} : alphaBetaAt(depth));
        if (depth == 1 && !ladder.halfStep.empty()) {
            steps.push_back(*Opponent::parse(ladder.halfStep));
        }
    }
    for (const int depth : ladder.masterDepths) {
        steps.push_back({Method::Master, depth});
    }
    for (const int thousands : ladder.masterThousands) {
        steps.push_back({.method = Method::Master, .thousands = thousands});
    }
    steps.push_back({Method::Master});
    return steps;
}

} // namespace mancala
