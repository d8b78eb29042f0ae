#include "tests/cli/run_engine.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace master_commands_test {

using mancala::samples::engine;
using mancala::samples::Ran;

class MasterCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Ran run(const QString& line) const {
        return engine(line.split(u' ') + QStringList{"--data-dir", m_folder.path()});
    }
    QJsonDocument jsonOf(const QString& line) const {
        return QJsonDocument::fromJson(run(line + " --json").output);
    }

private slots:
    void aRuleFilesTableIsBuiltOnceAndSolveRestsOnIt() {
        const QJsonDocument built = jsonOf("endgames bestemshe --seeds 6");
        QCOMPARE(built["boards"], 8008); // 16 choose 10
        QCOMPARE(built["built"], true);
        QCOMPARE(jsonOf("endgames bestemshe --seeds 6")["built"], false);
        // South's last pit makes two in North's first, and those are a majority.
        const QJsonDocument solved =
            jsonOf("solve bestemshe --position 0-0-0-0-1-1-0-2-0-0-24-22-S");
        QCOMPARE(solved["result"], "win");
        QCOMPARE(solved["move"], "51");
    }

    void aTableThatIsTooLargeIsRefusedAtOnce() {
        const Ran ran = run("endgames bohnenspiel --seeds 24");
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.errors.contains("can have up to 21 seeds"), ran.errors);
    }

    void learnKeepsItsOutcomeAndRefusesRulesThatNeedNone() {
        const QJsonDocument taught = jsonOf("learn i --seconds 1");
        QVERIFY(QFile::exists(taught["file"].toString()));
        QCOMPARE(taught["used"], taught["score"].toDouble() >= 0.55);
        QVERIFY(run("learn oware").errors.contains("comes with weights"));
        QVERIFY(run("learn tchuka-ruma").errors.contains("for one player"));
    }

    void theCensusOfARuleFileIsWrittenAndNotTakenTwice() {
        QFile rules(m_folder.filePath("mine.json"));
        QVERIFY(rules.open(QIODevice::WriteOnly));
        rules.write(
            run("rules dakon --rules match --json").output.replace(R"("each": 7)", R"("each": 6)"));
        rules.close();
        const QString census = QString("census %1 --output %2")
                                   .arg(rules.fileName(), m_folder.filePath("census.json"));
        const QJsonValue entry = jsonOf(census)["rules"]["standard"];
        QCOMPARE(entry["result"], "south");
        const QString firstMove = entry["line"][0].toString();
        QCOMPARE(jsonOf("solve " + rules.fileName() + " --first-round")["move"], firstMove);
        QVERIFY(run(census).output.contains("has been measured already"));
    }
};

const mancala::test::Suite suite("master_commands_test",
                                 mancala::test::runTest<MasterCommandsTest>);

} // namespace master_commands_test

#include "master_commands_test.moc"
