#include "tests/archive/collection/sample_collection.h"
#include "tests/cli/run_engine.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace club_commands_test {

using namespace mancala::samples;

class ClubCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void exploreCountsTheMovesAndWhoWon() {
        const Folder folder;
        QVERIFY(writeBytes(
            folder.file,
            clubFile + QByteArray("\n[Variant \"Kalah\"]\n1. A\n\n[Event \"x\"]\n1. A A\n")));
        const QStringList explore{"explore", "oware", "--json", "--file", folder.file};
        const Ran start = engine(explore);
        QCOMPARE(start.status, 0);
        QCOMPARE(start.output, R"([{"draws":1,"games":2,"move":"A","north":0,"south":1},)"
                               R"({"draws":0,"games":1,"move":"F","north":1,"south":0}])");
        QVERIFY2(start.errors.contains("1 game that could not be read, and 1 under other rules"),
                 start.errors);
        const QByteArray afterF = R"([{"draws":0,"games":1,"move":"f","north":1,"south":0}])";
        QCOMPARE(engine(explore + QStringList{"F"}).output, afterF);
        QCOMPARE(
            engine(explore + QStringList{"--position", "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N"}).output,
            afterF);
        QCOMPARE(engine(explore + QStringList{"C"}).output, "[]");
        QCOMPARE(engine(explore + QStringList{"a"}).status, 2);
        QCOMPARE(engine({"explore", "oware", "--file", folder.file + "x"}).status, 2);
    }

    void aTournamentsTimeControlIsPartOfItsJournal() {
        const Folder folder;
        const QStringList tournament{"tournament", "kalah", "greedy",    "random",
                                     "--games",    "2",     "--journal", folder.file};
        QCOMPARE(engine(tournament + QStringList{"--time-control", "600+5"}).status, 0);
        QCOMPARE(engine(tournament + QStringList{"--time-control", "10:00+5"}).status, 0);
        QVERIFY(engine(tournament).errors.contains("holds another tournament"));
    }

    void aMatchRefusesABadTimeControl() {
        const QStringList match{"match",   "kalah", "greedy",        "random",
                                "--games", "2",     "--time-control"};
        QCOMPARE(engine(match + QStringList{"600d2"}).status, 0);
        QVERIFY(engine(match + QStringList{"soon"}).errors.contains("is not a time control"));
        QCOMPARE(engine(match + QStringList{"600", "--movetime", "5"}).status, 2);
    }

    void anOutsideEngineIsToldBothClocks() {
        const QString echo = "uci:\"" MANCALA_FAKE_ENGINE "\" echo";
        const Ran match =
            engine({"match", "oware", echo, "random", "--games", "1", "--time-control", "600+5"});
        QVERIFY2(match.errors.contains("wtime600000btime600000winc5000binc5000"), match.errors);
    }
};

const mancala::test::Suite suite("club_commands_test", mancala::test::runTest<ClubCommandsTest>);

} // namespace club_commands_test

#include "club_commands_test.moc"
