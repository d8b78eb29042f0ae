// Each step of a streak ladder against the one below, as its score in per cent.
// Usage: ladder_benchmark [GAMES [GAME...]]. The last step, which has a clock, is left to
// `mancala-engine match`.

#include "benchmarks/levels_request.h"
#include "engine/match/match.h"

#include <cmath>

using namespace mancala;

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
        for (std::size_t step = 1; step + 1 < steps.size(); ++step) {
            const int games = 2 * std::max(1, static_cast<int>(request->games) / 2);
            const Match match{rules, steps[step], steps[step - 1], games, 1, 4};
            std::cout << ", " << steps[step].id() << " ("
                      << std::lround(100 * match.play(1).score()) << ')' << std::flush;
        }
        std::cout << " |\n";
    }
    return 0;
}
