#include "archive/collection/practice.h"
#include "tests/archive/collection/sample_collection.h"
#include "tests/archive/store/restrictions.h"
#include "tests/suite.h"

namespace collection_file_test {

using namespace mancala;
using namespace mancala::samples;
using namespace mancala::test;

namespace {

std::optional<Fault> faultOf(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const DatabaseError& error) {
        return error.fault();
    }
}

} // namespace

class CollectionFileTest : public QObject {
    Q_OBJECT

private slots:
    void aBackupHoldsAllOfIt() {
        Club club;
        club.add(clubFile, "Club");
        club.collection.keepReview(1, "[]");
        club.collection.shelve({2}, Shelf::Bin);
        addToRepertoire(club.collection, only("1. F"), 1, Side::South);
        const QString backup = club.directory.filePath("backup");
        QVERIFY(club.open().backUp(backup).succeeded);

        Club other;
        other.add("[South \"Efua\"] 1. C");
        QCOMPARE(other.found(), "Efua");
        QVERIFY(other.open().restore(backup).succeeded);
        QCOMPARE(other.found({.set = "Club"}), "Yaw Amá");
        QCOMPARE(other.found({.shelf = Shelf::Bin}), "Kofi");
        QCOMPARE(other.collection.read(1).text, club.collection.read(1).text);
        QCOMPARE(other.collection.read(1).review, "[]");
        QCOMPARE(repertoireOf(other.collection).size(), 1);

        const QString safety =
            QDir(other.directory.path()).entryInfoList({"scores-before*"}).at(0).filePath();
        QVERIFY(other.open().restore(safety).succeeded);
        QCOMPARE(other.found(), "Efua");
        QCOMPARE(other.notices, QStringList());
    }

    void aBackupWithNoReadableCollectionLeavesThisOne() {
        Club club;
        club.add(clubFile);
        club.open().finish(win("a"));
        const QString backup = club.directory.filePath("backup");
        QVERIFY(club.open().backUp(backup).succeeded);
        QVERIFY(writeBytes(backup, bytesOf(backup).replace(0, 16, QByteArray(16, 'x'))));
        club.add("[South \"Efua\"] 1. C");
        const Store::Account account = club.open().restore(backup);
        QVERIFY2(account.succeeded && account.text.contains("yours is as it was"),
                 qPrintable(account.text));
        QCOMPARE(club.found(), "Amá Kofi Yaw Efua");
    }

    void aDamagedFileIsKeptAside() {
        Club club;
        club.add(clubFile);
        const QByteArray damaged =
            bytesOf(club.collection.file().path()).replace(0, 16, QByteArray(16, 'x'));
        QVERIFY(writeBytes(club.collection.file().path(), damaged));
        QCOMPARE(club.add("[South \"Efua\"] 1. C").added, 1);
        QCOMPARE(club.found(), "Efua");
        QVERIFY(club.notices.size() == 1 && club.notices[0].contains("was damaged"));
        QCOMPARE(bytesOf(QDir(club.directory.path())
                             .entryInfoList({"collection-damaged*"})
                             .at(0)
                             .filePath()),
                 damaged);
    }

    void aNewerFileIsLeftAsItIs() {
        Club club;
        club.add(clubFile);
        Database(club.collection.file().path()).run("PRAGMA user_version = 99");
        const QByteArray before = bytesOf(club.collection.file().path());
        QCOMPARE(faultOf([&] { club.add("1. C"); }), Fault::Newer);
        QCOMPARE(bytesOf(club.collection.file().path()), before);
    }

    void aFullDiskChangesNothing() {
        Club club;
        club.add(clubFile);
        {
            const FullDisk full(QFileInfo(club.collection.file().path()).size());
            QCOMPARE(faultOf([&] { club.add("1. C {" + std::string(50'000, 'x') + '}'); }),
                     Fault::Full);
        }
        QCOMPARE(club.found(), "Amá Kofi Yaw");
        QCOMPARE(club.notices, QStringList());
    }

    void aLargeStoreIsCheckedAfterItHasBeenRead() {
        Folder folder;
        folder.open().finish(win("a"));
        QByteArray bytes = bytesOf(folder.file);
        constexpr int freePagesOffset = 39;
        bytes[freePagesOffset] = 7; // which no query reads
        QVERIFY(writeBytes(folder.file, bytes));
        Store store = folder.open({.largestCheckedFirst = 0});
        QCOMPARE(store.standings().gamesFinished, 1);
        QCOMPARE(folder.notices, QStringList());
        QVERIFY(store.finishOpening());
        QCOMPARE(folder.notices.size(), 1);
        QCOMPARE(store.standings().gamesFinished, 1);
    }
};

const mancala::test::Suite suite("collection_file_test",
                                 mancala::test::runTest<CollectionFileTest>);

} // namespace collection_file_test

#include "collection_file_test.moc"
