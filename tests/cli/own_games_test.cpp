#include "tests/archive/catalogue/own_games.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace own_games_test {

using mancala::test::OwnGames;
using mancala::test::smallRules;

namespace {

struct Run {
    int status = -1;
    QByteArray output;
    QString errors;

    QJsonDocument json() const { return QJsonDocument::fromJson(output); }
};

/// In the folder of games, so that a rule file's path is short.
Run run(const OwnGames& own, const QString& line, const QByteArray& input = {}) {
    constexpr int patienceMs = 120'000;
    QProcess process;
    process.setWorkingDirectory(own.pathOf(""));
    process.start(MANCALA_ENGINE, QProcess::splitCommand(line) << "--data-dir" << own.dataFolder());
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs);
    return {ended && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), QString::fromUtf8(process.readAllStandardError())};
}

QByteArray bytesAt(const OwnGames& own, const QString& name) {
    QFile file(own.pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class OwnGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleFileStandsForAGame_data() {
        QTest::addColumn<QString>("shown");
        QTest::newRow("replay %1 A") << "0-4-4-4-3-3-3-3-0-0-N";
        QTest::newRow("perft %1 2") << "16 sequences";
        QTest::newRow("turns %1") << "0-4-4-4-3-3-3-3-0-0-N";
        QTest::newRow("rules %1 --json") << "\"columns\"";
        QTest::newRow("think %1 master-1k --json") << "candidates";
        QTest::newRow("match %1 greedy random --games 2") << "greedy";
        QTest::newRow("tournament %1 greedy random --games 2") << "2 games";
        QTest::newRow("train %1 --generations 1 --games 2 --output w.net") << "Learned";
        QTest::newRow("record game.txt --game %1") << "2 moves";
        QTest::newRow("uci %1") << "bestmove";
    }
    void aRuleFileStandsForAGame() {
        QFETCH(const QString, shown);
        const OwnGames own;
        own.add("mine");
        own.write("My Rules.json", smallRules());
        own.write("game.txt", "1. A a");
        for (const char* game : {"\"My Rules.json\"", "mine"}) {
            const Run ran = run(own, QString(QTest::currentDataTag()).arg(game),
                                "position startpos moves A\ngo depth 2\n");
            QVERIFY2(ran.status == 0 && QString(ran.output).contains(shown),
                     qPrintable(ran.errors + ran.output));
        }
    }

    void aCopyOfAShippedRuleFileThinksAlike() {
        const OwnGames own;
        own.add("mine");
        own.write("copy.json", run(own, "rules oware --json").output);
        const auto thought = [&](const QString& game) {
            return run(own, "think " + game + " master-4 --json").json()["candidates"];
        };
        QVERIFY(thought("oware").isArray());
        QCOMPARE(thought("copy.json"), thought("oware"));
    }

    void aBadRuleFileIsRefusedWithItsCause() {
        const OwnGames own;
        own.write("slip.json", smallRules(-1));
        own.write("folder.json/x", "");
        own.write("vast.json", "");
        QVERIFY(QFile::resize(own.pathOf("vast.json"), 1 << 24));
        for (const QString cause : {"slip.json, line 2, at start.each", "none.json cannot be read",
                                    "folder.json is a folder", "vast.json is too large"}) {
            const Run ran = run(own, "replay " + cause.section('.', 0, 0) + ".json");
            QVERIFY2(ran.status == 2 && ran.errors.contains(cause), qPrintable(ran.errors));
        }
    }

    void theListHasTheUsersGamesLastAndWarnsOfABadFolder() {
        const OwnGames own;
        own.add("mine");
        own.write("mine/entry.json",
                  R"({"name": "Mine", "countries": ["Malta"], "ludii": {"some": "standard"}})");
        own.add("bad", "{");
        const Run ran = run(own, "games --json");
        QCOMPARE(ran.status, 0);
        QVERIFY2(ran.errors.contains("bad/rules/standard.json, line 1"), qPrintable(ran.errors));
        const QJsonValue last = ran.json().array().last();
        QCOMPARE(last["name"], "Mine");
        QCOMPARE(last["countries"], QJsonArray{"Malta"});
        QCOMPARE(last["ludii"]["some"], "standard");
        QCOMPARE(run(own, "replay mine").errors, "");
    }

    void aJournalGoesOnOnlyUnderItsOwnRules() {
        const OwnGames own;
        for (const QString game : {"mine", "mine/rules/standard.json"}) {
            const QString line = "tournament " + game + " greedy random --games 2 --journal log";
            own.add("mine");
            own.write("log", "");
            QCOMPARE(run(own, line).status, 0);
            const QByteArray journal = bytesAt(own, "log");
            own.add("mine", "// Laid out afresh.\n" + smallRules());
            QCOMPARE(run(own, line).status, 0);
            own.add("mine", smallRules(4));
            const Run changed = run(own, line);
            QVERIFY2(changed.status == 2 && changed.errors.contains("have changed"),
                     qPrintable(changed.errors));
            QCOMPARE(bytesAt(own, "log"), journal);
        }
    }

    void aGameOfAnUnknownBoardIsSavedAsItStands() {
        const OwnGames own;
        const QByteArray unknown = "[Variant \"Yours Standard\"]\n\n1. B3x {mine} a4 *\n";
        own.write("in.ogn", unknown + "\n[Variant \"Oware\"]\n\n1. F f *\n");
        const Run ran = run(own, "record in.ogn --output out.ogn");
        QVERIFY2(ran.status == 2 && ran.errors.contains("unavailable"), qPrintable(ran.errors));
        QVERIFY(bytesAt(own, "out.ogn").startsWith(unknown));
        QVERIFY(bytesAt(own, "out.ogn").endsWith("1. F f *\n"));
    }

    void levelsAreWrittenIntoTheUsersFolderAlikeEachTime() {
        if (MANCALA_SLOW_BUILD != 0) {
            QSKIP("It searches some millions of positions.");
        }
        const OwnGames own;
        own.add("mine", smallRules(1));
        const Run ran = run(own, "levels mine --json");
        QCOMPARE(ran.json()["rules"]["standard"]["named"].toArray().size(), 4);
        QCOMPARE(QJsonDocument::fromJson(bytesAt(own, "mine/levels.json")), ran.json());
        QCOMPARE(run(own, "levels mine/rules/standard.json --json").output, ran.output);

        own.write("mine/levels.json", "{");
        QCOMPARE(run(own, "levels mine --json").output, ran.output);
    }

    void rulesAreMeasuredOnceUntilTheyChangeOrAreAskedForAgain_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("levels") << "levels";
        QTest::newRow("self-play") << "self-play";
    }
    void rulesAreMeasuredOnceUntilTheyChangeOrAreAskedForAgain() {
        if (MANCALA_SLOW_BUILD != 0) {
            QSKIP("It searches some millions of positions.");
        }
        QFETCH(const QString, command);
        const OwnGames own;
        own.add("mine", smallRules(1));
        const QString file = "mine/" + command + ".json";
        const auto skipped = [&](const QString& more = {}) {
            return run(own, command + " mine " + more).output.count("measured already");
        };
        QCOMPARE(skipped(), 0);
        const QByteArray first = bytesAt(own, file);
        own.write(file, "// Mine.\n" + first);
        QCOMPARE(skipped(), 1);
        QCOMPARE(bytesAt(own, file), "// Mine.\n" + first);
        QCOMPARE(skipped("--output copy.json"), 1);
        QCOMPARE(bytesAt(own, "copy.json"), first);
        QCOMPARE(skipped("--again"), 0);
        QCOMPARE(bytesAt(own, file), first);

        own.write("mine/rules/more.json", smallRules(2));
        QCOMPARE(skipped("--rules standard"), 1);
        QVERIFY(!bytesAt(own, file).contains("more"));
        QCOMPARE(skipped(), 1);
        own.add("mine", smallRules(3));
        QCOMPARE(skipped(), 1);
        QCOMPARE(skipped(), 2);
    }

    /// The margin is the one that `solve kalah` gives with the same board in its options.
    void aRuleFileIsSolvedAndGivenAMarginIfItHasKalahsRules() {
        const OwnGames own;
        own.write("small.json", R"({"format": 1, "start": {"each": 3},
            "board": {"rows": 2, "columns": 4, "stores": "sown"},
            "captures": [{"if": {"in": "own", "makes": [1]}, "take": ["facing-pit", "landing-pit"]}],
            "endings": [{"when": "row-empty", "rest": "owners"}]})");
        QCOMPARE(run(own, "solve small.json --json").json()["value"].toInt(), 8);
        QVERIFY(run(own, "solve small.json --pits 3").errors.contains("leave out --pits"));
        own.write("other.json", smallRules());
        const auto other =
            run(own, "solve other.json --position 0-0-0-1-1-0-0-1-11-10-S --json").json();
        QCOMPARE(other["result"].toString(), "win");
        QVERIFY(other["value"].isUndefined());
    }
};

const mancala::test::Suite suite("own_games_test", mancala::test::runTest<OwnGamesTest>);

} // namespace own_games_test

#include "own_games_test.moc"
