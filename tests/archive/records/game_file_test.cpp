#include "archive/qt_text.h"
#include "archive/records/game_file.h"
#include "archive/whole_file.h"
#include "engine/record/writer.h"
#include "tests/archive/store/sample_games.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>

namespace game_file_test {

using namespace mancala;

namespace {

const QString sampleText =
    "[Variant \"Oware Abapa\"]\r\n[Event \"Soirée “awalé”\"]\r\n\r\n1. F f 2. B d\r\n";

Result<Collection> readBytes(const QByteArray& bytes) {
    const QTemporaryDir folder;
    samples::writeBytes(folder.filePath("game.ogn"), bytes);
    return readGameFile(folder.filePath("game.ogn"));
}

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameGame_data() {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            QTest::addRow("%s, marked", name)
                << QByteArray(QStringEncoder(name, QStringEncoder::Flag::WriteBom)(sampleText));
        }
        for (const char* name : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            QTest::newRow(name) << QByteArray(QStringEncoder(name)(sampleText));
        }
        QTest::newRow("Windows-1252")
            << QString(sampleText).replace(u'“', u'\x93').replace(u'”', u'\x94').toLatin1();
    }
    void everyEncodingGivesTheSameGame() {
        QFETCH(const QByteArray, bytes);
        const Result<Collection> games = readBytes(bytes);
        QVERIFY(games && games->size() == 1 && games->front().record);
        QCOMPARE(toQtList(games->front().record->mainLine()).join(' '), "F f B d");
        QCOMPARE(toQt(games->front().record->tag("Event")), "Soirée “awalé”");
    }

    void aCyrillicCodePageIsToldFromAWesternOne() {
        const Result<Collection> games = readBytes("[Site \"\xc0\xeb\xec\xe0\xf2\xfb\"]\n1. 76 98");
        QCOMPARE(toQt(games->front().record->tag("Site")), "Алматы");
        const Record mixed =
            readBytes(
                "[South \"\xdf.\"]\n[North \"\xcf\xb8\xf2\xf0\"]\n[Event \"Awal\xe9\"]\n1. 76")
                ->front()
                .record.value();
        QCOMPARE(toQt(mixed.tag("South") + mixed.tag("North") + mixed.tag("Event")), "Я.ПётрAwalé");
    }

    void whatIsNoTextFileIsRefusedWithTheCause() {
        const QTemporaryDir folder;
        QVERIFY(toQt(readGameFile(folder.path()).error().english()).contains("folder"));
        QVERIFY(toQt(readGameFile(folder.filePath("none")).error().english())
                    .contains("cannot be read"));
        QVERIFY(toQt(readBytes(QByteArray("PK\3\4\0\0 and so on, as a word processor saves it", 46))
                         .error()
                         .english())
                    .contains("not a text file"));
        QFile large(folder.filePath("large"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(65 << 20));
        QVERIFY(toQt(readGameFile(large.fileName()).error().english()).contains("64 MB"));
    }

    void aSaveThatFailsSaysWhy() {
        const QTemporaryDir folder;
        QVERIFY(toQt(saveWhole(folder.filePath("none/game.ogn"), "1. F").value().english())
                    .contains("cannot be written"));
    }

    void aualesOwnFilesReplayAndAreWrittenMoveForMove() {
        const QDir folder(MANCALA_OUTSIDE_SAMPLES "/records");
        if (!folder.exists("oware.ogn-expected.jsonl")) {
            QSKIP("Aualé's samples are not under MANCALA_OUTSIDE_SAMPLES.");
        }
        for (const QByteArray& line :
             samples::bytesOf(folder.filePath("oware.ogn-expected.jsonl")).trimmed().split('\n')) {
            const QJsonDocument expected = QJsonDocument::fromJson(line);
            const FiledGame game =
                readGameFile(folder.filePath(expected["file"].toString()))->front();
            QVERIFY(game.record && game.remarks.empty());
            const Record& record = *game.record;
            QCOMPARE(toQtList(record.mainLine()), expected["moves"].toVariant().toStringList());
            QCOMPARE(toQt(record.gameAt(record.last())->position()),
                     expected["expect"]["position"].toString());
            QCOMPARE(toQt(record.tag("Result")), expected["result_tag"].toString());
            const auto captures = [](const QString& text) {
                return text.simplified().split(' ').filter("+");
            };
            QCOMPARE(captures(toQt(ogn::write(record))),
                     captures(samples::bytesOf(folder.filePath(expected["file"].toString()))));
        }
    }
};

const mancala::test::Suite suite("game_file_test", mancala::test::runTest<GameFileTest>);

} // namespace game_file_test

#include "game_file_test.moc"
