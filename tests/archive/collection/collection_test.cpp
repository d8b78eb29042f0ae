#include "archive/collection/practice.h"
#include "archive/collection/stored_review.h"
#include "engine/core/random.h"
#include "tests/archive/collection/sample_collection.h"
#include "tests/suite.h"

namespace collection_test {

using namespace mancala;
using namespace mancala::samples;
using namespace mancala::test;

namespace {

/// South could have won with B, and lets North win at once.
constexpr auto thrownAway =
    R"([FEN "1-1-0-1-0-1-1-0-0-0-3-0-19-21-S"] [South "Ama"] [North "Kofi"] 1. D e)";

std::vector<ReviewedMove> reviewOf(const Record& record) {
    std::vector<ReviewedMove> moves;
    review(record.rules(), *record.gameAt(record.last()), {},
           [&](const ReviewedMove& move) { moves.push_back(move); });
    return moves;
}

/// Short games on a small board, so that many come to the same positions by other ways.
std::vector<Record> shortKalahGames(int count) {
    const RuleSet& rules = rulesOf("kalah");
    Random lots(3);
    std::vector<Record> records;
    for (int index = 0; index < count; ++index) {
        const std::unique_ptr<Game> game = must(rules.open("1-0-1-0-1-0-1-0-1-0-1-0-21-21-S"));
        Record& record = records.emplace_back(rules, game->start());
        for (Record::Place place = Record::root; !game->outcome() && game->moves().size() < 6;) {
            const Turn turn = game->playByLot(lots);
            place = record.add(place, turn, *game);
        }
        record.setTag("Result", std::array{"1-0", "0-1", "1/2-1/2"}[lots.below(3)]);
    }
    return records;
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void readingMakesNoFile() {
        Club club;
        QCOMPARE(club.found(), "");
        QCOMPARE(namesIn(club.directory.path()), QStringList());
    }

    void aDateIsKeptAsFarAsItIsSure() {
        const QList<std::pair<QString, QString>> dates{
            {"2024.12.26", "2024-12-26"}, {"2024-3-1", "2024-03-01"},
            {"2024.12.??", "2024-12"},    {"2024.??.??", "2024"},
            {"26/12/2024", "2024-12-26"}, {"12/26/2024", "2024-12-26"},
            {"03/04/2024", "2024"},       {"03.04.2024", "2024-04-03"},
            {"March 2024", "2024"},       {"2024.02.30", "2024-02"},
            {"????.??.??", ""},           {"", ""}};
        for (const auto& [written, kept] : dates) {
            QCOMPARE(dateIn(written), kept);
        }
    }

    void gamesAreFoundByPlayerEventDateResultAndPosition() {
        using enum Query::Outcome;
        Club club;
        QCOMPARE(club.add(clubFile).added, 3);
        QCOMPARE(club.found({.player = "AMA"}), "Yaw Amá");
        QCOMPARE(club.found({.player = "ama", .opponent = "kofi"}), "Amá");
        QCOMPARE(club.found({.player = "kofi", .outcome = Lost}), "Amá");
        QCOMPARE(club.found({.outcome = Won, .ownName = "Ama"}), "Yaw Amá");
        QCOMPARE(club.found({.outcome = NorthWon}), "Yaw");
        QCOMPARE(club.found({.event = "accra", .outcome = Drawn}), "Kofi");
        QCOMPARE(club.found({.until = "2024"}), "Yaw");
        QCOMPARE(club.found({.from = "2025-03-02"}), "Kofi");
        QCOMPARE(club.found({.player = "' OR 1=1 --"}), "");
        const Record opening = only("1. A");
        QCOMPARE(club.found({.position = MainLine(opening).positions.back()}), "Kofi Amá");
        QCOMPARE(club.found({.order = Query::Order::North, .descending = false}), "Yaw Amá Kofi");
        QCOMPARE(club.found({.order = Query::Order::Length}), "Amá Yaw Kofi");
    }

    void pagesFollowOnFromEachOther() {
        std::vector<CollectedGame> games(57);
        Random lots(1);
        for (CollectedGame& game : games) {
            game = {.id = &game - games.data(), .date = QString::number(2000 + lots.below(9))};
        }
        const Query query{.order = Query::Order::Date};
        Query::Found paged;
        for (std::size_t skipped = 0; skipped < 70; skipped += 10) {
            std::ranges::copy(query.page(query.find(games), skipped, 10),
                              std::back_inserter(paged));
        }
        QCOMPARE(std::set(paged.begin(), paged.end()).size(), 57);
        QVERIFY(std::ranges::is_sorted(paged, std::greater(), &CollectedGame::date));
    }

    void theExplorerAgreesWithReplayingEveryGame() {
        const std::vector<Record> records = shortKalahGames(60);
        std::map<std::string, std::map<std::string, Continuation>> expected;
        std::map<std::string, std::set<std::vector<std::string>>> ways;
        for (const Record& record : records) {
            const std::unique_ptr<Game> game = record.gameAt(Record::root);
            for (const std::string& move : record.mainLine()) {
                Continuation& counted = expected[game->position()][move];
                const std::string result = record.tag("Result");
                counted = {move, counted.games + 1, counted.south + (result == "1-0" ? 1 : 0),
                           counted.draws + (result == "1/2-1/2" ? 1 : 0),
                           counted.north + (result == "0-1" ? 1 : 0)};
                ways[game->position()].insert(game->moves());
                must(game->play(move));
            }
        }
        QVERIFY(std::ranges::any_of(ways, [](const auto& one) { return one.second.size() > 1; }));
        const std::vector<MainLine> lines(records.begin(), records.end());
        for (const auto& [position, moves] : expected) {
            Explorer explorer(
                positionKeyOf(rulesOf("kalah"), *must(rulesOf("kalah").open(position))));
            for (const MainLine& line : lines) {
                explorer.add(line);
            }
            QCOMPARE(explorer.continuations().size(), moves.size());
            for (const Continuation& one : explorer.continuations()) {
                QVERIFY(one == moves.at(one.move));
            }
        }
    }

    void aDuplicateIsLeftOutButItsNotesAreNot() {
        Club club;
        club.add(clubFile);
        const std::string heading = R"([Date "2025-03-01"] [South "ama"] [North "KOFI"] )";
        QCOMPARE(club.add(heading + "1. A a 2. F b", "Again").duplicates, 1);
        QCOMPARE(club.found({.set = "Again"}), "Amá");
        QCOMPARE(club.add(heading + "1. A {Solid} a 2. F b").annotated, 1);
        QVERIFY(club.collection.read(1).text.find("Solid") != std::string::npos);
        QCOMPARE(club.add(heading + "1. A {Solid} a 2. F b").added, 0);
        QCOMPARE(club.add(heading + "1. A {Dubious} a 2. F b").added, 1);
        QCOMPARE(
            club.add(R"([Date "2025-03-02"] [South "ama"] [North "KOFI"] 1. A a 2. F b)").added, 1);
    }

    void anImportThatIsStoppedAddsNothing() {
        Club club;
        std::atomic<bool> stopped = false;
        const SearchControl control{
            &stopped, {}, [&](const Progress& progress) { stopped = progress.positions == 2; }};
        QVERIFY(!club.collection.add(newGamesIn(clubFile), {}, control));
        QCOMPARE(club.found(), "");
    }

    void anImportCountsWhatItCannotReadAndAsksWhatItCannotTell() {
        const GameImport partly = *GameImport::of(
            must(FiledGames::index(std::string(clubFile) + "\n[Event \"x\"]\n1. A A")));
        QCOMPARE(partly.games.size(), 3);
        QCOMPARE(std::pair(partly.unread, partly.firstUnread), std::pair(1, 3));

        const FiledGames digits = must(FiledGames::index("1 2 1"));
        const GameImport unsure = *GameImport::of(digits);
        QVERIFY(unsure.games.empty() && unsure.choices.size() > 1);
    }

    void aDeletedGameWaitsInTheBinAndOneOfYourOwnStaysDeleted() {
        Club club;
        std::vector<NewGame> own = newGamesIn("[South \"Me\"] 1. C");
        own.front().summary.ownId = "a";
        QCOMPARE(club.collection.addOwn(own), 1);
        club.collection.shelve({1}, Shelf::Bin);
        QCOMPARE(club.found(), "");
        QCOMPARE(club.found({.shelf = Shelf::Bin}), "Me");
        club.collection.shelve({1}, Shelf::Kept);
        QCOMPARE(club.found({.ownOnly = true}), "Me");
        club.collection.shelve({1}, Shelf::Gone);
        QCOMPARE(club.collection.addOwn(own), 0);
        QCOMPARE(club.collection.read(1).text, "");
    }

    void anotherCopysChangesAreSeen() {
        Club club;
        club.add(clubFile);
        QCOMPARE(club.found(), "Amá Kofi Yaw");
        Collection other(club.directory.path(), {});
        other.shelve({2}, Shelf::Bin);
        other.setMembership({1, 3}, "Best", true);
        must(other.add(newGamesIn("[South \"Efua\"] 1. C")));
        QCOMPARE(club.found(), "Amá Yaw Efua");
        QCOMPARE(club.found({.set = "Best"}), "Yaw Amá");
    }

    void aReviewComesBackAsItWasAndItsMistakesAsPuzzles() {
        const Record record = only(thrownAway);
        const std::vector<ReviewedMove> made = reviewOf(record);
        const QString text = textOfReview(made);
        const std::vector<ReviewedMove> read = reviewIn(text, record);
        QVERIFY(std::ranges::equal(made, read, {}, &ReviewedMove::southChance,
                                   &ReviewedMove::southChance));
        QCOMPARE(read.at(0).grade, Grade::Blunder);
        QCOMPARE(read.at(0).appraisal.chosen().line, made.at(0).appraisal.chosen().line);
        QVERIFY(reviewIn(text, only("1. D e")).empty());
        QVERIFY(reviewIn(QString(text).replace("\"D e", "\"D D"), record).empty());

        Club club;
        club.collection.keepReview(club.add(thrownAway).lastAdded, text);
        const std::vector<OwnMistake> mistakes = mistakesIn(club.collection, "ama");
        QCOMPARE(mistakes.size(), 1);
        QCOMPARE(mistakes[0].before->position(), record.start());
        QVERIFY(mistakesIn(club.collection, "Kofi").empty());
    }

    void aLongerLineReplacesTheOneThatItContinues() {
        Club club;
        const Record record = only("1. F f (1... a) 2. A");
        const std::vector<Record::Place> line = record.pathTo(record.last());
        QVERIFY(addToRepertoire(club.collection, record, line[1], Side::South));
        QVERIFY(addToRepertoire(club.collection, record, line[2], Side::South));
        QVERIFY(!addToRepertoire(club.collection, record, line[0], Side::South));
        QVERIFY(addToRepertoire(club.collection, record, record.find(line[0], "a"), Side::North));
        const std::vector<RepertoireLine> lines = repertoireOf(club.collection);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].record.mainLine(), (std::vector<std::string>{"F", "f", "A"}));
        QCOMPARE(lines[1].record.mainLine(), (std::vector<std::string>{"F", "a"}));
    }
};

const mancala::test::Suite suite("collection_test", mancala::test::runTest<CollectionTest>);

} // namespace collection_test

#include "collection_test.moc"
