#include "app/session/board_id.h"
#include "app/window/board/highlights.h"
#include "app/window/board/move_fork.h"
#include "app/window/board/seed_piles.h"
#include "app/window/shell/startup.h"
#include "app/window/study/game_file_tasks.h"
#include "app/window/tasks/memory_alarm.h"
#include "app/window/text/language.h"
#include "app/window/text/names.h"
#include "app/window/text/narrator.h"
#include "app/window/text/styled_text.h"
#include "app/window/thinking/search_runner.h"
#include "engine/core/random.h"
#include "engine/game/ending_text.h"
#include "engine/library/registry.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QSet>
#include <QTest>

#include <map>

namespace view_models_test {

using namespace mancala;

namespace {

std::unique_ptr<Game> gameAt(const QString& game, const QString& position) {
    return std::move(*boardNamed(game).open(position.toStdString()));
}

/// Visits every position of some seeded random games on every board, until the test fails.
void forEachPosition(const std::function<void(const Game&)>& visit) {
    Random random(1);
    for (const RuleSet& board : ruleSets()) {
        for (int played = 0; played < (test::isOfEachKind(board) ? 8 : 1); ++played) {
            const std::unique_ptr<Game> game = board.newGame();
            while (!game->outcome() && !QTest::currentTestFailed()) {
                visit(*game);
                const std::vector<LegalMove> moves = game->legalMoves();
                QVERIFY(game->play(moves[random.below(moves.size())].name));
            }
        }
    }
}

/// Follows every branch, checking that a player could tell each from the others.
void collectEnds(const std::vector<Turn>& turns, const Geometry& geometry, QStringList& ends) {
    if (turns.size() == 1) {
        ends.append(toQt(turns.front().move));
        return;
    }
    const MoveFork fork(turns, geometry);
    QVERIFY(fork.sharedEvents > 0 || fork.question >= MoveFork::Question::StopOrGoOn);
    QVERIFY(fork.branches.size() > 1);
    QSet<Pit> shownAt;
    for (const MoveFork::Branch& branch : fork.branches) {
        QVERIFY(fork.isListed() ||
                (branch.shownAt != Pit::Hand && !shownAt.contains(branch.shownAt)));
        shownAt.insert(branch.shownAt);
        collectEnds(branch.turns, geometry, ends);
    }
}

} // namespace

class ViewModelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { Language::install("en"); }

    void runningOutOfMemoryInTheBackgroundIsAMessage() {
        MemoryAlarm alarm; // NOLINT(misc-const-correctness): the task raises it
        GameFileTasks tasks;
        std::string said;
        tasks.load(
            [](const SearchControl&) -> Result<GameFile> { throw std::bad_alloc(); },
            [&](const GameFileTasks::Loaded& loaded) { said = loaded.file.error().english(); }, {});
        QTRY_COMPARE(said, "There is not enough memory for it.");
        QVERIFY(!alarm.property("raised").toBool());

        BackgroundTask task;
        task.start([](const BackgroundTask::Context&) { throw std::bad_alloc(); });
        QTRY_VERIFY(alarm.property("raised").toBool());
    }

    void eachSpecialRuleGetsItsSentence_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* sentence, const char* game, const char* move,
                            const char* position) {
            QTest::newRow(sentence) << game << position << move << sentence;
        };
        row("South sows 4 seeds, as far as the dotted ring. From C to a.", "oware", "C",
            "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
        row("South sows 1 seed, as far as the dotted ring. From A to B.", "oware", "A",
            "1-0-2-0-0-1-1-0-3-0-2-0-23-15-S");
        row("South captures 2 seeds. From F to a. Captured from a.", "oware", "F",
            "4-4-4-4-4-1-1-4-4-4-4-4-3-3-S");
        row("passes over the pit that it came from.", "oware", "C",
            "1-0-12-0-3-0-3-4-0-3-5-3-7-7-S");
        row("a grand slam, so it takes none.", "oware", "F", "2-0-3-0-0-1-1-0-0-0-0-0-20-21-S");
        row("The house is taxed two seeds.", "bao", "a5L*",
            "0-0-0-0-9-2-1-0-0-0-0-1-1-0-3-1-0-0-0-0-6-0-0-0-1-2-0-1-0-4-0-1-15-16-N-1-1-0");
        row("The sowing turns round.", "bao", "A3R",
            "0-8-2-3-1-1-4-2-1-1-1-1-1-1-0-0-1-1-3-3-1-7-1-0-0-0-1-1-1-1-1-1-7-7-S-0-0-0");
        const char* beforeSafari =
            "1-0-0-0-6-0-0-0-1-0-3-3-0-1-0-1-0-0-0-0-5-0-2-1-0-0-0-1-1-0-2-3-16-17-N-1-1-0";
        row("The sowing stops in the house.", "bao", "a8R", beforeSafari);
        row("The sowing goes on safari. North has lost the house.", "bao", "a8R>", beforeSafari);
        const char* houseInDanger =
            "0-0-2-0-8-1-3-1-0-0-0-0-0-0-1-1-0-0-1-1-8-0-0-0-0-0-0-0-0-0-0-0-18-19-N-1-1-0";
        row("North captures 8 seeds. What is captured is sown again.", "bao", "a4R", houseInDanger);
        row("South has lost the house.", "bao", "a4R", houseInDanger);
        row("A pit is now blocked (takasia).", "bao", "A5L*",
            "0-0-0-9-11-3-1-2-2-0-7-3-1-4-0-1-0-0-0-0-1-3-3-0-3-0-5-1-2-0-2-0-0-0-S-0-0-0");
        row("The blocked pit stops the sowing.", "bao", "a5R**",
            "0-4-1-0-0-0-0-0-3-1-0-1-3-0-6-1-1-1-7-3-17-4-0-0-0-1-0-1-1-4-2-2-0-0-N-0-0-6");
        row("A pit becomes a tuzdyk. From S9 to N3. Captured from N3. Claimed: N3.",
            "toguz-kumalak", "93x", "0-0-0-0-0-0-0-2-4-0-2-2-2-0-1-4-1-0-66-78-S-0-0");
        row("A pit becomes a wegue. From I to a. Claimed: a.", "gabata", "I",
            "0-0-0-0-0-0-0-0-1-3-0-1-0-0-0-0-0-0-29-20-S-oooowooooooooooooo");
        row("North has no move, and passes.", "gabata", "G",
            "0-0-0-1-0-0-1-1-0-0-0-0-0-0-0-0-0-0-20-31-S-ooooooowooooooooow");
        row("That gives the other side 4 seeds.", "nam-nam", "F",
            "0-2-1-2-1-2-3-0-1-0-0-0-20-16-S-S");
        row("South gets the last seeds as well.", "nam-nam", "E",
            "1-1-1-0-1-3-0-0-1-0-0-0-24-16-S-S");
        row("South takes a mandarin. North refills an empty row.", "o-an-quan", "CL",
            "0-0-1-0-0-1-0-0-0-0-0-0-39-9-S-B-B-0-0");
        row("South picks up and sows on 908 times", "bao", "A5R*",
            "4-1-0-5-4-4-3-5-0-6-5-6-3-2-3-1-1-0-0-0-0-0-0-0-0-0-0-11-0-0-0-0-0-0-S-0-0-0");
    }

    void eachSpecialRuleGetsItsSentence() {
        QFETCH(const QString, game);
        QFETCH(const QString, position);
        QFETCH(const QString, move);
        QFETCH(const QString, sentence);
        const std::unique_ptr<Game> played = gameAt(game, position);
        const Turn turn = *played->play(move.toStdString());
        Highlights marks;
        marks.preview(turn);
        const QString said =
            Narrator(played->geometry()).account(turn) + u' ' + marks.spoken(played->geometry());
        QVERIFY2(said.contains(sentence), qPrintable(said));
    }

    void eachEndingGetsItsSentence_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* sentence, const char* game, const char* moves,
                            const char* position) {
            QTest::newRow(sentence) << game << position << moves << sentence;
        };
        row("A store holds more than half", "oware", "F", "1-0-2-0-0-1-1-0-3-0-2-0-23-15-S");
        row("North cannot feed South", "oware", "F", "0-0-0-0-0-1-3-1-0-1-0-0-22-20-S");
        row("South cannot feed North", "oware", "", "5-4-3-2-1-0-0-0-0-0-0-0-12-21-S");
        row("only circling", "oware", "F f A a B b C c D d E e", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
        row("North's front row is empty.", "bao", "A3L",
            "2-1-13-7-1-7-3-0-0-1-2-1-2-1-2-8-0-0-1-0-0-0-0-0-2-0-0-1-2-1-4-2-0-0-S-0-0-0");
        row("South has no move left.", "bao", "a7R*",
            "0-0-0-1-0-0-0-0-1-1-1-1-1-0-1-1-1-6-3-0-5-2-16-0-0-5-1-0-2-9-1-5-0-0-N-0-0-0");
        row("without a capture", "bao-simple", "B8R",
            "0-2-0-1-0-0-1-0-0-0-0-3-0-0-1-2-5-0-0-1-0-0-2-0-2-0-0-0-4-0-0-3-15-22-S-39");
    }

    void eachEndingGetsItsSentence() {
        QFETCH(const QString, game);
        QFETCH(const QString, position);
        QFETCH(const QString, moves);
        QFETCH(const QString, sentence);
        const std::unique_ptr<Game> played = gameAt(game, position);
        for (const QString& move : moves.split(u' ', Qt::SkipEmptyParts)) {
            QVERIFY(played->play(move.toStdString()));
        }
        QVERIFY(played->outcome());
        const QString said = translated(whyEnded(played->outcome()->ending, played->mover()));
        QVERIFY2(said.contains(sentence), qPrintable(said));
    }

    void everyLegalMoveIsReachedByOneRunOfChoices() {
        forEachPosition([](const Game& game) {
            std::map<Pit, std::vector<Turn>> byOrigin;
            QStringList legal;
            for (const LegalMove& move : game.legalMoves()) {
                byOrigin[move.origin].push_back(game.preview(move));
                legal.append(toQt(move.name));
            }
            QStringList reached;
            for (const auto& [origin, turns] : byOrigin) {
                collectEnds(turns, game.geometry(), reached);
            }
            legal.sort();
            reached.sort();
            QCOMPARE(reached, legal);
        });
    }

    void pilesFollowAMovesEventsToTheEnginesCountsAndKeepEverySeed() {
        forEachPosition([](const Game& game) {
            const BoardLayout layout(game.geometry(), Side::South);
            SeedPiles piles;
            piles.arrange(game.view().seeds);
            piles.placeLargeCounters(game.view().largeCounters);
            const qsizetype seeds = piles.places(layout).size();
            const std::unique_ptr<Game> after = game.clone();
            const Turn turn = *after->play(game.legalMoves().back().name);
            for (const Event& event : turn.events) {
                piles.apply(event);
            }
            std::vector<Seeds> counts;
            counts.reserve(game.geometry().hollows.size());
            for (int pit = 0; pit < std::ssize(game.geometry().hollows); ++pit) {
                counts.push_back(piles.count(pitAt(pit)));
            }
            QCOMPARE(counts, after->view().seeds);
            QSet<int> numbers;
            for (const SeedRow& place : piles.places(layout)) {
                numbers.insert(place.number);
            }
            QCOMPARE(numbers.size(), seeds);
        });
    }

    void aSearchThatIsReplacedIsNeverHeardFromEvenIfItHadFinished() {
        const std::unique_ptr<Game> game = boardNamed("oware").newGame();
        SearchRunner runner;
        QStringList heard;
        connect(&runner, &SearchRunner::finished, this,
                [&](const Report& report) { heard.append(toQt(report.opponent)); });
        runner.start(boardNamed("oware"), *game, {{Method::Greedy}});
        QTest::qSleep(100); // its report is queued, but not yet delivered
        runner.start(boardNamed("oware"), *game, {{Method::Random}});
        QTRY_VERIFY_WITH_TIMEOUT(!heard.isEmpty(), 60'000);
        QCOMPARE(heard, QStringList{"random"});
    }

    void styledTextKeepsEmphasisAndLinksAndEscapesTheRest() {
        QCOMPARE(styledText("a *kroo* is **big**"), "a <i>kroo</i> is <b>big</b>");
        QCOMPARE(styledText("[Bao](game:bao)"), "<a href=\"game:bao\">Bao</a>");
        QCOMPARE(styledText("A5R> & 2 < 3"), "A5R&gt; &amp; 2 &lt; 3");
        QCOMPARE(styledText("an <img src=\"x\"> tag"), "an &lt;img src=&quot;x&quot;&gt; tag");
        QCOMPARE(styledText("[x](a\"b)"), "<a href=\"a&quot;b\">x</a>");
    }
};

const mancala::test::Suite suite("view_models_test", mancala::test::runTest<ViewModelsTest>);

} // namespace view_models_test

#include "view_models_test.moc"
