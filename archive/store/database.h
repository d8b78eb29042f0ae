#pragma once

#include <QSqlQuery>
#include <QSqlRecord>
#include <QVariant>

#include <chrono>
#include <exception>
#include <functional>

namespace mancala {

/// Why a database could not be used. Each cause has its own notice for the player.
enum class Fault : std::uint8_t {
    Damaged,
    Newer,
    UpgradeFailed,
    Full,
    ReadOnly,
    Busy,
    NoMemory,
    NoDriver
};

/// Thrown so that transactions roll back as the stack unwinds. It never leaves its thread.
class DatabaseError : public std::exception {
public:
    DatabaseError(Fault fault, const QString& detail) : m_fault(fault), m_detail(detail.toUtf8()) {}

    Fault fault() const { return m_fault; }
    const char* what() const noexcept override { return m_detail.constData(); }

private:
    Fault m_fault;
    QByteArray m_detail;
};

enum class Access : std::uint8_t { Read, Write };

/// One SQLite connection, for the thread that opened it.
class Database {
public:
    static constexpr auto inMemory = ":memory:";

    /// `patience` is how long a statement waits for another program's lock.
    explicit Database(const QString& path, Access access = Access::Write,
                      std::chrono::milliseconds patience = {});
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Runs one statement with `values` bound to its placeholders, and returns all its rows.
    QList<QSqlRecord> run(const QString& sql, const QVariantList& values = {});
    /// The same a row at a time, for more rows than should be in memory together.
    void forEach(const QString& sql, const QVariantList& values,
                 const std::function<void(const QSqlRecord&)>& visit);
    /// The same with no record made of each row, which would take most of the time.
    void scan(const QString& sql, const QVariantList& values,
              const std::function<void(const QSqlQuery&)>& visit);
    /// `verb` is INSERT or a variant of it. False if the row was ignored. Names are never escaped.
    bool insert(const QString& verb, const QString& table, const QStringList& columns,
                const QVariantList& values);
    /// The first column of the first row; invalid when there is no row.
    QVariant value(const QString& sql, const QVariantList& values = {});
    QStringList tables();
    void checkIntegrity();

private:
    friend class Statement;

    QString m_connection;
};

/// A statement that is prepared once, for many rows.
class Statement {
public:
    Statement(Database& database, const QString& sql);

    /// Returns the id of the row that it inserted, if it did.
    qint64 run(const QVariantList& values);

private:
    QSqlQuery m_query;
};

/// Rolls back unless it has been committed.
class Transaction {
public:
    Transaction(Database& database, Access access);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    void commit();

private:
    Database& m_database;
    bool m_committed = false;
};

} // namespace mancala
