#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace cli_test {

namespace {

/// Only a guard against a program that hangs.
constexpr int patienceMs = 120'000;

struct Run {
    int status = -1;
    QString output;
    QString errors;
};

Run finish(QProcess& process) {
    const bool ended = process.waitForFinished(patienceMs);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run run(const QString& line) {
    QProcess process;
    process.start(MANCALA_ENGINE, line.split(' ', Qt::SkipEmptyParts));
    return finish(process);
}

QJsonDocument parsed(const QString& text) {
    return QJsonDocument::fromJson(text.toUtf8());
}

/// Null unless the program succeeds and prints exactly one JSON value.
QJsonDocument jsonOf(const QString& line) {
    const Run ran = run(line + " --json");
    return ran.status == 0 ? parsed(ran.output) : QJsonDocument();
}

QJsonObject untimed(const QString& line) {
    QJsonObject object = jsonOf(line).object();
    return object.take("seconds").isDouble() ? object : QJsonObject();
}

QString column(const QJsonArray& rows, const QString& key) {
    QStringList values;
    for (const auto& item : rows) {
        const QJsonValue row = item;
        values.append(row[key].toVariant().toString());
    }
    return values.join(' ');
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void gamesListsEachBoardWithAStartThatReplays() {
        const QJsonArray games = jsonOf("games").array();
        QVERIFY(column(games, "id").startsWith("oware bao-simple bao"));
        QCOMPARE(games[0]["name"], "Oware");
        QCOMPARE(games[0]["start"], "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
        for (const auto& item : games) {
            const QJsonValue game = item;
            QCOMPARE(jsonOf("replay " + game["id"].toString())["position"], game["start"]);
        }
    }

    void theManPageHasEveryCommand() {
        QFile page(MANCALA_SOURCE_DIR "/resources/desktop/mancala-engine.6");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString text = page.readAll();
        const QStringList commands =
            run("").errors.section("commands are ", 1).trimmed().chopped(1).split(", ");
        QVERIFY(commands.size() > 10);
        for (const QString& command : commands) {
            QVERIFY2(text.contains(".TP\n.B " + command), qPrintable(command));
        }
    }

    void opponentsListsEachWithItsSource() {
        const QJsonArray opponents = jsonOf("opponents").array();
        QVERIFY(
            column(opponents, "id").startsWith("random greedy five-replies minimax-N alphabeta-N"));
        for (const auto& item : opponents) {
            const QJsonValue opponent = item;
            for (const char* key : {"name", "lookahead", "source", "function"}) {
                QVERIFY2(!opponent[key].toString().isEmpty(), key);
            }
            QVERIFY(QFile::exists(MANCALA_SOURCE_DIR "/" + opponent["source"].toString()));
        }
    }

    void replayGivesThePositionItsMovesAndItsResult() {
        QCOMPARE(jsonOf("replay oware C"),
                 parsed(R"({"position": "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N", "over": false,
                            "legal": ["a", "b", "c", "d", "e", "f"], "winner": null})"));
        QCOMPARE(jsonOf("replay oware --position 1-1-1-0-0-0-0-0-0-0-0-0-22-23-S"),
                 parsed(R"({"position": "0-0-0-0-0-0-0-0-0-0-0-0-25-23-S", "over": true,
                            "legal": [], "winner": "S"})"));
        QCOMPARE(jsonOf("replay oware --position 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S "
                        "F f A a B b C c D d E e")["winner"],
                 "draw");
        QCOMPARE(jsonOf("replay bao --rules zanzibar 7L")["legal"], QJsonArray({"a5L", "a5R"}));
    }

    void jsonMayComeBeforeOrAfterTheCommand() {
        const Run before = run("--json replay oware C");
        QVERIFY(parsed(before.output).isObject());
        QCOMPARE(before.errors, "");
        QCOMPARE(run("replay --json oware C").output, before.output);
        QCOMPARE(run("replay oware C --json").output, before.output);
    }

    void perftCountsLeaves() {
        QCOMPARE(untimed("perft oware 0"), QJsonObject({{"leaves", 1}}));
        QCOMPARE(untimed("perft oware 8"), QJsonObject({{"leaves", 711414}}));
        QCOMPARE(untimed("perft oware 5 --position 1-1-4-0-2-21-0-1-0-0-5-1-8-4-S")["leaves"],
                 1797);
    }

    void thinkReportsEveryCandidateForTheSideToMove() {
        // After F, North's a sows into b, and f makes a three of A.
        QCOMPARE(untimed("think oware greedy --position 2-0-0-0-5-1-0-0-0-0-0-1-20-19-S F"),
                 parsed(R"({"move": "f", "depth": 1, "positions": 2, "candidates": [
                            {"move": "a", "score": 0, "bound": "exact"},
                            {"move": "f", "score": 15, "bound": "exact"}]})")
                     .object());
        QCOMPARE(jsonOf("think oware minimax-3")["positions"], 6 + 36 + 190);
        const QString bounds =
            column(jsonOf("think oware alphabeta-4")["candidates"].toArray(), "bound");
        QVERIFY(bounds.contains("exact") && bounds.contains("upper"));
    }

    void theSeedAloneDecidesATextbookOpponentsMove() {
        const QJsonObject report = untimed("think bao-simple alphabeta-4 --seed 9");
        QCOMPARE(report["depth"], 4);
        QCOMPARE(untimed("think bao-simple alphabeta-4 --seed 9 --movetime 1 --threads 2"), report);
        QSet<QString> moves;
        for (const QString seed : {"0", "1", "2", "18446744073709551615"}) {
            moves.insert(jsonOf("think bao-simple random --seed " + seed)["move"].toString());
        }
        QVERIFY(moves.size() > 1 && !moves.contains(""));
    }

    void matchTalliesForTheFirstOpponentWhateverTheJobs() {
        const QString line = "match oware alphabeta-4 random --games 11 --seed 3 --opening 2";
        const QJsonObject tally = untimed(line);
        QCOMPARE(tally["wins"].toInt() + tally["draws"].toInt() + tally["losses"].toInt(), 11);
        QVERIFY(tally["wins"].toInt() > tally["losses"].toInt());
        QCOMPARE(untimed(line + " --jobs 3 --movetime 5"), tally);
    }

    void aCleanSweepHasNoUpperEnd() {
        const QString line = " oware alphabeta-6 random --games 20 --opening 4";
        // Wilson's interval for 10 of 10 begins at 72.2%, which is 166 Elo.
        QVERIFY(run("match" + line).output.contains("100.0%; in Elo, 166 or more (unbounded)."));
        const QJsonValue pairs = jsonOf("match" + line)["pairs"];
        QCOMPARE(pairs["eloUnbounded"], QJsonArray({false, true}));
        QVERIFY(pairs["eloInterval"][1].toDouble() > pairs["eloInterval"][0].toDouble());
        const QString table = run("tournament" + line).output;
        QVERIFY2(table.contains("or more (unbounded)") && table.contains("or less (unbounded)"),
                 qPrintable(table));
        QCOMPARE(jsonOf("tournament" + line)["standings"][1]["eloUnbounded"],
                 QJsonArray({true, false}));
    }

    void fewDistinctGamesAreWarnedOf() {
        for (const QString command : {"match", "tournament"}) {
            const QString line = command + " oware master-2 master-3 --games 100 --json";
            const Run repeated = run(line);
            QVERIFY2(repeated.errors.contains(" distinct games in 100"),
                     qPrintable(repeated.errors));
            QVERIFY(repeated.output.contains(R"("fewDistinctGames":true)"));
            QVERIFY(!run(line + " --opening 6").errors.contains("distinct"));
        }
    }

    void replayDrawsTheBoardAsSouthSeesIt() {
        QCOMPARE(run("replay oware C").output, "f[ 4]  e[ 4]  d[ 4]  c[ 4]  b[ 4]  a[ 5]\n"
                                               "A[ 4]  B[ 4]  C[ 0]  D[ 5]  E[ 5]  F[ 5]\n"
                                               "South has 0 in store. North has 0 in store.\n\n"
                                               "Position: 4-4-0-5-5-5-5-4-4-4-4-4-0-0-N\n"
                                               "North to move: a b c d e f\n");
    }

    void replayDrawsARingAsALoopAndALongBoardInBands() {
        QVERIFY(run("replay sat-gol")
                    .output.startsWith("       G[ 4]  F[ 4]  E[ 4]\n"
                                       "A[ 4]  B[ 4]  C[ 4]  D[ 4]\n"
                                       "The pits form one ring"));
        const auto lines = run("replay en-gehe").output.split('\n');
        QCOMPARE(lines[1],
                 "      A1[ 4]   A2[ 4]   A3[ 4]   A4[ 4]   A5[ 4]   A6[ 4]   A7[ 4]  ...");
        QVERIFY(lines[3].startsWith("...  a33[ 4]  a32[ 4]"));
        QVERIFY(run("replay msuwa A5").output.contains("Pits still to capture: 2."));
    }

    void masterScoresInSeedsAndGivesItsLines() {
        const QJsonObject report = untimed("think oware master-20k --lines 6 --seed 4");
        QCOMPARE(untimed("think oware master-20k --lines 6 --seed 4 --portable"), report);
        for (const auto& item : report["candidates"].toArray()) {
            const QJsonValue candidate = item;
            QVERIFY(std::abs(candidate["score"].toDouble(99)) < 24);
            QCOMPARE(candidate["line"][0], candidate["move"]);
        }
    }

    void aTableIsBuiltOnceAndThenUsed() {
        const QTemporaryDir folder;
        const QString where = " --data-dir " + folder.path();
        QCOMPARE(jsonOf("endgames kalah --seeds 6" + where)["built"], true);
        const QJsonDocument again = jsonOf("endgames kalah --seeds 5" + where);
        QCOMPARE(again["built"], false);
        QCOMPARE(again["boards"], 18'564); // 18 choose 12
        const QJsonDocument report = jsonOf(
            "think kalah master-1:endgames=on --position 1-0-1-0-0-0-1-1-0-1-0-0-23-20-S" + where);
        QVERIFY(report["candidates"][0]["table"]["likely"].isDouble());
    }

    void trainedWeightsCanBePlayedWith() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("weights");
        QVERIFY(jsonOf("train mangala --generations 1 --games 2 --output " + file)["positions"]
                    .toInt() > 0);
        QVERIFY(jsonOf("think mangala master-2:weights=" + file)["move"].isString());
    }

    void aTournamentGoesOnFromItsJournal() {
        const QTemporaryDir folder;
        const QString line = "tournament kalah random greedy master-1k --games 4 --journal " +
                             folder.filePath("run");
        const QJsonArray whole = jsonOf(line)["matches"].toArray();
        QCOMPARE(whole.size(), 3);
        QFile journal(folder.filePath("run"));
        QVERIFY(journal.resize(journal.size() / 2));
        QCOMPARE(jsonOf(line + " --jobs 2 --csv " + folder.filePath("csv"))["matches"].toArray(),
                 whole);
        QVERIFY(QFile(folder.filePath("csv")).size() > 0);
    }

    void peopleGetWords_data() {
        QTest::addColumn<QString>("words");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {"--version", "mancala-engine " MANCALA_VERSION "\n"},
            {"--help", "perft"},
            {"games --help", "--json"},
            {"opponents --help", "--json"},
            {"replay --help", "--position"},
            {"perft --help", "DEPTH"},
            {"think --help", "an opponent with no other limit"},
            {"match --help", "--jobs"},
            {"games", "abapa"},
            {"opponents", "Plays out every line to depth N."},
            {"replay bao", "A5 is a house."},
            {"replay oware --position 1-1-1-0-0-0-0-0-0-0-0-0-22-23-S", "South wins."},
            {"replay congkak B", "South has 8 in hand."},
            {"replay toguz-kumalak 7", "North to move: 1"},
            {"replay dakon --rules match", "This is round 1."},
            {"replay o-an-quan --position 5-5-5-5-5-0-5-5-5-5-5-0-0-0-S-B-B-0-3", "North owes 3."},
            {"perft oware 6", "27,332 sequences of 6 moves"},
            {"think oware alphabeta-4", "at most "},
            {"think oware minimax-2 --position 0-0-0-0-0-1-1-4-0-0-0-0-23-19-S", "a win in 1 move"},
            {"think oware five-replies --position 1-1-0-0-9-1-1-1-1-1-1-2-15-14-S",
             "Never looked at f, which takes 3 seeds."},
            {"think oware master-6 --lines 2", "Chosen. Line: "},
            {"think oware monte-carlo-2k", "% of playouts"},
            {"solve kalah --pits 4 --seeds 3 --empty-capture", "ends on +8."},
            {"solve oware --position 1-0-2-0-0-1-1-0-3-0-2-0-23-15-S",
             "South wins with perfect play."},
            {"solve oware --position 0-0-0-0-0-1-0-1-0-0-0-0-24-22-S --json",
             R"("move":"F","result":"draw")"},
            {"solve oware --movetime 1 --json", R"("move":null,"result":null)"},
            {"tournament oware greedy minimax-2 alphabeta-2 --games 8", "too close to call."},
            {"match oware alphabeta-4 greedy --games 900 --opening 4 --sprt 50", "accepts 50 Elo"},
            {"match bao greedy random --games 2", "greedy against random at Bao: "}};
        for (const auto& [line, words] : rows) {
            QTest::newRow(line) << words;
        }
    }
    void peopleGetWords() {
        QFETCH(const QString, words);
        const Run ran = run(QTest::currentDataTag());
        QCOMPARE(ran.status, 0);
        QVERIFY2(ran.output.contains(words), qPrintable(ran.output));
    }

    void badInputExitsWithTwoAndOneLineOfCause_data() {
        QTest::addColumn<QString>("cause");
        const std::initializer_list<std::pair<const char*, const char*>> rows{
            {" ", "A command is needed."},
            {"solver", "no command or option \"solver\""},
            {"--fast games", "no command or option \"--fast\""},
            {"games oware", "oware"},
            {"replay", "GAME is required"},
            {"replay chess", "There is no game \"chess\""},
            {"replay oware --rules grand", "no rule set \"grand\""},
            {"replay oware --position", "--position"},
            {"replay oware --position 4-4-S", "15 fields"},
            {"replay oware --position 5-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "49 seeds, not 48"},
            {"replay oware C a C", "Move 3 (\"C\"): C is empty."},
            {"replay oware A\nB", R"(Move 1 ("A\x0aB"))"},
            {"replay bao 7", "could be any of A7L*, A7R*"},
            {"replay oware --fast", "--fast"},
            {"perft oware", "DEPTH is required"},
            {"perft oware -1", "DEPTH is \"-1\""},
            {"perft oware 65", "from 0 to 64"},
            {"perft oware 2.5", "DEPTH is \"2.5\""},
            {"perft oware 4294967297", "DEPTH is \"4294967297\""},
            {"think oware deep-blue", "There is no opponent \"deep-blue\""},
            {"think oware minimax-0", "needs a depth from 1 to 64"},
            {"think oware greedy --position 0-0-0-0-0-0-0-0-0-0-0-0-24-24-S", "The game is over"},
            {"think oware greedy --seed -1", "--seed is \"-1\""},
            {"think oware greedy --seed 18446744073709551616", "--seed is"},
            {"think oware greedy --movetime soon", "--movetime is \"soon\""},
            {"think oware greedy --threads 0", "--threads is \"0\""},
            {"match oware greedy random", "--games is required"},
            {"match oware greedy random --games 0", "--games is \"0\""},
            {"match oware greedy random --games 2 --jobs 0", "--jobs is \"0\""},
            {"match oware greedy random --games 2 --opening -2", "--opening is \"-2\""},
            {"match oware nobody random --games 2", "no opponent \"nobody\""},
            {"match oware greedy nobody --games 2", "no opponent \"nobody\""},
            {"match oware greedy random --games 2 --sprt -5", "--sprt must be more"},
            {"tournament oware greedy --games 2", "from 2 to 32 opponents"},
            {"tournament oware greedy greedy --games 2", "greedy is entered twice"},
            {"tournament oware greedy random --games 3", "an even number"},
            {"tournament oware greedy random --games 2 --csv out.csv", "--journal"},
            {"solve oware --pits 4", "leave out --pits"},
            {"solve kalah --pits 7", "--pits is \"7\""},
            {"endgames bao", "has no endgame tables"},
            {"train oware --output no/such/folder/file", "cannot be written"},
            {"tournament oware random greedy --games 2 --journal j --csv ./j", "different files"},
            {"uci chess", "There is no game \"chess\""},
            {"match go greedy random --games 2", "There is no game \"go\""}};
        for (const auto& [line, cause] : rows) {
            QTest::newRow(line) << cause;
        }
    }
    void badInputExitsWithTwoAndOneLineOfCause() {
        QFETCH(const QString, cause);
        const Run ran = run(QString("--json ") + QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
        QCOMPARE(ran.output, "");
        QCOMPARE(ran.errors.count('\n'), 1);
        QVERIFY2(ran.errors.contains(cause), qPrintable(ran.errors));
    }

#ifdef Q_OS_UNIX
    void longWorkShowsProgressAndCtrlCCancelsIt() {
        for (const QString line :
             {"think oware minimax-40", "perft oware 40", "solve kalah --seeds 6 --pits 5",
              "match oware minimax-40 random --games 4 --jobs 2"}) {
            QProcess process;
            process.setReadChannel(QProcess::StandardError);
            process.start(MANCALA_ENGINE, line.split(' ') << "--json");
            QVERIFY(process.waitForReadyRead(patienceMs));
            QCOMPARE(kill(static_cast<pid_t>(process.processId()), SIGINT), 0);
            const Run ran = finish(process);
            QCOMPARE(ran.status, 130);
            QCOMPARE(ran.output, "");
            QVERIFY2(ran.errors.contains(" s: ") && ran.errors.contains("Cancelled"),
                     qPrintable(ran.errors));
        }
    }

    void outputThatCannotBeWrittenIsAFailure() {
        QProcess process;
        process.setChildProcessModifier([] { close(STDOUT_FILENO); });
        process.start(MANCALA_ENGINE, {"games"});
        const Run ran = finish(process);
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.errors, "mancala-engine: The output could not be written.\n");
    }
#endif
};

const mancala::test::Suite suite("cli_test", mancala::test::runTest<CliTest>);

} // namespace cli_test

#include "cli_test.moc"
