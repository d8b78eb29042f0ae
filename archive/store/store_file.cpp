#include "archive/store/store_file.h"

#include "archive/store/backup.h"
#include "archive/store/columns.h"
#include "archive/whole_file.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QtEndian>

#include <mutex>
#include <thread>

namespace mancala {
namespace {

// The header of an SQLite file: its size, and where the version lies in it, in bytes.
constexpr qsizetype headerSize = 100;
constexpr qsizetype userVersionOffset = 60;

/// On POSIX, closing a file drops every lock that the process holds on it. Reading the header must
/// therefore not overlap a transaction on another thread.
std::unique_lock<std::mutex> excludeOtherThreads() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

/// Before an upgrade, so that a damaged file is set aside as it was found. Throws for a bad row.
void checkRows(Database& database) {
    database.forEach("SELECT * FROM games_in_progress", {}, columns::savedGameIn);
    database.forEach("SELECT * FROM finished_games", {}, columns::finishedGameIn);
    database.forEach("SELECT * FROM streaks", {}, columns::streakIn);
    database.forEach("SELECT * FROM tallies", {}, columns::tallyIn);
}

} // namespace

StoreFile::StoreFile(const QString& folder, StoreOptions options, RepairHandler onRepair)
    : m_folder(QDir(folder).absolutePath()),
      m_path(QDir(m_folder).filePath("scores.sqlite")),
      m_options(std::move(options)),
      m_onRepair(std::move(onRepair)),
      m_checkPutOff(QFileInfo(m_path).size() > m_options.largestCheckedFirst) {}

void StoreFile::transact(Access access, const Work& work) {
    try {
        retryWhileLocked([&] { attemptOrRepair(access, work); });
        m_lastFault.reset();
    } catch (const DatabaseError& error) {
        m_lastFault = error.fault();
        throw;
    }
}

void StoreFile::attemptOrRepair(Access access, const Work& work) {
    if (succeedsUndamaged(access, work)) {
        return;
    }
    // Two copies may meet the same damage. The second must not replace the first's repair.
    QLockFile lock(m_path + ".lock");
    if (!lock.tryLock(static_cast<int>(oneWait().count()))) {
        throw DatabaseError(lock.error() == QLockFile::LockFailedError ? Fault::Busy
                                                                       : Fault::Damaged,
                            "cannot lock the folder");
    }
    if (!succeedsUndamaged(access, work)) {
        repair();
        attempt(access, work);
    }
}

std::unique_ptr<Database> StoreFile::copyToMemory() const {
    std::unique_ptr<Database> copy;
    retryWhileLocked([&] {
        const auto exclusion = excludeOtherThreads();
        copy = isDamaged() ? salvageFrom(bytes()).contents : copySoundFile();
    });
    return copy;
}

std::unique_ptr<Database> StoreFile::copySoundFile() const {
    checkHeader();
    if (!QFile::exists(m_path)) {
        throw DatabaseError(Fault::ReadOnly, "there is no file to copy");
    }
    Database file(m_path, Access::Read, oneWait());
    const Transaction reading(file, Access::Read); // holds off writers until the copy is whole
    const qsizetype version = knownVersion(file, m_options.schema);

    std::unique_ptr<Database> memory = emptyStoreInMemory(m_options.schema.first(version));
    const QStringList tables = memory->tables();
    memory->run("ATTACH ? AS file", {m_path});
    for (const QString& table : tables) {
        // The names come from our own schema, never from the file.
        memory->run(QString("REPLACE INTO main.%1 SELECT * FROM file.%1").arg(table));
    }
    memory->run("DETACH file");
    migrate(*memory, m_options.schema);
    return memory;
}

void StoreFile::attempt(Access access, const Work& work) {
    const auto exclusion = excludeOtherThreads();
    QDir().mkpath(m_folder); // a failure shows when the file is opened
    checkHeader();
    Database database(m_path, Access::Write, oneWait());
    database.run("PRAGMA synchronous = EXTRA");
    database.run("PRAGMA secure_delete = ON"); // or a salvage might bring deleted rows back
    const bool mayWait = m_checkPutOff && access == Access::Read &&
                         knownVersion(database, m_options.schema) == m_options.schema.size();
    if (!m_integrityChecked && !mayWait) {
        database.checkIntegrity();
        m_integrityChecked = true;
    }
    if (const qsizetype version = knownVersion(database, m_options.schema);
        version > 0 && version < m_options.schema.size()) {
        checkRows(database);
    }
    migrate(database, m_options.schema);

    Transaction transaction(database, access);
    knownVersion(database, m_options.schema); // a newer copy may have upgraded the file just now
    work(database);
    transaction.commit();
}

bool StoreFile::succeedsUndamaged(Access access, const Work& work) {
    try {
        attempt(access, work);
        return true;
    } catch (const DatabaseError& error) {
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
        field(userVersionOffset) > m_options.schema.size()) {
        throw DatabaseError(Fault::Newer, "the header names a later schema");
    }
    if (QFile::exists(m_path + "-wal")) {
        // A later version may keep a write-ahead log, with its version number still in there.
        Database reader(m_path, Access::Read, oneWait());
        knownVersion(reader, m_options.schema);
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

QByteArray StoreFile::bytes() const {
    QFile file(m_path);
    QByteArray all = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    if (all.size() != file.size()) {
        throw DatabaseError(Fault::Damaged, file.errorString());
    }
    return all;
}

Salvage StoreFile::salvageFrom(QByteArray damaged) const {
    QBuffer buffer(&damaged);
    buffer.open(QIODevice::ReadOnly);
    return salvage(buffer, m_options.schema);
}

/// The damaged file stays in place until both its copy and its replacement are on disk.
void StoreFile::repair() {
    const auto exclusion = excludeOtherThreads();
    const QByteArray damaged = bytes();
    const Salvage saved = salvageFrom(damaged);
    const QString kept = unusedPath("scores-damaged");
    WholeFile replacement(m_path);
    try {
        if (!replacement.write(backup::bytesOf(*saved.contents)) || saveWhole(kept, damaged)) {
            throw DatabaseError(Fault::Damaged, "no room for the repair");
        }
        if (bytes() != damaged) {
            throw DatabaseError(Fault::Busy, "another copy has written to the damaged file");
        }
        // The journals go too: SQLite would play them into the replacement.
        for (const char* suffix : {"-journal", "-wal", "-shm"}) {
            if (QFile::exists(m_path + suffix) && !QDir().rename(m_path + suffix, kept + suffix)) {
                throw DatabaseError(Fault::Damaged, "cannot rename " + m_path + suffix);
            }
        }
        if (replacement.commit()) {
            throw DatabaseError(Fault::Damaged, "cannot replace " + m_path);
        }
    } catch (const DatabaseError& error) {
        QFile::remove(kept);
        throw DatabaseError(error.fault() == Fault::Busy ? Fault::Busy : Fault::Damaged,
                            error.what());
    }
    m_onRepair(kept, saved.counts);
}

/// SQLite's own wait cannot be cut short, so it is made of many brief ones.
void StoreFile::retryWhileLocked(const std::function<void()>& action) const {
    const auto start = std::chrono::steady_clock::now();
    while (true) {
        try {
            action();
            return;
        } catch (const DatabaseError& error) {
            if (error.fault() != Fault::Busy ||
                std::chrono::steady_clock::now() - start >= patience()) {
                throw;
            }
        } catch (const std::bad_alloc& error) {
            throw DatabaseError(Fault::NoMemory, error.what());
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

/// A lock that has outlasted one full wait must not hold up every later request as long.
std::chrono::milliseconds StoreFile::patience() const {
    constexpr int laterWaitDivisor = 30;
    constexpr std::chrono::milliseconds onQuitting(250);
    const bool waitedInVain = m_lastFault == Fault::Busy;
    if (m_options.quitting && *m_options.quitting) {
        return waitedInVain ? std::chrono::milliseconds()
                            : std::min(m_options.patience, onQuitting);
    }
    return waitedInVain ? m_options.patience / laterWaitDivisor : m_options.patience;
}

std::chrono::milliseconds StoreFile::oneWait() const {
    return std::min(patience(), std::chrono::milliseconds(100));
}

} // namespace mancala
