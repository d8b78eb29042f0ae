// Plays `perfect` at Kalah from the usual start and times its moves. A solver that has no book then
// checks that none of them gave up a seed.

#include "engine/core/random.h"
#include "engine/endgame/endgame_table.h"
#include "engine/library/registry.h"
#include "engine/oracle/board_oracle.h"

#include <iostream>
#include <set>
#include <thread>

using namespace mancala;

namespace {

struct PerfectGames {
    std::vector<double> seconds;
    /// Each position in which `perfect` moved, with its move.
    std::set<std::pair<std::string, std::string>> moves;
};

/// Each game has an oracle of its own, so that none gains by what another has proved.
void playPerfectGame(const RuleSet& rules, int number, PerfectGames& games) {
    constexpr std::array others{"random", "casual-12", "alphabeta-3", "alphabeta-6", "master-20k"};
    const Opponent other = *Opponent::parse(others.at(number / 2 % others.size()));
    const Side perfect = number % 2 == 0 ? Side::South : Side::North;
    const SearchOptions options{.resources = {.oracle = std::make_shared<BoardOracle>(rules)}};
    const std::unique_ptr<Game> game = rules.newGame();
    for (Random lots(number); !game->outcome();) {
        if (game->mover() == perfect) {
            const Report report = *game->think({Method::Perfect}, 1, {}, options);
            games.seconds.push_back(report.seconds);
            games.moves.emplace(game->position(), report.move);
            static_cast<void>(game->play(report.move));
        } else if (lots.below(8) == 0) { // or the strong ones would play one game again and again
            game->playByLot(lots);
        } else {
            static_cast<void>(game->play(game->think(other, lots.next())->move));
        }
    }
}

int movesThatGiveUpSeeds(const RuleSet& rules, const PerfectGames& games) {
    const int threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    const TrueMargins solver(
        {}, nullptr,
        {1024, threads,
         std::make_shared<const EndgameTable>(*EndgameTable::build(EndgameRules::Kalah, 18))});
    return static_cast<int>(std::ranges::count_if(games.moves, [&](const auto& played) {
        const std::unique_ptr<Game> game = std::move(*rules.open(played.first));
        return solver.solve(*game)->margin != solver.marginAfter(*game, played.second);
    }));
}

} // namespace

int main() {
    constexpr int count = 200;
    const RuleSet& rules = **findRuleSet("kalah");
    PerfectGames games;
    for (int number = 0; number < count; ++number) {
        playPerfectGame(rules, number, games);
    }
    std::vector<double>& seconds = games.seconds;
    std::ranges::sort(seconds);
    std::cout << count << " games, " << seconds.size() << " moves: 99% within "
              << seconds[seconds.size() * 99 / 100] << " s, and the slowest " << seconds.back()
              << " s\n"
              << std::flush;
    const int faults = movesThatGiveUpSeeds(rules, games);
    std::cout << faults << " of " << games.moves.size() << " different moves gave up a seed\n";
    return faults == 0 ? 0 : 1;
}
