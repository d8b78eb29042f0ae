#include "archive/store/backup.h"

#include "archive/store/ledger.h"
#include "archive/store/store_file.h"

#include <QFile>
#include <QTemporaryDir>

namespace mancala::backup {

QByteArray bytesOf(Database& store) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        throw DatabaseError(Fault::ReadOnly, scratch.errorString());
    }
    QFile copy(scratch.filePath("copy.sqlite"));
    store.run("VACUUM INTO ?", {copy.fileName()});
    QByteArray bytes = copy.open(QIODevice::ReadOnly) ? copy.readAll() : QByteArray();
    if (bytes.size() != copy.size()) {
        throw DatabaseError(Fault::ReadOnly, copy.errorString());
    }
    return bytes;
}

std::unique_ptr<Database> read(const QString& path, const Schema& schema) {
    const QTemporaryDir scratch;
    const StoreFile copy(scratch.path(), schema, {}, {});
    if (QFile original(path); !scratch.isValid() || !original.copy(copy.path())) {
        throw DatabaseError(Fault::ReadOnly, original.errorString());
    }
    std::unique_ptr<Database> contents = copy.copyToMemory();
    Database file(copy.path(), Access::Read);
    if (knownVersion(file, schema) == 0) {
        throw DatabaseError(Fault::Damaged, "the backup is empty");
    }
    file.checkIntegrity();
    ledger::standings(*contents);
    ledger::findGames(*contents, {}); // which reads every game
    return contents;
}

void replaceContents(Database& store, Database& source) {
    // The names come from our own schema, never from a file.
    for (const QString& name : source.tables()) {
        store.run("DELETE FROM " + name);
        for (const QSqlRecord& row : source.run("SELECT * FROM " + name)) {
            QVariantList values;
            for (int column = 0; column < row.count(); ++column) {
                values.append(row.value(column));
            }
            store.run(QString("INSERT INTO %1 VALUES (%2)")
                          .arg(name, QStringList(row.count(), "?").join(',')),
                      values);
        }
    }
}

} // namespace mancala::backup
