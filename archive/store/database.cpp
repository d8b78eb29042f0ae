#include "archive/store/database.h"

#include <QSqlDatabase>
#include <QSqlError>

#include <atomic>

namespace mancala {
namespace {

/// SQLite's primary result codes. Qt passes them on as text, and has no header for them.
enum SqliteCode : std::uint8_t {
    SqlError = 1,
    Busy = 5,
    Locked = 6,
    NoMem = 7,
    IoError = 10,
    Corrupt = 11,
    Full = 13,
    Constraint = 19,
    Mismatch = 20,
    NotADatabase = 26,
};

Fault faultOf(const QSqlError& error) {
    constexpr int primaryCodeMask = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCodeMask) {
    case Corrupt:
    case NotADatabase:
    // Our statements are fixed, so a file that rejects one does not hold our tables.
    case SqlError:
    case Constraint:
    case Mismatch:
        return Fault::Damaged;
    case Busy:
    case Locked:
        return Fault::Busy;
    case NoMem:
        return Fault::NoMemory;
    case Full:
    case IoError: // how SQLite reports a quota or a limit on file size
        return Fault::Full;
    default:
        return Fault::ReadOnly;
    }
}

void throwIfFailed(const QSqlError& error) {
    if (error.isValid()) {
        throw DatabaseError(faultOf(error), error.text());
    }
}

QString newConnectionName() {
    static std::atomic<quint64> count = 0;
    return QString("mancala-store-%1").arg(++count);
}

QSqlError openConnection(const QString& name, const QString& path, const QString& options) {
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", name);
    connection.setDatabaseName(path);
    connection.setConnectOptions(options);
    return connection.open() ? QSqlError() : connection.lastError();
}

/// Qt binds a default-constructed string as NULL; here it is only ever empty text.
QVariant bindable(const QVariant& value) {
    const bool isNullText = value.typeId() == QMetaType::QString && value.toString().isNull();
    return isNullText ? QVariant(QString("")) : value;
}

QSqlQuery executed(const QString& connection, const QString& sql, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(connection, false));
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values) {
            query.addBindValue(bindable(value));
        }
        query.exec();
    }
    throwIfFailed(query.lastError());
    return query;
}

} // namespace

Database::Database(const QString& path, Access access, std::chrono::milliseconds patience)
    : m_connection(newConnectionName()) {
    if (!QSqlDatabase::isDriverAvailable("QSQLITE")) {
        throw DatabaseError(Fault::NoDriver, "QSQLITE is not installed");
    }
    QString options = QString("QSQLITE_BUSY_TIMEOUT=%1").arg(patience.count());
    if (access == Access::Read) {
        options += ";QSQLITE_OPEN_READONLY";
    }
    const QSqlError error = openConnection(m_connection, path, options);
    if (error.isValid()) {
        QSqlDatabase::removeDatabase(m_connection);
    }
    throwIfFailed(error);
}

Database::~Database() {
    QSqlDatabase::removeDatabase(m_connection);
}

QList<QSqlRecord> Database::run(const QString& sql, const QVariantList& values) {
    QList<QSqlRecord> rows;
    forEach(sql, values, [&](const QSqlRecord& row) { rows.append(row); });
    return rows;
}

void Database::forEach(const QString& sql, const QVariantList& values,
                       const std::function<void(const QSqlRecord&)>& visit) {
    scan(sql, values, [&](const QSqlQuery& row) { visit(row.record()); });
}

void Database::scan(const QString& sql, const QVariantList& values,
                    const std::function<void(const QSqlQuery&)>& visit) {
    QSqlQuery query = executed(m_connection, sql, values);
    while (query.isActive() && query.next()) {
        visit(query);
    }
    throwIfFailed(query.lastError());
}

bool Database::insert(const QString& verb, const QString& table, const QStringList& columns,
                      const QVariantList& values) {
    const QString sql =
        QString("%1 INTO %2 (%3) VALUES (%4)")
            .arg(verb, table, columns.join(','), QStringList(values.size(), "?").join(','));
    return executed(m_connection, sql, values).numRowsAffected() > 0;
}

QVariant Database::value(const QString& sql, const QVariantList& values) {
    return run(sql, values).value(0).value(0);
}

QStringList Database::tables() {
    QStringList names;
    for (const QSqlRecord& table : run("SELECT name FROM sqlite_master WHERE type = 'table'")) {
        names.append(table.value(0).toString());
    }
    return names;
}

void Database::checkIntegrity() {
    const QString finding = value("PRAGMA integrity_check(1)").toString();
    if (finding != "ok") {
        throw DatabaseError(Fault::Damaged, finding);
    }
}

Statement::Statement(Database& database, const QString& sql)
    : m_query(QSqlDatabase::database(database.m_connection, false)) {
    m_query.prepare(sql);
    throwIfFailed(m_query.lastError());
}

qint64 Statement::run(const QVariantList& values) {
    for (int place = 0; place < values.size(); ++place) {
        m_query.bindValue(place, bindable(values[place]));
    }
    m_query.exec();
    throwIfFailed(m_query.lastError());
    return m_query.lastInsertId().toLongLong();
}

Transaction::Transaction(Database& database, Access access) : m_database(database) {
    // A writer locks at once: SQLite does not wait when a reader later asks to write.
    m_database.run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

Transaction::~Transaction() {
    if (m_committed) {
        return;
    }
    try {
        m_database.run("ROLLBACK");
    } catch (const DatabaseError&) {
        return; // after some errors SQLite has rolled back already
    }
}

void Transaction::commit() {
    m_database.run("COMMIT");
    m_committed = true;
}

} // namespace mancala
