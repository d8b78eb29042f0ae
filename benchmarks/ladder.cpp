// Each step of a streak ladder against the one below, as its score in per cent.
// Usage: ladder_benchmark [GAMES [GAME...]]. A step of over 40 thousand positions plays a fifth as
// many games, and one of over 400 thousand, or with a clock, a fifteenth.

#include "benchmarks/levels_request.h"
#include "engine/match/match.h"

#include <cmath>

using namespace mancala;

namespace {

int pairsFor(const Opponent& step, unsigned games) {
    const int share = step.thousands > 40 ? 5 : 1;
    const bool slowest = step.hasClock() || step.thousands > 400;
    return std::max(1, static_cast<int>(games) / (slowest ? 15 : share) / 2);
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<LevelsRequest> request = readRequest({argv, argv + argc}, 60);
    if (!request) {
        return 2;
    }
    for (const RuleSet* rules : games()) {
        if (std::ranges::find(request->ruleSets, rules) == request->ruleSets.end()) {
            continue;
        }
        const std::vector<Opponent>& steps = rules->levels.ladder;
        std::cout << "| `" << rules->game << "` | " << steps.front().id();
        for (std::size_t step = 1; step < steps.size(); ++step) {
            const int games = 2 * pairsFor(steps[step], request->games);
            const Match match{rules, steps[step], steps[step - 1], games, 1, 4};
            std::cout << ", " << steps[step].id() << " ("
                      << std::lround(100 * match.play(1).score()) << ')' << std::flush;
        }
        std::cout << " |\n";
    }
    return 0;
}
