#include "archive/store/collection_file.h"

#include "archive/store/notices.h"
#include "archive/store/schema.h"

#include <QDateTime>
#include <QDir>

namespace mancala {
namespace {

constexpr std::chrono::seconds collectionPatience{5};

/// A step here needs one in the store's schema too, since a backup has only that version.
Schema collectionSchema() {
    return {{R"(CREATE TABLE collected_games (
    id          INTEGER PRIMARY KEY,
    revision    INTEGER NOT NULL,
    shelf       INTEGER NOT NULL,
    sets        TEXT NOT NULL,
    reviewed    INTEGER NOT NULL,
    own_id      TEXT NOT NULL,
    own_side    TEXT NOT NULL,
    game        TEXT NOT NULL,
    rules       TEXT NOT NULL,
    south       TEXT NOT NULL,
    north       TEXT NOT NULL,
    event       TEXT NOT NULL,
    date        TEXT NOT NULL,
    score       TEXT NOT NULL,
    result      INTEGER NOT NULL,
    identity    INTEGER NOT NULL,
    annotation  INTEGER NOT NULL,
    moves       BLOB,
    positions   BLOB
))",
             "CREATE INDEX collected_games_by_revision ON collected_games (revision)",
             "CREATE INDEX collected_games_by_own_id ON collected_games (own_id)",
             "CREATE TABLE collected_texts (id INTEGER PRIMARY KEY, text TEXT, review TEXT)",
             R"(CREATE TABLE repertoire (
    id          INTEGER PRIMARY KEY,
    side        TEXT NOT NULL,
    text        TEXT NOT NULL,
    UNIQUE (side, text)
))",
             "CREATE TABLE epoch AS SELECT random() AS value"}};
}

QStringList backedUpTables() {
    return {"collected_games", "collected_texts", "repertoire"};
}

void copyTable(const QString& table, Database& from, Database& to) {
    const qsizetype columns = to.run("SELECT name FROM pragma_table_info(?)", {table}).size();
    Statement insert(
        to, QString("INSERT INTO %1 VALUES (%2)").arg(table, QStringList(columns, "?").join(',')));
    from.forEach("SELECT * FROM " + table, {}, [&](const QSqlRecord& row) {
        QVariantList values;
        for (int column = 0; column < columns; ++column) {
            values.append(row.value(column));
        }
        insert.run(values);
    });
}

/// False if it met damage, and stopped there.
bool tolerating(const std::function<void()>& reading) {
    try {
        reading();
        return true;
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Damaged) {
            throw;
        }
        return false;
    }
}

} // namespace

CollectionFile::CollectionFile(const QString& folder, RepairHandler onRepair)
    : m_path(QDir(folder).absoluteFilePath("collection.sqlite")), m_onRepair(std::move(onRepair)) {}

void CollectionFile::transact(Access access, const Work& work) {
    if (!tolerating([&] { attempt(access, work); })) {
        repair();
        attempt(access, work);
    }
}

void CollectionFile::attempt(Access access, const Work& work) {
    const bool isAbsent = access == Access::Read && !QFile::exists(m_path);
    QFileInfo(m_path).dir().mkpath("."); // a failure shows when the file is opened
    Database database(isAbsent ? Database::inMemory : m_path, Access::Write, collectionPatience);
    migrate(database, collectionSchema());
    Transaction transaction(database, access);
    work(database);
    transaction.commit();
}

void CollectionFile::repair() {
    const QString kept = QFileInfo(m_path).dir().filePath(
        QDateTime::currentDateTime().toString("'collection-damaged-'yyyyMMdd-HHmmsszzz'.sqlite'"));
    if (!QFile::rename(m_path, kept)) {
        throw DatabaseError(Fault::ReadOnly, "cannot set the damaged file aside");
    }
    QFile::rename(m_path + "-journal", kept + "-journal");
    int saved = 0;
    attempt(Access::Write, [&](Database& fresh) {
        for (const QString& table : backedUpTables()) {
            tolerating([&] {
                Database damaged(kept, Access::Read);
                copyTable(table, damaged, fresh);
            });
        }
        fresh.run("DELETE FROM collected_games WHERE id NOT IN (SELECT id FROM collected_texts)");
        saved = fresh.value("SELECT count(*) FROM collected_games").toInt();
    });
    m_onRepair(StoreNotices::collectionRepair(kept, saved));
}

void CollectionFile::copyInto(Database& backup) {
    if (!QFile::exists(m_path)) {
        return;
    }
    transact(Access::Read, [&](Database& file) { // which holds off writers until the copy is whole
        file.checkIntegrity();
        backup.run("ATTACH ? AS collection", {m_path});
        for (const QString& table : backedUpTables()) {
            backup.run(QString("CREATE TABLE main.%1 AS SELECT * FROM collection.%1").arg(table));
        }
        backup.run("DETACH collection");
    });
}

bool CollectionFile::restoreFrom(const QString& backup, const std::function<void()>& alongside) {
    Database source(backup, Access::Read);
    QStringList tables = backedUpTables();
    const auto findTables = [&] {
        tables.removeIf(
            [held = source.tables()](const QString& one) { return !held.contains(one); });
    };
    const auto replace = [&](Database& file) {
        for (const QString& table : backedUpTables()) {
            file.run("DELETE FROM " + table);
        }
        for (const QString& table : std::as_const(tables)) {
            copyTable(table, source, file);
        }
        file.run("UPDATE epoch SET value = random()");
        alongside();
    };
    const bool isListed = tolerating(findTables);
    const bool isNeeded = !tables.isEmpty() || QFile::exists(m_path);
    if (isListed && isNeeded && tolerating([&] { attempt(Access::Write, replace); })) {
        return true;
    }
    alongside();
    return !isNeeded || (!isListed && !QFile::exists(m_path));
}

} // namespace mancala
