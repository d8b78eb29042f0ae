#pragma once

#include "archive/store/backlog.h"
#include "archive/store/collection_file.h"
#include "archive/store/store_file.h"
#include "engine/core/result.h"

#include <QCoreApplication>

#include <set>

namespace mancala {

struct StoreListener {
    std::function<void(const QString& gameId, int moveCount)> progressSaved;
    std::function<void(const QString& text)> noticeRaised;
};

/// The player's store, for use on one thread. No request fails: what the file refuses is kept in a
/// copy in memory and in the backlog, and offered to the file again with each later request.
class Store {
    Q_DECLARE_TR_FUNCTIONS(mancala::Store)

public:
    Store(const QString& folder, StoreListener listener, const StoreOptions& options = {});
    Q_DISABLE_COPY_MOVE(Store)

    /// Checks the file and copies it to memory, if the options put that off. True if they did.
    bool finishOpening();

    /// Says which line of a stored game this copy goes on from, so that its next save replaces it.
    void resume(const SavedGame& game);
    void saveProgress(const SavedGame& game);
    void discard(const QString& gameId);
    Receipt finish(const FinishedGame& result);
    void markStudied(const QString& item);

    Standings standings();
    /// The latest saved comes first.
    QList<SavedGame> unfinishedOn(const BoardKey& board);
    FoundGames findGames(const GameFilter& filter);

    /// A place among the finished games that fit a filter.
    struct Cursor {
        GameFilter filter;
        qint64 sequence = 0;
        bool inMemory = false;
    };
    /// The next few games, oldest first, and none at the end. Nothing if the store cannot be read.
    /// Throws std::bad_alloc when that is for want of memory.
    std::optional<QList<FinishedGame>> nextGames(Cursor& cursor);

    /// What happened, in sentences for the player.
    struct Account {
        bool succeeded = false;
        QString text;
    };
    /// Copies the whole store, with whatever is still waiting to be written.
    Account backUp(const QString& path);
    /// Replaces the whole store, after keeping a backup of it beside the file.
    Account restore(const QString& path);

    /// Offers the waiting requests to the file, oldest first. True when none is left.
    bool writeBacklog();

private:
    struct Outcome {
        std::optional<unfinished::Saving> saving;
        Receipt receipt;
    };

    static Outcome carryOut(Database& database, const StoreRequest& request);
    unfinished::LastSeen takeLastSeen(const QString& gameId);
    Receipt submit(const StoreRequest& request);
    std::optional<Receipt> write(const StoreRequest& request);
    Result<bool, QString> replaceWith(Database& contents, const QString& backup);
    void keepBacklog();
    void read(const StoreFile::Work& work);
    bool inFile(Access access, const StoreFile::Work& work);
    bool inMemory(const StoreFile::Work& work);
    bool reloadMemory();
    void rememberWithBacklog(std::unique_ptr<Database> copy);
    void report(const DatabaseError& error);

    StoreListener m_listener;
    Schema m_schema;
    StoreFile m_file;
    CollectionFile m_collection;
    /// The file as last copied, with every request of this run since, written or not.
    std::unique_ptr<Database> m_memory;
    Backlog m_backlog;
    QHash<QString, QStringList> m_lastSeen; ///< by game id
    std::set<Fault> m_reported;
    bool m_promisedSafeBacklog = false;
};

} // namespace mancala
