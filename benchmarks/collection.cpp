// Imports 100,000 games of Oware into a collection, searches them, and times the store's opening
// with and without them, and with as many of the player's own.

#include "archive/collection/collection.h"
#include "archive/collection/game_import.h"
#include "archive/collection/query.h"
#include "archive/qt_text.h"
#include "archive/records/game_file.h"
#include "archive/store/columns.h"
#include "archive/store/schema.h"
#include "archive/store/store_thread.h"
#include "benchmarks/peak_memory.h"
#include "benchmarks/seconds_for.h"
#include "engine/core/random.h"
#include "engine/library/registry.h"

#include <QEventLoop>
#include <QTemporaryDir>

#include <iostream>

using namespace mancala;

namespace {

constexpr int gameCount = 100'000;

/// Played by lot to the end, and written both to a file and as the store's finished games.
bool writeGames(const QString& file, const QString& ownFolder) {
    const RuleSet& rules = firstGame();
    GameFileWriter writer(file, {});
    Database store(ownFolder + "/scores.sqlite");
    migrate(store, currentSchema());
    Transaction transaction(store, Access::Write);
    Random lots(1);
    for (int index = 0; index < gameCount; ++index) {
        Record record(rules, rules.start);
        const std::unique_ptr<Game> game = rules.newGame();
        for (Record::Place place = Record::root; !game->outcome();) {
            const Turn turn = game->playByLot(lots);
            place = record.add(place, turn, *game);
        }
        const QDate day = QDate(2016, 1, 1).addDays(index / 30);
        record.tags = {{"Event", "Open " + std::to_string(index / 200)},
                       {"Date", day.toString("yyyy.MM.dd").toStdString()},
                       {"South", "Player " + std::to_string(lots.below(2000))},
                       {"North", "Player " + std::to_string(lots.below(2000))},
                       {"Result", resultOf(rules, *game)}};
        writer.add(record);
        const FinishedGame own{.game = {.id = QString::number(index),
                                        .board = {toQt(rules.game), toQt(rules.rules)},
                                        .start = toQt(rules.start),
                                        .moves = toQtList(game->moves()),
                                        .opponent = "greedy"},
                               .finishedAt = day.startOfDay()};
        store.insert("INSERT", "finished_games", columns::ofFinishedGame(), columns::valuesOf(own));
    }
    transaction.commit();
    return !writer.commit();
}

/// Until the window has the standings, which is all that its start waits for. The least of five.
double secondsToOpen(const QString& folder) {
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 5; ++run) {
        std::optional<StoreThread> store;
        least =
            std::min(least, secondsFor([&] {
                         QEventLoop loop;
                         QObject::connect(&store.emplace(folder), &StoreThread::standingsChanged,
                                          &loop, &QEventLoop::quit);
                         loop.exec();
                     }));
    }
    return least;
}

void timeSearches(Collection& collection) {
    const PositionKey start = positionKeyOf(firstGame(), *firstGame().newGame());
    const PositionKey rare = collection.games().back().line.positions.at(12);
    const std::vector<std::pair<const char*, Query>> searches{
        {"Everything", {}},
        {"Everything, by player", {.order = Query::Order::South}},
        {"A player's wins", {.player = "player 17", .outcome = Query::Outcome::Won}},
        {"An event", {.event = "open 3", .order = Query::Order::Date}},
        {"Two years", {.from = "2018", .until = "2019"}},
        {"The start, explored", {.position = start, .order = Query::Order::Date}},
        {"A rare position, explored", {.position = rare}}};
    for (const auto& search : searches) {
        const Query& query = search.second;
        std::size_t total = 0;
        const double seconds = secondsFor([&] {
            const std::vector<CollectedGame>& games = collection.games();
            const Query::Found found = query.find(games);
            total = found.size();
            query.page(found, total / 2, 12);
            if (query.position) {
                Explorer explorer(*query.position);
                for (const CollectedGame* game : found) {
                    explorer.add(game->line);
                }
            } else {
                total = std::min<std::size_t>(total, CollectionContents(games).kept);
            }
        });
        std::cout << search.first << ": " << total << " games in " << 1000 * seconds << " ms\n";
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir collected;
    const QTemporaryDir own;
    const QString file = own.filePath("games.ogn");
    if (!writeGames(file, own.path())) {
        return 1;
    }
    const double empty = secondsToOpen(collected.path());
    {
        Collection collection(collected.path(), {});
        int added = 0;
        const double importing = secondsFor([&] {
            added = collection.add(GameImport::of(openGameFile(file)->games)->games)->added;
        });
        std::cout << "Importing " << added << " games, " << (QFileInfo(file).size() >> 20U)
                  << " MB: " << importing << " s\n";
    }
    Collection collection(collected.path(), {});
    std::cout << "Opening the collection, of "
              << (QFileInfo(collection.file().path()).size() >> 20U)
              << " MB: " << secondsFor([&] { collection.games(); }) << " s\n";
    timeSearches(collection);
    std::cout << "Opening the store: " << empty << " s empty, " << secondsToOpen(collected.path())
              << " s with the collection, " << secondsToOpen(own.path())
              << " s with as many own games\n"
              << "Peak memory: " << peakMegabytes() << " MB\n";
    return 0;
}
