#include "archive/qt_text.h"
#include "archive/records/encoding.h"
#include "archive/records/game_document.h"
#include "archive/records/game_file.h"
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

Result<GameFile> openBytes(const QByteArray& bytes, const std::string& encoding = {},
                           const QString& name = "game.ogn") {
    const QTemporaryDir folder;
    samples::writeBytes(folder.filePath(name), bytes);
    return openGameFile(folder.filePath(name), encoding);
}

Record firstOf(const Result<GameFile>& file) {
    if (!file) {
        qFatal("%s", file.error().english().c_str());
    }
    return file->games.game(0).record.value();
}

QString refusalOf(const Result<GameFile>& file) {
    return file ? "It opens." : toQt(file.error().english());
}

QString sampleFile(const QString& name) {
    return MANCALA_SOURCE_DIR "/tests/data/records/" + name;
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
        const Result<GameFile> file = openBytes(bytes);
        QCOMPARE(toQtList(firstOf(file).mainLine()).join(' '), "F f B d");
        QCOMPARE(toQt(firstOf(file).tag("Event")), "Soirée “awalé”");
        QCOMPARE(toQt(file->assumedEncoding), bytes.contains('\x93') ? "Windows-1252" : "");
    }

    void aCodePageIsGuessedAndNamed() {
        const Result<GameFile> russian = openBytes("[Site \"\xc0\xeb\xec\xe0\xf2\xfb\"]\n1. 76 98");
        QCOMPARE(toQt(firstOf(russian).tag("Site")), "Алматы");
        QCOMPARE(toQt(russian->assumedEncoding), "Windows-1251");
        const Result<GameFile> turkish = openGameFile(sampleFile("turkish-cp1254.ogn"));
        QCOMPARE(toQt(firstOf(turkish).tag("South")), "Şükrü Çağlı");
        QCOMPARE(toQt(turkish->assumedEncoding), "Windows-1254");
    }

    void aWrongGuessIsPutRightByNamingTheEncoding() {
        const QString path = sampleFile("kazakh-kz1048.ogn");
        const Result<GameFile> guessed = openGameFile(path);
        QVERIFY(!guessed->assumedEncoding.empty());
        const std::vector<Spelling> offered =
            spellingsOf(guessed->excerpt, guessed->assumedEncoding);
        QCOMPARE(offered.front().text, firstOf(guessed).tag("South"));
        QCOMPARE(toQt(std::ranges::find(offered, "KZ-1048", &Spelling::encoding)->text),
                 "Әлия Қасым");
        for (const char* name : {"KZ-1048", "kz1048", "RK1048"}) {
            const Result<GameFile> named = openGameFile(path, name);
            QCOMPARE(toQt(firstOf(named).tag("South")), "Әлия Қасым");
            QVERIFY(named->assumedEncoding.empty());
        }
        QVERIFY(refusalOf(openGameFile(path, "UTF-8")).startsWith("It is not in UTF-8"));
        QVERIFY(refusalOf(openGameFile(path, "Kazakh")).startsWith("There is no encoding"));
    }

    /// Each has too few letters for its alphabet to be told.
    void movesReadTheSameWhateverIsGuessed_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("last");
        const QByteArray toguz =
            "1. 21(10) 98 2. 34(20) 91 3. 81 91 4. 34 34(14) 5. 68(32) 34 6. 24 47 7. 23 58";
        QTest::newRow("a Cyrillic cross") << toguz + "\xf5" << "58x";
        QTest::newRow("a capital one") << "[South \"\xdf.\"]\n" + toguz +
                                              "\xd5 1\x96"
                                              "0"
                                       << "58x";
        QTest::newRow("guillemets") << QByteArray("[South \xab\xcb\xe8\xbb]\n1.\xa0"
                                                  "76 98")
                                    << "98";
        QTest::newRow("halves") << QByteArray("[Variant \x93Oware\x94]\n1. F 1\x85 f \xbd-\xbd")
                                << "f";
    }
    void movesReadTheSameWhateverIsGuessed() {
        QFETCH(const QByteArray, bytes);
        QTEST(toQt(firstOf(openBytes(bytes)).mainLine().back()), "last");
        for (const char* page : {"Windows-1250", "Windows-1252", "Windows-1254"}) {
            QTEST(toQt(firstOf(openBytes(bytes, page)).mainLine().back()), "last");
        }
    }

    void filesInTwoEncodingsMayBeJoined() {
        const Result<GameFile> file = openBytes("[South \"Ɔsei\"]\n[Event \"Soir\xe9"
                                                "e awal\xe9\"]\n1. F");
        QCOMPARE(toQt(firstOf(file).tag("South") + firstOf(file).tag("Event")), "ƆseiSoirée awalé");
    }

    void whatIsNoGameFileIsNamedForWhatItIs_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char* name, const QByteArray& bytes, const char* kind) {
            QTest::newRow(name) << bytes << name << kind;
        };
        const QString data = MANCALA_SOURCE_DIR "/tests/data/";
        row("journal.ogn", samples::bytesOf(data + "arena/version-1.jsonl"), "journal");
        row("store.ogn", samples::bytesOf(data + "store/version-2.sqlite"), "SQLite");
        row("object.txt", "\xef\xbb\xbf{\n  \"moves\": \"1. F f\"\n}", "JSON");
        row("objects.txt", R"([{"moves": ["F", "f"]}])", "JSON");
        row("strings.txt", R"(["F", "f"])", "JSON");
        row("numbers.txt", "[1, 2, 3]", "JSON");
        row("words.txt", "[true, null]", "JSON");
        row("lines.txt", "{\"a\": 1}\n{\"a\": 2}\n", "JSON");
        row("empty.json", "{}", "JSON");
        row("letter.ogn", R"({\rtf1\ansi 1. F f 2. B d})", "RTF");
        row("results.csv", "index,first,second\n0,random,greedy\n", "CSV");
        row("page.txt", "<!DOCTYPE html>\n<html><body>Mancala</body></html>", "HTML");
        row("unknown.ogn", QByteArray("\1\2\3\0 and so on, as some program saves it", 40),
            "not a text file");
        row("empty.ogn", "", "There is no game in it.");
    }
    void whatIsNoGameFileIsNamedForWhatItIs() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, name);
        QFETCH(const QString, kind);
        const QString refusal = refusalOf(openBytes(bytes, {}, name));
        QVERIFY2(refusal.contains(kind), qPrintable(refusal));
    }

    void aGameThatOnlyBeginsLikeJsonOpens() {
        for (const QByteArray title :
             {"[2024-05-01]", "[1] Ama - Kofi", "{\"The Immortal\": a game}", "{}"}) {
            QCOMPARE(firstOf(openBytes(title + "\n1. F f")).mainLine().size(), 2U);
        }
    }

    void whatCannotBeReadIsRefusedWithTheCause() {
        const QTemporaryDir folder;
        QVERIFY(refusalOf(openGameFile(folder.path())).contains("folder"));
        QVERIFY(refusalOf(openGameFile(folder.filePath("none"))).contains("cannot be read"));
        QFile large(folder.filePath("large"));
        QVERIFY(large.open(QIODevice::WriteOnly) && large.resize(65 << 20));
        QVERIFY(refusalOf(openGameFile(large.fileName())).contains("64 MB"));
    }

    void aDocumentSavesItsEditsAndAllItsOtherGames() {
        const FiledGames games = *FiledGames::index("1. F f\n\n1. A A\n\n1. B b");
        GameDocument document(games, 0, games.game(0));
        document.record()->setTag("Event", "Club");
        document.markEdited();
        document.select(2);
        const QTemporaryDir folder;
        const QString path = folder.filePath("out.ogn");
        QVERIFY(!document.save(path, {}));
        const QByteArray saved =
            "[Variant \"Oware Abapa\"]\n[Event \"Club\"]\n\n1. F f *\n\n1. A A\n\n"
            "[Variant \"Oware Abapa\"]\n\n1. B b *\n";
        QCOMPARE(samples::bytesOf(path), saved);

        const std::atomic<bool> stopped = true;
        document.record()->setTag("Event", "Another");
        QVERIFY(document.save(path, {}, {.cancelled = &stopped}));
        QCOMPARE(samples::bytesOf(path), saved);
    }

    void aFileIsNotReplacedByOneTooLongToOpen() {
        QByteArray text = "1. F";
        for (int sibling = 0; sibling < 60'000;
             ++sibling) { // each gains a number when it is written
            text += " (A)";
        }
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.ogn");
        samples::writeBytes(path, text);
        const FiledGames games = openGameFile(path)->games;
        QVERIFY(toQt(GameDocument(games, 0, games.game(0)).save(path, path).value().english())
                    .contains("too long to open again"));
        QCOMPARE(samples::bytesOf(path), text);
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
                openGameFile(folder.filePath(expected["file"].toString()))->games.game(0);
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
