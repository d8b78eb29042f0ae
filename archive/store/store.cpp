#include "archive/store/store.h"

#include "archive/qt_text.h"
#include "archive/store/backup.h"
#include "archive/store/notices.h"
#include "archive/store/scorekeeping.h"
#include "archive/whole_file.h"

#include <QDir>
#include <QLoggingCategory>

namespace mancala {
namespace {

Q_LOGGING_CATEGORY(storeLog, "mancala.store", QtWarningMsg)

} // namespace

Store::Store(const QString& folder, StoreListener listener, const StoreOptions& options)
    : m_listener(std::move(listener)),
      m_schema(options.schema),
      m_file(folder, options,
             [this](const QString& keptPath, const SalvageCounts& saved) {
                 m_memory.reset();
                 m_listener.noticeRaised(StoreNotices::repair(keptPath, saved));
             }),
      m_collection(folder, [this](const QString& notice) { m_listener.noticeRaised(notice); }),
      m_backlog(folder, options.spareFolders) {
    for (const QString& damaged : m_backlog.adopt()) {
        m_listener.noticeRaised(StoreNotices::backlogDamaged(damaged));
    }
    inFile(Access::Read, [](Database&) {}); // creates, checks and upgrades the file
    writeBacklog();
    if (!m_file.isCheckPutOff() || !m_backlog.isEmpty()) {
        reloadMemory();
    }
}

bool Store::finishOpening() {
    if (!m_file.isCheckPutOff()) {
        return false;
    }
    m_file.checkNextTime();
    inFile(Access::Read, [](Database&) {});
    reloadMemory();
    return true;
}

void Store::resume(const SavedGame& game) {
    m_lastSeen.insert(game.id, game.moves);
}

void Store::saveProgress(const SavedGame& game) {
    submit({game, takeLastSeen(game.id)});
    resume(game);
}

void Store::discard(const QString& gameId) {
    submit({StoreRequest::Discard{gameId}, takeLastSeen(gameId)});
}

Receipt Store::finish(const FinishedGame& result) {
    const Receipt receipt = submit({result, takeLastSeen(result.game.id)});
    if (m_backlog.isEmpty()) {
        // Only a written result ends the trouble: a nearly full disk takes some moves and not
        // others.
        m_reported.clear();
    }
    return receipt;
}

Standings Store::standings() {
    Standings all;
    read([&](Database& database) { all = scorekeeping::standings(database); });
    return all;
}

QList<SavedGame> Store::unfinishedOn(const BoardKey& board) {
    QList<SavedGame> games;
    const auto work = [&](Database& database) { games = unfinished::on(database, board); };
    // Asked after every move, so a file that has just refused that move is not waited for again.
    if (!m_backlog.isEmpty() || !inFile(Access::Read, work)) {
        inMemory(work);
    }
    return games;
}

FoundGames Store::findGames(const GameFilter& filter) {
    FoundGames found;
    read([&](Database& database) { found = scorekeeping::findGames(database, filter); });
    return found;
}

std::optional<QList<FinishedGame>> Store::nextGames(Cursor& cursor) {
    constexpr int gamesInBatch = 250;
    GameBatch batch;
    const auto work = [&](Database& database) {
        batch = scorekeeping::gamesAfter(database, cursor.filter, cursor.sequence, gamesInBatch);
    };
    // The first batch settles which is read, since the two may number their games differently.
    bool isRead = true;
    if (cursor.sequence == 0) {
        cursor.inMemory = !writeBacklog() || !inFile(Access::Read, work);
        // After a passing fault, an earlier copy may lack games that the player has been shown.
        isRead = !cursor.inMemory || reloadMemory() ||
                 (m_file.lastFault() != Fault::Busy && m_file.lastFault() != Fault::NoMemory);
    } else if (!cursor.inMemory) {
        isRead = inFile(Access::Read, work);
    }
    if (!isRead && m_file.lastFault() == Fault::NoMemory) {
        throw std::bad_alloc();
    }
    if (!isRead || (cursor.inMemory && !inMemory(work))) {
        return std::nullopt;
    }
    cursor.sequence = batch.lastSequence;
    return batch.games;
}

void Store::markStudied(const QString& item) {
    submit({StoreRequest::Studied{item}});
}

void Store::read(const StoreFile::Work& work) {
    if (!writeBacklog() || !inFile(Access::Read, work)) {
        reloadMemory();
        inMemory(work);
    }
}

Store::Account Store::backUp(const QString& path) {
    const QString shown = QDir::toNativeSeparators(path);
    if (isSameFile(path, m_file.path())) {
        return {false,
                tr("%1 is the store itself. Choose another file for the backup.").arg(shown)};
    }
    writeBacklog();
    inFile(Access::Read, &Database::checkIntegrity); // which repairs any damage since opening
    if (m_file.isDamaged() ||
        (!reloadMemory() && (!m_memory || QFileInfo::exists(m_file.path())))) {
        return {false, tr("The store cannot be read, so no backup was made.")};
    }
    try {
        const std::optional<Phrase> trouble =
            saveWhole(path, backup::bytesOf(*m_memory, &m_collection));
        return {!trouble,
                trouble ? translated(*trouble) : tr("Everything is backed up in %1.").arg(shown)};
    } catch (const DatabaseError& error) {
        return {false, tr("%1 cannot be written: %2.").arg(shown, error.what())};
    }
}

Store::Account Store::restore(const QString& path) {
    const QString shown = QDir::toNativeSeparators(path);
    backup::Reading source;
    try {
        source = backup::read(path, m_schema);
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::Full) {
            return {false,
                    tr("The disk is too full to restore %1. Nothing was changed.").arg(shown)};
        }
        if (error.fault() == Fault::ReadOnly || error.fault() == Fault::NoMemory) {
            return {false,
                    tr("%1 cannot be read: %2. Nothing was changed.").arg(shown, error.what())};
        }
        return {
            false,
            error.fault() == Fault::Newer
                ? tr("%1 is from a newer version of Mancala Archive. Nothing was changed.")
                      .arg(shown)
                : tr("%1 is damaged, or is not a backup of Mancala Archive. Nothing was changed.")
                      .arg(shown)};
    }
    const QString kept = m_file.unusedPath("scores-before-restoring");
    if (const Account safety = backUp(kept); !safety.succeeded) {
        return {false, tr("%1 Nothing was changed.").arg(safety.text)};
    }
    const Result<bool, QString> withCollection = replaceWith(*source.contents, path);
    if (!withCollection) {
        return {false, withCollection.error()};
    }
    m_backlog.clear();
    keepBacklog();
    m_lastSeen.clear();
    reloadMemory();
    const QString shownKept = QDir::toNativeSeparators(kept);
    const QString account =
        source.salvaged
            ? tr("The backup is damaged, so only what could be read is restored. %1 What "
                 "was here before is kept in %2.")
                  .arg(StoreNotices::salvaged(*source.salvaged), shownKept)
            : tr("The backup is restored. What was here before is kept in %1.").arg(shownKept);
    return {true,
            *withCollection
                ? account
                : account + u' ' +
                      tr("The backup’s collection could not be read, so yours is as it was.")};
}

/// False if the backup's collection cannot be read, and only the rest is restored.
Result<bool, QString> Store::replaceWith(Database& contents, const QString& backup) {
    bool isReplaced = false;
    try {
        return m_collection.restoreFrom(backup, [&] {
            isReplaced = inFile(Access::Write,
                                [&](Database& file) { backup::replaceContents(file, contents); });
            if (!isReplaced) {
                throw DatabaseError(Fault::ReadOnly, "the scores cannot be written");
            }
        });
    } catch (const DatabaseError& error) {
        if (!isReplaced) {
            return tr("The store cannot be written to. Nothing was changed.");
        }
        m_listener.noticeRaised(StoreNotices::collectionFault(error.fault()));
        return true;
    }
}

bool Store::writeBacklog() {
    while (!m_backlog.isEmpty() && write(m_backlog.requests().front())) {
        m_backlog.removeFirst();
    }
    keepBacklog();
    return m_backlog.isEmpty();
}

Store::Outcome Store::carryOut(Database& database, const StoreRequest& request) {
    const auto& [change, seen] = request;
    if (const auto* game = std::get_if<SavedGame>(&change)) {
        return {.saving = scorekeeping::saveProgress(database, *game, seen)};
    }
    if (const auto* result = std::get_if<FinishedGame>(&change)) {
        return {.receipt = scorekeeping::finish(database, *result, seen)};
    }
    if (const auto* studied = std::get_if<StoreRequest::Studied>(&change)) {
        scorekeeping::markStudied(database, studied->item);
        return {};
    }
    unfinished::discard(database, std::get<StoreRequest::Discard>(change).gameId, seen);
    return {};
}

unfinished::LastSeen Store::takeLastSeen(const QString& gameId) {
    return m_lastSeen.contains(gameId) ? std::optional(m_lastSeen.take(gameId)) : std::nullopt;
}

Receipt Store::submit(const StoreRequest& request) {
    const std::optional<Receipt> written = writeBacklog() ? write(request) : std::nullopt;
    Receipt remembered;
    const auto* result = std::get_if<FinishedGame>(&request.change);
    if (result && !written) {
        remembered.gameId = result->game.id;
        reloadMemory(); // so that the receipt counts what other copies have written
    }
    inMemory([&](Database& memory) { remembered = carryOut(memory, request).receipt; });
    if (!written) {
        m_backlog.add(request);
        keepBacklog();
    }
    return written.value_or(remembered);
}

std::optional<Receipt> Store::write(const StoreRequest& request) {
    Outcome outcome;
    if (!inFile(Access::Write, [&](Database& file) { outcome = carryOut(file, request); })) {
        return std::nullopt;
    }
    if (outcome.saving && outcome.saving != unfinished::Saving::Finished) {
        const auto& game = std::get<SavedGame>(request.change);
        m_listener.progressSaved(game.id, static_cast<int>(game.moves.size()));
    }
    if (outcome.saving == unfinished::Saving::Parted) {
        m_listener.noticeRaised(StoreNotices::linesParted());
    }
    return outcome.receipt;
}

void Store::keepBacklog() {
    if (!m_backlog.keep() && std::exchange(m_promisedSafeBacklog, false)) {
        m_listener.noticeRaised(StoreNotices::backlogLost());
    }
}

bool Store::inFile(Access access, const StoreFile::Work& work) {
    try {
        m_file.transact(access, work);
        return true;
    } catch (const DatabaseError& error) {
        report(error);
        return false;
    }
}

bool Store::inMemory(const StoreFile::Work& work) {
    try {
        if (!m_memory && !reloadMemory()) {
            rememberWithBacklog(emptyStoreInMemory(m_schema));
        }
        work(*m_memory);
        return true;
    } catch (const DatabaseError& error) {
        // The file has the same fault, and the player hears of it from there.
        qCInfo(storeLog) << "the copy in memory failed:" << error.what();
        return false;
    }
}

/// When the file cannot be read, the earlier copy stays.
bool Store::reloadMemory() {
    try {
        rememberWithBacklog(m_file.copyToMemory());
        return true;
    } catch (const DatabaseError& error) {
        qCInfo(storeLog) << "cannot copy" << m_file.path() << error.what();
        return false;
    }
}

void Store::rememberWithBacklog(std::unique_ptr<Database> copy) {
    for (const StoreRequest& request : m_backlog.requests()) {
        carryOut(*copy, request);
    }
    m_memory = std::move(copy);
}

void Store::report(const DatabaseError& error) {
    qCInfo(storeLog) << "cannot use" << m_file.path() << error.what();
    if (m_reported.insert(error.fault()).second) {
        m_promisedSafeBacklog = error.fault() != Fault::Full && m_backlog.hasRoom();
        m_listener.noticeRaised(
            StoreNotices::fault(error.fault(), m_file.path(), m_promisedSafeBacklog));
    }
}

} // namespace mancala
