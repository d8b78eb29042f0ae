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

    void perfectIsListedAndPlaysWhereItCanAndIsRefusedElsewhere() {
        QVERIFY(!run("opponents --json").output.contains("perfect"));
        QVERIFY(run("opponents kalah --json").output.contains("perfect"));
        const QJsonDocument start = jsonOf("think kalah perfect");
        QCOMPARE(start["move"], "C");
        QCOMPARE(start["candidates"][2]["margin"], 8);
        QCOMPARE(start["candidates"][2]["result"], "win");
        const Ran refused = run("match oware perfect random --games 2");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains("plays only Kalah"), refused.errors);
    }

    void aBookIsShownAndMasterUsesItWhenToldTo() {
        const QJsonDocument shown = jsonOf("book bao");
        QCOMPARE(shown[0]["line"][0], shown[0]["move"]);
        QCOMPARE(shown[0]["proved"], false);
        QVERIFY(jsonOf("think bao master --movetime 1")["book"].isUndefined());
        QCOMPARE(jsonOf("think bao master:book=on")["book"], true);
        QVERIFY(run("book mangala").errors.contains("has no opening book"));
        QVERIFY(run("think mangala master:book=on").errors.contains("have an opening book"));
    }

    void aBookGoesOnFromItsFileAndLeavesAnyOtherFileAlone() {
        const QString path = m_folder.filePath("book.json");
        const QString make = "book mangala --thousands 1 --output " + path;
        QCOMPARE(jsonOf(make + " --positions 3")["positions"], 3);
        QCOMPARE(jsonOf(make + " --positions 5")["positions"], 5);
        const qint64 size = QFile(path).size();
        const Ran other = run("book bestemshe --thousands 1 --output " + path);
        QCOMPARE(other.status, 2);
        QVERIFY2(other.errors.contains("is a book for other rules"), other.errors);
        QCOMPARE(QFile(path).size(), size);
    }

    void aTeachersGamesAreKeptAndItsPupilCanPlay() {
        const QString weights = m_folder.filePath("pupil.net");
        const QString options = " --teacher " MANCALA_SOURCE_DIR
                                "/tests/data/first-weights/oware.net"
                                " --generations 2 --games 1 --output " +
                                weights;
        QCOMPARE(run("train oware --work " + m_folder.filePath("work") + options).status, 0);
        QCOMPARE(QDir(m_folder.filePath("work")).entryList(QDir::Files).size(), 2);
        QCOMPARE(run("think oware master-1k:weights=" + weights).status, 0);
        QCOMPARE(run("train oware --patterns --wandering 3 --work " + m_folder.filePath("work") +
                     options)
                     .status,
                 0);
        QCOMPARE(QDir(m_folder.filePath("work")).entryList(QDir::Files).size(), 5);
        QCOMPARE(run("think oware master-1k:weights=" + weights).status, 0);
        QVERIFY(run("train bao --patterns" + options).errors.contains("--patterns is for"));
        QVERIFY(run("train bao --rules yao" + options).errors.contains("--teacher is for"));
        QVERIFY(run("train mangala" + options).errors.contains("--teacher is for"));
        QVERIFY(run("train oware --guide --output " + weights).errors.contains("--guide is for"));
    }

    void aProofGoesOnFromItsWorkFolderUnlessThatIsDamaged() {
        const QDir work(m_folder.filePath("proof"));
        const QString option = " --work " + work.path();
        QVERIFY(run("solve oware --movetime 1" + option).output.contains("goes on from here"));
        QVERIFY(!run("solve oware --movetime 1").output.contains("goes on from here"));
        QVERIFY(QDir(work).removeRecursively());

        const QString kalah = "solve kalah --pits 4 --seeds 3" + option;
        QCOMPARE(jsonOf(kalah)["value"], 6);
        QCOMPARE(run(kalah).errors, "");
        QFile file(work.entryInfoList(QDir::Files).first().filePath());
        QVERIFY(file.resize(file.size() - 8));
        const Ran again = run(kalah);
        QVERIFY2(again.errors.contains("is damaged"), again.errors);
        QVERIFY(again.output.contains("ends on +6"));
        QVERIFY(run("solve kalah --work " + file.fileName()).errors.contains("cannot be made"));
    }

    void aSecondTrainingPlaysNoKeptGameAgain() {
        const QDir work(m_folder.filePath("games"));
        const QString weights = m_folder.filePath("mangala.net");
        const auto trained = [&](const QString& more) {
            run("train mangala --generations 2 --games 2 --output " + weights + more);
            QFile file(weights);
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray unbroken = trained("");
        QVERIFY(!unbroken.isEmpty());
        QCOMPARE(trained(" --work " + work.path()), unbroken);
        QCOMPARE(work.entryList(QDir::Files).size(), 2);
        QFile first(work.entryInfoList(QDir::Files).first().filePath());
        const QDateTime longAgo = QDateTime::fromSecsSinceEpoch(1'000'000'000);
        QVERIFY(first.open(QIODevice::Append) &&
                first.setFileTime(longAgo, QFile::FileModificationTime));
        first.close();
        QCOMPARE(trained(" --work " + work.path()), unbroken);
        QCOMPARE(QFileInfo(first.fileName()).lastModified(), longAgo);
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
