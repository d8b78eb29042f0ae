// The time that a review takes.

#include "benchmarks/seconds_for.h"
#include "engine/analysis/review.h"
#include "engine/library/registry.h"
#include "engine/record/record.h"

#include <iostream>

using namespace mancala;

namespace {

/// The first seeded game that lasts so long, cut off there.
Record gameOf(std::size_t moves, std::uint64_t& seed) {
    const RuleSet& oware = **findRuleSet("oware");
    while (true) {
        Record record(oware, oware.start);
        const std::unique_ptr<Game> game = oware.newGame();
        for (Record::Place place = Record::root; !game->outcome();) {
            place =
                record.add(place, *game->play(game->think(alphaBetaAt(2), ++seed)->move), *game);
            if (game->moves().size() == moves) {
                return record;
            }
        }
    }
}

} // namespace

int main() {
    std::uint64_t seed = 0;
    for (int run = 0; run < 3; ++run) {
        const Record record = gameOf(100, seed);
        const std::unique_ptr<Game> game = record.gameAt(record.last());
        std::cout << "A review of 100 moves: " << secondsFor([&] {
            review(record.rules(), *game, {}, [](const ReviewedMove&) {});
        }) << " s\n";
    }
    return 0;
}
