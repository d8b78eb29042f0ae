#pragma once

#include "archive/store/records.h"
#include "archive/store/store_file.h"

#include <QCoreApplication>

#include <deque>
#include <set>
#include <variant>

namespace mancala {

struct StoreListener {
    std::function<void(const QString& gameId, int moveCount)> progressSaved;
    std::function<void(const QString& text)> noticeRaised;
};

struct StoreOptions {
    Schema schema = currentSchema();
    /// How long to wait for another program's lock on the file.
    std::chrono::milliseconds patience = std::chrono::seconds(15);
};

/// The player's store, for use on one thread. No request fails: what the file refuses is kept in a
/// copy in memory, and offered to the file again with each later request.
class Store {
    Q_DECLARE_TR_FUNCTIONS(mancala::Store)

public:
    Store(const QString& folder, StoreListener listener, const StoreOptions& options = {});
    Q_DISABLE_COPY_MOVE(Store)

    void saveProgress(const SavedGame& game);
    void discard(const QString& gameId);
    Receipt finish(const FinishedGame& result);
    Standings standings();
    FoundGames findGames(const GameFilter& filter);
    void markStudied(const QString& item);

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
    struct Discard {
        QString gameId;
    };
    struct Studied {
        QString item;
    };
    using Request = std::variant<SavedGame, Discard, FinishedGame, Studied>;
    struct Outcome {
        bool progressKept = false;
        Receipt receipt;
    };

    static Outcome carryOut(Database& database, const Request& request);
    Receipt submit(const Request& request);
    std::optional<Receipt> write(const Request& request);
    void postpone(Request request);
    void read(const StoreFile::Work& work);
    bool inFile(Access access, const StoreFile::Work& work);
    void inMemory(const StoreFile::Work& work);
    bool reloadMemory();
    void report(const DatabaseError& error);
    QString noticeFor(Fault fault) const;

    StoreListener m_listener;
    Schema m_schema;
    StoreFile m_file;
    /// The file as last copied, with every request of this run since, written or not.
    std::unique_ptr<Database> m_memory;
    std::deque<Request> m_backlog;
    std::set<Fault> m_reported;
};

} // namespace mancala
