#include "app/session/board_id.h"
#include "app/session/stopwatch.h"
#include "app/session/stored_session.h"
#include "tests/archive/store/sample_games.h"
#include "tests/suite.h"

namespace timed_game_test {

using namespace mancala;
using namespace std::chrono_literals;

namespace {

Setup timedSetup(const char* control, PlayMode mode = PlayMode::TwoPeople) {
    return {.mode = mode, .opponent = {Method::Greedy}, .clocks = *parseTimeControls(control)};
}

/// Both sides have had their free first turn.
GameSession timedOware(const char* control) {
    GameSession session(boardNamed("oware"), timedSetup(control), 0);
    session.play("A");
    session.play("a");
    return session;
}

} // namespace

class TimedGameTest : public QObject {
    Q_OBJECT

private slots:
    void eachSidesFirstTurnIsFree() {
        GameSession session(boardNamed("kalah"), timedSetup("60"), 0);
        for (const char* move : {"C", "A", "a"}) { // the first earns another
            session.spend(5s);
            session.play(move);
        }
        QCOMPARE(session.saved().clock.spent, QList<int>({0, 0, 0}));
        QVERIFY(session.isOnTheClock());
    }

    void aStreakHasNoClock() {
        QVERIFY(!GameSession(boardNamed("oware"), timedSetup("60", PlayMode::Streak), 0).clock());
    }

    void theMoverLosesWhenItsTimeIsGone() {
        GameSession session = timedOware("10+2 60");
        session.spend(11'999ms);
        QVERIFY(!session.result());
        session.spend(1ms);
        QCOMPARE(session.result()->finish, Finish::OutOfTime);
        QCOMPARE(session.result()->verdict, Verdict::Loss);
        QCOMPARE(session.result()->score, std::nullopt);
    }

    void undoAndRedoTakeTheClocksWithThem() {
        GameSession session = timedOware("60");
        session.spend(7s);
        session.play("B");
        session.spend(3s);
        session.undo();
        QVERIFY(session.clock()->left(Side::South, session.thinking()) == 60s);
        session.redo();
        QVERIFY(session.clock()->left(Side::South) == 53s);
    }

    void theClocksAreOnDiskInTheMiddleOfAThought() {
        samples::Folder folder;
        {
            PlayerStore store;
            store.open(folder.directory.path());
            StoredSession stored(store, [](const RuleSet&, const Opponent&) { return true; });
            stored.beginBeside(boardNamed("oware"), timedSetup("60+1 30d2"));
            stored.play("A");
            stored.play("a");
            stored.spend(4s);
            stored.play("B");
            stored.spend(5200ms);
        }
        const auto resumed = GameSession::resume(folder.open().unfinishedOn(samples::oware).at(0));
        QVERIFY(resumed->clock()->left(Side::South) == 58s);
        QVERIFY(resumed->clock()->left(Side::North, resumed->thinking()) == 26800ms);
    }

    void aStoreOfVersion4HasItsClocks() {
        samples::Folder folder;
        QVERIFY(samples::writeBytes(
            folder.file,
            samples::bytesOf(MANCALA_SOURCE_DIR "/tests/data/store/version-4.sqlite")));
        const FinishedGame latest = folder.open().standings().recentGames.at(0);
        QCOMPARE(latest.finish, Finish::OutOfTime);
        QCOMPARE(latest.game.clock, (SavedClock{"60+1", {0, 0}, 61000}));
    }

    void aSleepingComputerCostsNoTime() {
        Stopwatch::Clock::time_point now;
        Stopwatch stopwatch(nullptr, [&] { return now; });
        std::chrono::milliseconds total{};
        connect(&stopwatch, &Stopwatch::passed,
                [&](std::chrono::milliseconds time) { total += time; });
        for (const std::chrono::milliseconds gap : {300ms, 3'600'000ms, 50ms}) {
            stopwatch.start();
            now += gap;
            stopwatch.stop();
            now += 1s;
        }
        QCOMPARE(total.count(), 350);
    }

    void anAgreedStopCountsTheSeedsAndADrawDoesNot() {
        const Setup setup{.mode = PlayMode::TwoPeople, .start = "1-0-1-0-0-0-0-0-1-0-0-0-23-22-S"};
        GameSession stopped(boardNamed("oware"), setup, 0);
        QVERIFY(stopped.saved().assisted);
        stopped.agreeToStop();
        QCOMPARE(stopped.result()->verdict, Verdict::Win);
        QCOMPARE(stopped.result()->score, 25);

        GameSession drawn(boardNamed("oware"), setup, 0);
        drawn.agreeToDraw();
        QCOMPARE(drawn.result()->verdict, Verdict::Draw);
        QVERIFY(!drawn.finalCount() && !drawn.result()->score);
    }
};

const mancala::test::Suite suite("timed_game_test", mancala::test::runTest<TimedGameTest>);

} // namespace timed_game_test

#include "timed_game_test.moc"
