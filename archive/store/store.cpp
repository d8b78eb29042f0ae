#include "archive/store/store.h"

#include "archive/qt_text.h"
#include "archive/store/backup.h"
#include "archive/store/ledger.h"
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
      m_file(folder, options.schema, options.patience, [this](const QString& newPath) {
          m_memory.reset();
          m_listener.noticeRaised(tr("Your scores file was damaged, so a new one has been started. "
                                     "The damaged file is kept as %1.")
                                      .arg(QDir::toNativeSeparators(newPath)));
      }) {
    inFile(Access::Read, [](Database&) {}); // creates, checks and upgrades the file
    reloadMemory();
}

void Store::saveProgress(const SavedGame& game) {
    submit(game);
}

void Store::discard(const QString& gameId) {
    submit(Discard{gameId});
}

Receipt Store::finish(const FinishedGame& result) {
    const Receipt receipt = submit(result);
    if (m_backlog.empty()) {
        // Only a written result ends the trouble: a nearly full disk takes some moves and not
        // others.
        m_reported.clear();
    }
    return receipt;
}

Standings Store::standings() {
    Standings all;
    read([&](Database& database) { all = ledger::standings(database); });
    return all;
}

FoundGames Store::findGames(const GameFilter& filter) {
    FoundGames found;
    read([&](Database& database) { found = ledger::findGames(database, filter); });
    return found;
}

void Store::markStudied(const QString& item) {
    submit(Studied{item});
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
    if (!reloadMemory() && (!m_memory || QFileInfo::exists(m_file.path()))) {
        return {false, tr("The store cannot be read, so no backup was made.")};
    }
    try {
        const std::optional<Phrase> trouble = saveWhole(path, backup::bytesOf(*m_memory));
        return {!trouble,
                trouble ? translated(*trouble) : tr("Everything is backed up in %1.").arg(shown)};
    } catch (const DatabaseError& error) {
        return {false, tr("%1 cannot be written: %2.").arg(shown, error.what())};
    }
}

Store::Account Store::restore(const QString& path) {
    const QString shown = QDir::toNativeSeparators(path);
    std::unique_ptr<Database> source;
    try {
        source = backup::read(path, m_schema);
    } catch (const DatabaseError& error) {
        if (error.fault() == Fault::ReadOnly) {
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
    if (!inFile(Access::Write, [&](Database& file) { backup::replaceContents(file, *source); })) {
        return {false, tr("The store cannot be written to. Nothing was changed.")};
    }
    m_backlog.clear();
    reloadMemory();
    return {true, tr("The backup is restored. What was here before is kept in %1.")
                      .arg(QDir::toNativeSeparators(kept))};
}

bool Store::writeBacklog() {
    while (!m_backlog.empty() && write(m_backlog.front())) {
        m_backlog.pop_front();
    }
    return m_backlog.empty();
}

Store::Outcome Store::carryOut(Database& database, const Request& request) {
    if (const auto* game = std::get_if<SavedGame>(&request)) {
        return {.progressKept = ledger::saveProgress(database, *game)};
    }
    if (const auto* result = std::get_if<FinishedGame>(&request)) {
        return {.receipt = ledger::finish(database, *result)};
    }
    if (const auto* studied = std::get_if<Studied>(&request)) {
        ledger::markStudied(database, studied->item);
        return {};
    }
    ledger::discard(database, std::get<Discard>(request).gameId);
    return {};
}

Receipt Store::submit(const Request& request) {
    const std::optional<Receipt> written = writeBacklog() ? write(request) : std::nullopt;
    Receipt remembered;
    const auto* result = std::get_if<FinishedGame>(&request);
    if (result && !written) {
        remembered.gameId = result->game.id;
        reloadMemory(); // so that the receipt counts what other copies have written
    }
    inMemory([&](Database& memory) { remembered = carryOut(memory, request).receipt; });
    if (!written) {
        postpone(request);
    }
    return written.value_or(remembered);
}

std::optional<Receipt> Store::write(const Request& request) {
    Outcome outcome;
    if (!inFile(Access::Write, [&](Database& file) { outcome = carryOut(file, request); })) {
        return std::nullopt;
    }
    if (outcome.progressKept) {
        const auto& game = std::get<SavedGame>(request);
        m_listener.progressSaved(game.id, static_cast<int>(game.moves.size()));
    }
    return outcome.receipt;
}

/// A save replaces the one before it, so the backlog grows by the game and not by the move.
void Store::postpone(Request request) {
    auto* game = std::get_if<SavedGame>(&request);
    const auto* previous = m_backlog.empty() ? nullptr : std::get_if<SavedGame>(&m_backlog.back());
    if (game && previous && previous->id == game->id) {
        game->assisted = game->assisted || previous->assisted;
        m_backlog.pop_back();
    }
    m_backlog.push_back(std::move(request));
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

void Store::inMemory(const StoreFile::Work& work) {
    try {
        if (!m_memory && !reloadMemory()) {
            auto empty = std::make_unique<Database>(Database::inMemory);
            migrate(*empty, m_schema);
            m_memory = std::move(empty);
        }
        work(*m_memory);
    } catch (const DatabaseError& error) {
        // The file has the same fault, and the player hears of it from there.
        qCInfo(storeLog) << "the copy in memory failed:" << error.what();
    }
}

/// When the file cannot be read, the earlier copy stays.
bool Store::reloadMemory() {
    try {
        auto copy = m_file.copyToMemory();
        for (const Request& request : m_backlog) {
            carryOut(*copy, request);
        }
        m_memory = std::move(copy);
        return true;
    } catch (const DatabaseError& error) {
        qCInfo(storeLog) << "cannot copy" << m_file.path() << error.what();
        return false;
    }
}

void Store::report(const DatabaseError& error) {
    qCInfo(storeLog) << "cannot use" << m_file.path() << error.what();
    if (m_reported.insert(error.fault()).second) {
        m_listener.noticeRaised(noticeFor(error.fault()));
    }
}

QString Store::noticeFor(Fault fault) const {
    const QString path = QDir::toNativeSeparators(m_file.path());
    const QString savedLater = tr("You can play on. New scores will be saved if this is put right "
                                  "before you quit.");
    const QString neverSaved = tr("You can play on, but new scores will last only until you quit.");
    switch (fault) {
    case Fault::Damaged:
        return tr("Your scores file, %1, is damaged and could not be set aside: its folder may be "
                  "read-only or the disk full. %2")
            .arg(path, savedLater);
    case Fault::Newer:
        return tr("Your scores file, %1, is from a newer version of Mancala Archive and has been "
                  "left untouched. %2")
            .arg(path, neverSaved);
    case Fault::UpgradeFailed:
        return tr("Your scores file, %1, could not be upgraded for this version of Mancala Archive "
                  "and has been left as it was. %2")
            .arg(path, neverSaved);
    case Fault::Full:
        return tr("Scores cannot be saved to %1 because the disk is full or has failed. %2")
            .arg(path, savedLater);
    case Fault::ReadOnly:
        return tr("Scores cannot be saved to %1 because the file or its folder is read-only or "
                  "cannot be opened. %2")
            .arg(path, savedLater);
    case Fault::Busy:
        return tr("Scores cannot be saved to %1 because another program has locked it. %2")
            .arg(path, savedLater);
    case Fault::NoDriver:
        break;
    }
    return tr("Scores cannot be kept because Qt's SQLite driver is not installed. "
              "You can play on without them.");
}

} // namespace mancala
