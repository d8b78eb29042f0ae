#include "archive/store/store_file.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QtEndian>

#include <mutex>

namespace mancala {
namespace {

// The header of an SQLite file: its size, and where the two pragmas lie in it, in bytes.
constexpr qsizetype headerSize = 100;
constexpr qsizetype userVersionOffset = 60;
constexpr qsizetype applicationIdOffset = 68;

/// On POSIX, closing a file drops every lock that the process holds on it. Reading the header must
/// therefore not overlap a transaction on another thread.
std::unique_lock<std::mutex> excludeOtherThreads() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

} // namespace

StoreFile::StoreFile(const QString& folder, Schema schema, std::chrono::milliseconds patience,
                     SetAsideHandler onSetAside)
    : m_folder(QDir(folder).absolutePath()),
      m_path(QDir(m_folder).filePath("scores.sqlite")),
      m_schema(std::move(schema)),
      m_patience(patience),
      m_onSetAside(std::move(onSetAside)) {}

void StoreFile::transact(Access access, const Work& work) {
    if (succeedsUndamaged(access, work)) {
        return;
    }
    // Two copies may meet the same damage. The second must not set aside the first's fresh file.
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(static_cast<int>(patience().count()))) {
        throw DatabaseError(Fault::Damaged, "cannot lock the folder");
    }
    if (!succeedsUndamaged(access, work)) {
        setAside();
        attempt(access, work);
    }
}

std::unique_ptr<Database> StoreFile::copyToMemory() const {
    const auto exclusion = excludeOtherThreads();
    checkHeader();
    if (!QFile::exists(m_path)) {
        throw DatabaseError(Fault::ReadOnly, "there is no file to copy");
    }
    Database file(m_path, Access::Read, patience());
    const Transaction reading(file, Access::Read); // holds off writers until the copy is whole
    const qsizetype version = knownVersion(file, m_schema);

    auto memory = std::make_unique<Database>(Database::inMemory);
    migrate(*memory, m_schema.first(version));
    const QStringList tables = memory->tables();
    memory->run("ATTACH ? AS file", {m_path});
    for (const QString& table : tables) {
        // The names come from our own schema, never from the file.
        memory->run(QString("REPLACE INTO main.%1 SELECT * FROM file.%1").arg(table));
    }
    memory->run("DETACH file");
    migrate(*memory, m_schema);
    return memory;
}

void StoreFile::attempt(Access access, const Work& work) {
    const auto exclusion = excludeOtherThreads();
    QDir().mkpath(m_folder); // a failure shows when the file is opened
    checkHeader();
    Database database(m_path, Access::Write, patience());
    database.run("PRAGMA synchronous = EXTRA");
    if (!m_integrityChecked) {
        database.checkIntegrity();
        m_integrityChecked = true;
    }
    migrate(database, m_schema);

    Transaction transaction(database, access);
    knownVersion(database, m_schema); // a newer copy may have upgraded the file just now
    work(database);
    transaction.commit();
    m_waitedInVain = false;
}

bool StoreFile::succeedsUndamaged(Access access, const Work& work) {
    try {
        attempt(access, work);
        return true;
    } catch (const DatabaseError& error) {
        m_waitedInVain = error.fault() == Fault::Busy;
        if (error.fault() != Fault::Damaged) {
            throw;
        }
        m_integrityChecked = false;
        return false;
    }
}

/// Done without SQLite, which on opening a file may replay, merge or delete its journals.
void StoreFile::checkHeader() const {
    QFile file(m_path);
    const QByteArray header = file.open(QFile::ReadOnly) ? file.read(headerSize) : QByteArray();
    if (header.isEmpty()) {
        return;
    }
    if (header.size() < headerSize || !header.startsWith("SQLite format 3")) {
        throw DatabaseError(Fault::Damaged, "the file is not a database");
    }
    const auto field = [&](qsizetype offset) {
        return qFromBigEndian<qint32>(header.constData() + offset);
    };
    if (field(applicationIdOffset) == storeApplicationId &&
        field(userVersionOffset) > m_schema.size()) {
        throw DatabaseError(Fault::Newer, "the header names a later schema");
    }
    if (QFile::exists(m_path + "-wal")) {
        // A later version may keep a write-ahead log, with its version number still in there.
        Database reader(m_path, Access::Read, patience());
        knownVersion(reader, m_schema);
    }
}

QString StoreFile::unusedPath(const QString& prefix) const {
    const QDir folder(m_folder);
    const QString stem = prefix + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss");
    QString name = stem + ".sqlite";
    for (int count = 2; !folder.entryList({name + '*'}).isEmpty(); ++count) {
        name = QString("%1-%2.sqlite").arg(stem).arg(count);
    }
    return folder.filePath(name);
}

void StoreFile::setAside() {
    const QString newPath = unusedPath("scores-damaged");
    // The journals go first: SQLite would delete any that it found beside a fresh file.
    for (const char* suffix : {"-journal", "-wal", "-shm", ""}) {
        if (QFile::exists(m_path + suffix) && !QDir().rename(m_path + suffix, newPath + suffix)) {
            throw DatabaseError(Fault::Damaged, "cannot rename " + m_path + suffix);
        }
    }
    m_onSetAside(newPath);
}

/// A lock that has outlasted one full wait must not hold up every later request as long.
std::chrono::milliseconds StoreFile::patience() const {
    constexpr int laterWaitDivisor = 30;
    return m_waitedInVain ? m_patience / laterWaitDivisor : m_patience;
}

} // namespace mancala
