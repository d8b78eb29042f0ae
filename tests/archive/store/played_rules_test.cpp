#include "archive/qt_text.h"
#include "archive/store/played_rules.h"
#include "archive/store/salvage.h"
#include "archive/store/scorekeeping.h"
#include "engine/library/first_release.h"
#include "tests/archive/catalogue/own_games.h"
#include "tests/archive/store/sample_games.h"
#include "tests/suite.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace played_rules_test {

using namespace mancala;
using namespace mancala::samples;
using test::OwnGames;
using test::smallRules;

namespace {

SavedGame gameOfMine(const QString& id) {
    const RuleSet& rules = **findRuleSet("mine");
    return {.id = id,
            .board = {"mine", "standard"},
            .start = toQt(rules.start),
            .moves = {"A", "a"},
            .rules = copyOf(rules)};
}

QList<SavedGame> gamesIn(const Standings& standings) {
    QList<SavedGame> games;
    for (const BoardStanding& board : standings.boards) {
        if (board.inProgress) {
            games.append(*board.inProgress);
        }
    }
    for (const FinishedGame& finished : standings.recentGames) {
        games.append(finished.game);
    }
    return games;
}

Standings salvagedFrom(QByteArray bytes) {
    bytes.replace(0, 16, QByteArray(16, 'x'));
    QBuffer file(&bytes);
    file.open(QIODevice::ReadOnly);
    return scorekeeping::standings(*salvage(file, currentSchema()).contents);
}

void verifyFirstRules(const Standings& standings) {
    const QList<SavedGame> games = gamesIn(standings);
    QVERIFY(games.size() >= 5);
    for (const SavedGame& game : games) {
        const FirstRules* first =
            inFirstRelease(game.board.game.toStdString(), game.board.rules.toStdString());
        QCOMPARE(game.rules.digest, toQt(first->digest));
        QCOMPARE(game.rules.file, toQt(first->file()));
        const auto replayed = (*rulesOf(game))->open(game.start.toStdString());
        for (const QString& move : game.moves) {
            QVERIFY((*replayed)->play(move.toStdString()));
        }
    }
}

} // namespace

class PlayedRulesTest : public QObject {
    Q_OBJECT

private slots:
    void gamesOfAnEarlierStoreGetTheRulesOfTheFirstRelease_data() {
        QTest::addColumn<QByteArray>("old");
        for (const QString name : {"version-1", "version-2", "version-3", "version-4"}) {
            QTest::newRow(qPrintable(name))
                << bytesOf(MANCALA_SOURCE_DIR "/tests/data/store/" + name + ".sqlite");
        }
    }
    void gamesOfAnEarlierStoreGetTheRulesOfTheFirstRelease() {
        QFETCH(const QByteArray, old);
        Folder upgraded;
        QVERIFY(writeBytes(upgraded.file, old));
        verifyFirstRules(upgraded.open().standings());
        QCOMPARE(upgraded.notices, QStringList());
        QCOMPARE(Database(upgraded.file).value("PRAGMA user_version").toInt(), 4);

        Folder restored;
        const QString backup = restored.directory.filePath("backup");
        QVERIFY(writeBytes(backup, old) && restored.open().restore(backup).succeeded);
        verifyFirstRules(restored.open().standings());

        verifyFirstRules(salvagedFrom(old));
        verifyFirstRules(salvagedFrom(bytesOf(upgraded.file)));
    }

    void aBacklogOfTheFirstReleaseGetsItsRulesToo() {
        Folder folder;
        const QJsonArray values{"a",     "oware", "abapa", game("a").start, "[]", "free", "greedy",
                                "south", "7",     false};
        const QJsonDocument line(QJsonObject{{"save", values}});
        QVERIFY(writeBytes(folder.directory.filePath("unsaved-a-1.jsonl"),
                           line.toJson(QJsonDocument::Compact)));
        const QList<SavedGame> games = gamesIn(folder.open().standings());
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].rules.digest, toQt(inFirstRelease("oware", "abapa")->digest));
    }

    void correctingAGameBreaksNoGameAlreadyPlayed() {
        const OwnGames own;
        own.add("mine", smallRules(9));
        const QList<SavedGame> played{gameOfMine("going"), gameOfMine("over")};
        Folder folder;
        folder.open().saveProgress(played[0]);
        folder.open().finish(result(played[1], Verdict::Win));
        QCOMPARE(Database(folder.file).value("SELECT count(*) FROM rule_files").toInt(), 1);

        own.add("mine", smallRules(2));
        QCOMPARE(gamesIn(folder.open().standings()), played);
        QCOMPARE(toQt((*rulesOf(played[0]))->start), "9-9-9-9-9-9-9-9-0-0-S");
        QCOMPARE(gamesIn(salvagedFrom(bytesOf(folder.file))), played);

        Folder other;
        const QString backup = other.directory.filePath("backup");
        QVERIFY(folder.open().backUp(backup).succeeded && other.open().restore(backup).succeeded);
        QCOMPARE(gamesIn(other.open().standings()), played);
    }

    void theBacklogCarriesTheRules() {
        const OwnGames own;
        own.add("mine");
        const QList<SavedGame> played{gameOfMine("going"), gameOfMine("over")};
        Folder folder;
        Backlog backlog(folder.directory.path(), {});
        backlog.add({played[0]});
        backlog.add({result(played[1], Verdict::Win)});
        QVERIFY(backlog.keep());
        QCOMPARE(gamesIn(folder.open().standings()), played);
    }

    void aGameOfAnUnknownBoardIsUnavailableAndKept() {
        const OwnGames own;
        own.add("mine");
        const SavedGame played = gameOfMine("going");
        Folder folder;
        folder.open().saveProgress(played);
        own.remove("mine");
        folder.open().finish(win("other"));
        QVERIFY(toQt(rulesOf(played).error().english()).contains("not available"));
        QCOMPARE(folder.open().unfinishedOn(played.board), QList{played});
    }
};

const mancala::test::Suite suite("played_rules_test", mancala::test::runTest<PlayedRulesTest>);

} // namespace played_rules_test

#include "played_rules_test.moc"
