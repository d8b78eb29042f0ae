// How opening and saving grow with the games of a file, and with the moves and variations of one.

#include "archive/records/game_document.h"
#include "archive/records/game_file.h"
#include "benchmarks/peak_memory.h"
#include "benchmarks/seconds_for.h"
#include "engine/core/random.h"
#include "engine/library/registry.h"
#include "engine/record/writer.h"

#include <QTemporaryDir>

#include <iostream>

using namespace mancala;

namespace {

/// A seeded game of so many moves. Without captures, every earlier position could come back.
Record gameOf(std::size_t moves, bool captures, Random& lots) {
    const RuleSet& oware = **findRuleSet("oware");
    const std::unique_ptr<Game> game = oware.newGame();
    for (std::size_t deadEnds = 0; game->moves().size() < moves;) {
        const Turn turn = game->playByLot(lots);
        if (turn.outcome || (turn.gain > 0 && !captures)) {
            const std::size_t back = ++deadEnds % 50 == 0 ? 20 : 1;
            for (auto left = std::min(back, game->moves().size()); left > 0; --left) {
                game->undo();
            }
        }
    }
    Record record(oware, oware.start);
    const std::unique_ptr<Game> again = oware.newGame();
    Record::Place place = Record::root;
    for (const std::string& move : game->moves()) {
        place = record.add(place, *again->play(move), *again);
    }
    return record;
}

void measureGames(Random& lots) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("games.ogn");
    std::string thousand;
    for (int game = 0; game < 1000; ++game) {
        thousand += ogn::write(gameOf(86, true, lots)) + '\n';
    }
    for (const int thousands : {1, 10, 100}) {
        WholeFile file(path);
        for (int copy = 0; copy < thousands; ++copy) {
            file.write(thousand);
        }
        if (file.commit()) {
            throw std::runtime_error("The games could not be written.");
        }
        FiledGames games;
        const double listing = secondsFor([&] { games = openGameFile(path)->games; });
        const double listed = peakMegabytes();
        const GameDocument document(games, 0, games.game(0));
        const double saving = secondsFor([&] { static_cast<void>(document.save(path, {})); });
        std::cout << games.size() << " games of 86 moves, "
                  << static_cast<double>(thousands * thousand.size()) / (1 << 20)
                  << " MB: listed in " << listing << " s and " << listed
                  << " MB; all replayed and saved in " << saving << " s and " << peakMegabytes()
                  << " MB\n";
    }
}

/// The best of a few readings, and its ratio to that of the first text, which is the shortest.
void measureGrowth(const char* what, const std::vector<std::pair<int, std::string>>& texts) {
    double first = 0;
    for (const auto& [count, text] : texts) {
        const Result<FiledGames> games = FiledGames::index(text);
        if (!games) {
            throw std::runtime_error(games.error().english());
        }
        double best = std::numeric_limits<double>::max();
        for (int run = 0; run < 5; ++run) {
            best = std::min(best, secondsFor([&] { games->game(0).record.value(); }));
        }
        first = first == 0 ? best / count : first;
        std::cout << count << ' ' << what << ": " << best << " s, each " << best / count / first
                  << " times the first row's\n";
    }
}

} // namespace

int main() try {
    Random lots(1);
    measureGames(lots);
    std::vector<std::pair<int, std::string>> lines;
    std::vector<std::pair<int, std::string>> siblings;
    for (const int count : {1000, 10'000, 30'000, 130'000}) {
        lines.emplace_back(count, ogn::write(gameOf(count, false, lots)));
        siblings.emplace_back(count / 2,
                              "1. F" + QByteArray(" (A)").repeated(count / 2).toStdString());
    }
    measureGrowth("moves", lines);
    measureGrowth("sibling variations", siblings);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
