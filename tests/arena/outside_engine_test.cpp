// Our handling of other programs' UCI engines, and of the names that enter them.

#include "app/arena/outside_engine.h"

#include "app/arena/entrants.h"
#include "engine/match/match.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QTemporaryDir>

#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace outside_engine_test {

using namespace mancala;
using namespace mancala::test;
using namespace std::chrono_literals;

namespace {

QString fake(const QString& arguments) {
    return "\"" MANCALA_FAKE_ENGINE "\" " + arguments;
}

Result<Report> firstMoveOf(Player& player, const SearchControl& control = {}) {
    const RuleSet& rules = rulesOf("oware");
    return player.takeTurn(rules, *rules.newGame(), 1, control);
}

Result<Entrant> named(const QString& name, const char* game = "oware") {
    return entrantNamed(name.toStdString(),
                        {rulesOf(game), {.movetime = 2ms}, EndgameCache("none")});
}

/// What `think` prints of an engine that says these lines, and then plays C.
QByteArray thinkOutput(const QString& lines, const QStringList& options = {}) {
    QProcess program;
    program.start(MANCALA_ENGINE,
                  QStringList{"think", "oware", "uci:" + fake('"' + lines + ";bestmove C\"")} +
                      options);
    program.waitForFinished();
    return program.readAllStandardOutput();
}

/// A lock can be taken over once the program that held it has gone.
bool isRunning(const QString& lockFile) {
    return !QLockFile(lockFile).tryLock(0);
}

/// Whether an engine with this habit, once it is running, gives up its turn when that is cancelled.
bool isCancelledOnceStarted(const QString& habit, const QString& lockFile) {
    std::atomic<bool> cancelled = false;
    std::thread canceller([&] {
        while (QFile(lockFile).size() == 0) {
            std::this_thread::sleep_for(5ms);
        }
        cancelled = true;
    });
    OutsideEngine engine(fake(habit + " \"" + lockFile + '"'), {.lateness = 600s});
    const bool moved = static_cast<bool>(firstMoveOf(engine, {.cancelled = &cancelled}));
    canceller.join();
    return !moved;
}

} // namespace

class OutsideEngineTest : public QObject {
    Q_OBJECT

private slots:
    void ourOwnEnginePlaysAsAnOutsideOne() {
        for (const char* game : {"oware", "bao", "toguz-kumalak"}) {
            const QString command =
                QString("uci:\"" MANCALA_ENGINE "\" uci %1 --endgames 0").arg(game);
            const MatchTally tally =
                Match{&rulesOf(game), must(named(command, game)), Opponent(), 2, 1, 2}.play(2);
            QCOMPARE(tally.forfeits, 0);
            QCOMPARE(tally.games(), 2);
        }
    }

    void anOutsideEnginesClaimsAreReportedAsFarAsTheyAreLegal() {
        OutsideEngine engine(fake("C"), {});
        const Report report = must(firstMoveOf(engine));
        QCOMPARE(report.positions, 77U);
        QCOMPARE(report.depth, 3);
        QCOMPARE(report.chosen().score, 150);
        QCOMPARE(report.chosen().line, (std::vector<std::string>{"C", "c"}));
    }

    void claimsAboutAnotherMoveAreDropped() {
        OutsideEngine engine(fake("D"), {});
        const Report report = must(firstMoveOf(engine));
        QCOMPARE(report.move, "D");
        QVERIFY(!report.chosen().scored);
        QVERIFY(report.chosen().line.empty());
    }

    /// "mate 3" is the winner's third move, and so the fifth of both sides'.
    void infoIsReadAsTheSpecificationSays_data() {
        QTest::addColumn<QString>("shown");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"info score cp -300 pv C;info score mate 3 pv C", "a win in 5 moves Chosen."},
            {"info score mate 1;info score cp +25", "+0.25 Chosen."},
            {"info score mate -3", "a loss in 6 moves Chosen."},
            {"info score cp 2500 mate 2", "a win in 3 moves Chosen."},
            {"info score mate 500", "at least +89.99 Chosen."},
            {"info score cp -32000", "at most -89.99 Chosen."},
            {"info score cp 32000 upperbound", "none Chosen."},
            {"info score cp 40 lowerbound", "at least +0.40 Chosen."},
            {"info score upperbound cp 40", "at most +0.40 Chosen."},
            {"info score cp 40 lowerbound;info score cp 55", "+0.55 Chosen."},
            {"info score cp 40 lowerbound;info nodes 9", "at least +0.40 Chosen."},
            {"info score cp 40;info depth 2 string score cp 9 lowerbound pv D", "+0.40 Chosen."},
            {"info pv C c score cp 40 string D", "+0.40 Chosen. Line: C c."},
            {"info pv C refutation c D", "none Chosen."},
            {"info multipv 1 score cp 40 pv C;info multipv 2 score cp 9 pv D", "+0.40 Chosen."},
            {"info score cp 40 pv D;info pv C", "none Chosen."},
            {"info score cp 40;info pv C", "+0.40 Chosen."},
            {"joho info joho score cp 40;info string bestmove D", "+0.40 Chosen."},
            {"info score cp many", "none Chosen."}};
        for (const auto& [lines, shown] : rows) {
            QTest::newRow(lines) << shown;
        }
    }
    void infoIsReadAsTheSpecificationSays() {
        QTEST(QString(thinkOutput(QTest::currentDataTag())).section("\nC ", 1).simplified(),
              "shown");
    }

    void theJsonOfThinkHasMatesBoundsAndMissingScores() {
        const auto candidate = [](const char* lines) {
            return QJsonDocument::fromJson(thinkOutput(lines, {"--json"}))["candidates"][0];
        };
        QCOMPARE(candidate("info score mate 3 lowerbound"),
                 QJsonObject({{"move", "C"}, {"score", 9995}, {"bound", "lower"}}));
        QCOMPARE(candidate("info string cp 5"),
                 QJsonObject({{"move", "C"}, {"score", 0}, {"bound", "exact"}, {"scored", false}}));
    }

    void aMisbehavingEngineForfeitsAndIsKilled_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("hang") << "It did not say \"bestmove\" within 300 ms.";
        QTest::newRow("mute") << "It did not say \"uciok\" within 1000 ms.";
        QTest::newRow("crash") << "It crashed.";
        QTest::newRow("quit") << "It quit, with status 3.";
        QTest::newRow("flood") << "It flooded its output.";
        QTest::newRow("flood-one-line") << "It flooded its output.";
        QTest::newRow("c")
            << "It played the illegal move \"c\". c is North's pit, and South is to move.";
    }
    void aMisbehavingEngineForfeitsAndIsKilled() {
        const QString habit = QTest::currentDataTag();
        const QTemporaryDir folder;
        const QString lockFile = folder.filePath("its lock");
        OutsideEngine engine(
            fake(habit + " \"" + lockFile + '"'),
            {100ms, habit == "hang" ? 200ms : 60'000ms, habit == "mute" ? 1000ms : 60'000ms});
        const Result<Report> report = firstMoveOf(engine);
        QVERIFY(!report);
        QTEST(QString::fromStdString(report.error().english()), "reason");
        QVERIFY(QFile::exists(lockFile) && !isRunning(lockFile));
    }

    void aForfeitLosesThatGameAlone() {
        std::vector<std::string> reasons;
        const MatchTally tally =
            Match{&rulesOf("oware"), must(named("uci:" + fake("crash"))), Opponent(), 4}.play(
                1, {},
                [&](const MatchGame& game, const MatchTally&) { reasons.push_back(game.forfeit); });
        QCOMPARE(reasons, std::vector<std::string>(4, "It crashed."));
        QCOMPARE(tally.losses, 4);
        QCOMPARE(tally.played.pairs(), 0);
    }

    void aCancelledTurnLeavesNoEngineRunning() {
        const QTemporaryDir folder;
        const QString lockFile = folder.filePath("lock");
        QVERIFY(isCancelledOnceStarted("hang", lockFile));
        QVERIFY(!isRunning(lockFile));
    }

#ifdef Q_OS_UNIX
    void anEnginesChildGoesWithIt() {
        const QTemporaryDir folder;
        const QString lockFile = folder.filePath("lock");
        QVERIFY(isCancelledOnceStarted("parent", lockFile));
        QTRY_VERIFY(!isRunning(lockFile));
    }

    void neitherAnEngineNorItsChildOutlivesOurProgram_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<QString>("habit");
        for (const int signal : {SIGTERM, SIGHUP, SIGINT, SIGKILL}) {
            for (const char* habit : {"hang", "parent"}) {
                QTest::addRow("%s, signal %d", habit, signal) << signal << habit;
            }
        }
    }
    void neitherAnEngineNorItsChildOutlivesOurProgram() {
        QFETCH(const int, signal);
        QFETCH(const QString, habit);
        const QTemporaryDir folder;
        const QString lockFile = folder.filePath("lock");
        QProcess program;
        program.setChildProcessModifier(
            [] { // as from a terminal, even if the tests run under nohup
                setpgid(0, 0);
                std::signal(SIGHUP, SIG_DFL);
            });
        program.start(MANCALA_ENGINE, {"think", "oware", "--movetime", "600000",
                                       "uci:" + fake(habit + " \"" + lockFile + '"')});
        QTRY_VERIFY_WITH_TIMEOUT(QFile(lockFile).size() > 0, 60'000);
        QVERIFY(isRunning(lockFile));
        QCOMPARE(kill(static_cast<pid_t>(-program.processId()), signal), 0);
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY(!isRunning(lockFile));
    }
#endif

    void aCommandIsNeverGivenToAShell() {
        const QTemporaryDir folder;
        OutsideEngine engine("no-such-engine ; touch " + folder.filePath("made"), {});
        QVERIFY(firstMoveOf(engine).error().english().starts_with("It could not be started"));
        QVERIFY(!QFile::exists(folder.filePath("made")));
    }

    void aBadNameOrSettingIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("uci: ") << "must be followed by the command";
        QTest::newRow("greedy:threads=2") << "greedy has no settings";
        QTest::newRow("master-0k") << "master-50k";
        QTest::newRow("master:threads=0") << "threads is \"0\"";
        QTest::newRow("master-3:hash=16") << "takes no hash";
        QTest::newRow("master:endgames=on") << "needs a table";
        QTest::newRow("master:ponder=on") << "not a setting";
        QTest::newRow("master:weights=missing.net") << "missing.net cannot be used";
        QTest::newRow("master:weights=" MANCALA_SOURCE_DIR "/LICENSE") << "not a file of weights";
        QTest::newRow("master:weights=" MANCALA_SOURCE_DIR
                      "/resources/games/bao/weights/zanzibar.a47d4c32484e1fef.net")
            << "another board";
    }
    void aBadNameOrSettingIsRefusedWithItsCause() {
        QFETCH(const QString, cause);
        const Result<Entrant> entrant = named(QTest::currentDataTag());
        QVERIFY(!entrant);
        QVERIFY2(QString::fromStdString(entrant.error().english()).contains(cause),
                 entrant.error().english().c_str());
    }
};

const mancala::test::Suite suite("outside_engine_test", mancala::test::runTest<OutsideEngineTest>);

} // namespace outside_engine_test

#include "outside_engine_test.moc"
