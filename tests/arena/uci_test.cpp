// Both ends of the UCI dialect: our engine's, and our handling of other engines.

#include "app/arena/entrants.h"
#include "app/arena/outside_engine.h"
#include "engine/match/match.h"
#include "engine/uci/session.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <csignal>

namespace uci_test {

using namespace mancala;
using namespace mancala::test;
using namespace std::chrono_literals;

namespace {

class Talk {
public:
    explicit Talk(const char* game = "oware")
        : m_session(rulesOf(game), "Test", [this](const std::string& line) {
              const std::scoped_lock lock(m_lock);
              m_heard.append(QString::fromStdString(line));
          }) {
        m_session.obey("setoption name Hash value 1");
    }

    /// Says each of the lines, and returns what has been heard by then.
    QStringList say(const QString& lines) {
        for (const QString& line : lines.split(';')) {
            m_session.obey(line.toStdString());
        }
        const std::scoped_lock lock(m_lock);
        return m_heard;
    }

    QStringList sayAndWait(const QString& lines) {
        say(lines);
        m_session.finish();
        return std::exchange(m_heard, {});
    }

private:
    std::mutex m_lock;
    QStringList m_heard;
    uci::Session m_session;
};

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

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

bool isRunning(const QString& pidFile) {
    QFile file(pidFile);
    return file.open(QIODevice::ReadOnly) && kill(file.readAll().toInt(), 0) == 0;
}

} // namespace

class UciTest : public QObject {
    Q_OBJECT

private slots:
    void itIntroducesItselfAndToleratesUnknownOptions() {
        const QStringList heard =
            Talk().sayAndWait("uci;setoption name OwnBook value true;;setoption name threads value "
                              "2;ucinewgame;isready");
        QCOMPARE(heard.first(), "id name Test");
        QCOMPARE(heard.filter("option name Hash type spin default 64").size(), 1);
        QCOMPARE(heard.filter("option name Threads").size(), 1);
        QCOMPARE(heard.last(2), (QStringList{"uciok", "readyok"}));
    }

    void owareMovesAreReadEitherWayAndWrittenWithoutSpaces() {
        const QStringList joined = Talk().sayAndWait("position startpos moves FfB;go depth 6");
        const QStringList spaced =
            Talk().sayAndWait("position  startpos moves F f\tB\r;go depth 6");
        QVERIFY2(matches(joined.last(), "bestmove [a-f] ponder [A-F]"), qPrintable(joined.last()));
        QCOMPARE(spaced.last(), joined.last());
        QVERIFY(matches(joined.last(2).first(),
                        "info depth 6 .*score cp -?\\d+ .* pv ([a-f][A-F]){3}"));
    }

    void otherGamesKeepTheirSpaces() {
        const QStringList heard =
            Talk("bao").sayAndWait("position startpos moves A7L* a5R;go depth 2");
        QVERIFY(matches(heard.last(2).first(), "info depth 2 .* pv A\\S+ a\\S+.*"));
    }

    void aForcedResultIsTwentyFiveSeeds() {
        const QStringList heard = Talk().sayAndWait(
            "position fen 1-0-0-0-0-1-1-1-0-0-0-0-23-21-S;go depth 4 movetime 600");
        QVERIFY(heard.last(2).first().contains("score cp 2500 "));
        QCOMPARE(heard.last(), "bestmove F");
    }

    void severalLinesComeWithTheBestLast() {
        const QStringList heard = Talk().sayAndWait("setoption name MultiPV value 3;go depth 3");
        for (int place = 1; place <= 3; ++place) {
            QVERIFY(heard[heard.size() - 1 - place].contains(QString("multipv %1 ").arg(place)));
        }
    }

    void aPonderedMoveIsHeldUntilAskedFor() {
        for (const char* release : {"stop", "ponderhit"}) {
            Talk talk;
            talk.say("position startpos moves F;go ponder depth 2");
            QTRY_VERIFY(!talk.say("").filter("info depth 2").isEmpty());
            QCOMPARE(talk.say("isready").last(), "readyok");
            QVERIFY(talk.say("").filter("bestmove").isEmpty());
            talk.say(release);
            QTRY_COMPARE(talk.say("").filter("bestmove").size(), 1);
        }
    }

    void anEndlessSearchStops() {
        QVERIFY(Talk().say("go infinite;stop").last().startsWith("bestmove "));
        QVERIFY(Talk().sayAndWait("go ponder movetime 1;ponderhit").last().startsWith("bestmove "));
    }

    void aClockIsSharedOutAndNeverOverdrawn() {
        const auto budget = [](const QString& line, Side side) {
            std::vector<std::string> words;
            for (const QString& word : line.split(' ')) {
                words.push_back(word.toStdString());
            }
            return uci::readGo(words, side)->movetime->count();
        };
        QCOMPARE(budget("wtime 60000 btime 3000 winc 400", Side::South), 2300);
        QCOMPARE(budget("wtime 60000 btime 3000 winc 400", Side::North), 100);
        QCOMPARE(budget("wtime 1000 winc 5000 movestogo 1", Side::South), 780);
        QCOMPARE(budget("wtime -5", Side::South), 1);
    }

    void aBadLineIsAnsweredWithItsCause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "dance" << "no command \"dance\"";
        QTest::newRow("no position") << "position" << "startpos";
        QTest::newRow("fields") << "position fen 4-4-S" << "15";
        QTest::newRow("move") << "position startpos moves FfF" << "Move 3: F is empty";
        QTest::newRow("option") << "setoption name Hash value 0" << "Hash is \"0\"";
        QTest::newRow("number") << "go depth deep" << "depth is \"deep\"";
    }
    void aBadLineIsAnsweredWithItsCause() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const QString answer = Talk().say(line).value(0);
        QVERIFY2(answer.startsWith("info string ") && answer.contains(cause), qPrintable(answer));
    }

    void thereIsNoMoveAfterARefusedPositionOrAFinishedGame() {
        QCOMPARE(Talk().sayAndWait("position startpos moves Z;go").last(), "bestmove 0000");
        QCOMPARE(Talk().sayAndWait("position fen 0-0-0-0-0-0-0-0-0-0-0-0-26-22-S;go").last(),
                 "bestmove 0000");
    }

    void scrambledCommandsNeverGiveABlankLineOrLoseAnAnswer() {
        const QStringList words =
            QString("go go stop position startpos fen moves F f Ff depth 2 -1 "
                    "ponder ponderhit infinite movetime nodes wtime isready "
                    "setoption name MultiPV value 99999999999999999999 é")
                .split(' ');
        Random lots(1);
        Talk talk;
        qsizetype searches = 0;
        for (int count = 0; count < 1000; ++count) {
            QStringList line(1 + static_cast<qsizetype>(lots.below(5)));
            std::ranges::generate(
                line, [&] { return words[static_cast<qsizetype>(lots.below(words.size()))]; });
            searches += line.first() == "go" ? 1 : 0;
            talk.say(line.join(' '));
        }
        const QStringList heard = talk.say("stop");
        QCOMPARE(heard.filter(QRegularExpression("^bestmove")).size(), searches);
        QVERIFY(!heard.contains(""));
    }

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
        QCOMPARE(report.chosen().score, 0);
        QVERIFY(report.chosen().line.empty());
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
        const QString pidFile = folder.filePath("its id");
        OutsideEngine engine(
            fake(habit + " \"" + pidFile + '"'),
            {100ms, habit == "hang" ? 200ms : 60'000ms, habit == "mute" ? 1000ms : 60'000ms});
        const Result<Report> report = firstMoveOf(engine);
        QVERIFY(!report);
        QTEST(QString::fromStdString(report.error().english()), "reason");
        QVERIFY(QFile::exists(pidFile) && !isRunning(pidFile));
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
        const QString pidFile = folder.filePath("id");
        std::atomic<bool> cancelled = false;
        const std::jthread canceller([&] {
            while (QFile(pidFile).size() == 0) {
                std::this_thread::sleep_for(5ms);
            }
            cancelled = true;
        });
        OutsideEngine engine(fake("hang \"" + pidFile + '"'), {.lateness = 600s});
        QVERIFY(!firstMoveOf(engine, {.cancelled = &cancelled}));
        QVERIFY(!isRunning(pidFile));
    }

#ifdef Q_OS_LINUX
    void anEngineDoesNotOutliveAProgramThatIsKilled() {
        const QTemporaryDir folder;
        QFile pidFile(folder.filePath("id"));
        QProcess program;
        program.start(MANCALA_ENGINE, {"think", "oware", "--movetime", "600000",
                                       "uci:" + fake("deaf \"" + pidFile.fileName() + '"')});
        QTRY_VERIFY_WITH_TIMEOUT(pidFile.size() > 0, 60'000);
        QVERIFY(pidFile.open(QIODevice::ReadOnly));
        const QString path = "/proc/" + pidFile.readAll() + "/cmdline"; // empty once it has died
        const auto lives = [&] {
            QFile words(path);
            return words.open(QIODevice::ReadOnly) && !words.readAll().isEmpty();
        };
        QVERIFY(lives());
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_VERIFY(!lives());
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
        QTest::newRow("master:book=on") << "not a setting";
        QTest::newRow("master:weights=missing.net") << "missing.net cannot be used";
        QTest::newRow("master:weights=" MANCALA_SOURCE_DIR "/LICENSE") << "not a file of weights";
        QTest::newRow("master:weights=" MANCALA_SOURCE_DIR "/resources/weights/bao.zanzibar.net")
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

const mancala::test::Suite suite("uci_test", mancala::test::runTest<UciTest>);

} // namespace uci_test

#include "uci_test.moc"
