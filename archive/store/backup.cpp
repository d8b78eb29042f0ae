#include "archive/store/backup.h"

#include "archive/store/columns.h"
#include "archive/store/scorekeeping.h"
#include "archive/store/store_file.h"

#include <QFile>
#include <QTemporaryDir>

namespace mancala::backup {
namespace {

/// From a copy, because SQLite may change a file that it opens.
std::unique_ptr<Database> readSound(const QString& path, const Schema& schema) {
    QFile original(path);
    const QTemporaryDir scratch;
    const StoreFile copy(scratch.path(), {schema}, {});
    if (!scratch.isValid() || !original.copy(copy.path()) ||
        QFile(copy.path()).size() != original.size()) {
        throw DatabaseError(Fault::Full, "no room for a working copy");
    }
    std::unique_ptr<Database> contents = copy.copyToMemory();
    Database file(copy.path(), Access::Read);
    if (knownVersion(file, schema) == 0) {
        throw DatabaseError(Fault::Damaged, "the backup is empty");
    }
    file.checkIntegrity();
    scorekeeping::standings(*contents);
    contents->forEach("SELECT * FROM finished_games", {}, columns::finishedGameIn);
    return contents;
}

} // namespace

QByteArray bytesOf(Database& store, CollectionFile* collection) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw DatabaseError(Fault::ReadOnly, scratch.errorString());
    }
    QFile copy(scratch.filePath("copy.sqlite"));
    store.run("VACUUM INTO ?", {copy.fileName()});
    if (collection != nullptr) {
        Database both(copy.fileName());
        collection->copyInto(both);
    }
    QByteArray bytes = copy.open(QIODevice::ReadOnly) ? copy.readAll() : QByteArray();
    if (bytes.size() != copy.size()) {
        throw DatabaseError(Fault::ReadOnly, copy.errorString());
    }
    return bytes;
}

Reading read(const QString& path, const Schema& schema) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw DatabaseError(Fault::ReadOnly, file.errorString());
    }
    try {
        return {readSound(path, schema)};
    } catch (const DatabaseError& error) {
        if (error.fault() != Fault::Damaged) {
            throw;
        }
        Salvage saved = salvage(file, schema);
        if (saved.counts.isEmpty()) {
            throw;
        }
        return {std::move(saved.contents), saved.counts};
    }
}

void replaceContents(Database& store, Database& source) {
    // The names come from our own schema, never from a file.
    for (const QString& table : source.tables()) {
        store.run("DELETE FROM " + table);
        source.forEach("SELECT * FROM " + table, {}, [&](const QSqlRecord& row) {
            QStringList names;
            QVariantList values;
            for (int column = 0; column < row.count(); ++column) {
                names.append(row.fieldName(column));
                values.append(row.isNull(column) ? QVariant() : row.value(column));
            }
            store.insert("INSERT", table, names, values);
        });
    }
}

} // namespace mancala::backup
