#include "archive/store/store_thread.h"

#include "archive/store/store.h"

#include <QThread>

#include <algorithm>

namespace mancala {

/// Owns the thread and its `Store`. The thread sleeps in its event loop between requests.
class StoreThread::Worker {
public:
    Worker(StoreThread& owner, const QString& folder, const QStringList& spareFolders)
        : m_owner(owner) {
        m_thread.setObjectName("store");
        m_inbox.moveToThread(&m_thread);
        m_thread.start();
        const StoreOptions options{
            .quitting = &m_quitting, .spareFolders = spareFolders, .largestCheckedFirst = 1 << 20};
        enqueue([this, folder, options] { m_store.emplace(folder, listener(), options); });
    }

    ~Worker() {
        m_quitting = true;
        enqueue([this] {
            while (!m_readings.empty()) {
                readNextBatch();
            }
            m_store->writeBacklog();
            m_store.reset(); // a connection must be closed on the thread that opened it
            m_thread.quit();
        });
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(Worker)

    bool isQuitting() const { return m_quitting; }

    void request(std::function<void(Store&)> work) {
        enqueue([this, work = std::move(work)] { work(*m_store); });
    }

    /// Emits from the owner's event loop, so that even a direct connection runs on its thread.
    template <class Signal, class... Arguments>
    void announce(Signal signal, const Arguments&... arguments) {
        QMetaObject::invokeMethod(
            &m_owner, [owner = &m_owner, signal, arguments...] { (owner->*signal)(arguments...); },
            Qt::QueuedConnection);
    }

    void read(const GameFilter& filter, std::shared_ptr<GameReader> reader) {
        enqueue([this, reading = Reading{{filter}, std::move(reader)}] {
            m_readings.push_back(reading);
            readOn();
        });
    }

private:
    struct Reading {
        Store::Cursor cursor;
        std::shared_ptr<GameReader> reader;
    };

    /// Each batch goes to the back of the queue, so that a move never waits for a long export.
    void readOn() {
        if (!m_readings.empty() && !readNextBatch()) {
            enqueue([this] { readOn(); });
        }
    }

    /// True when that ends the oldest reading.
    bool readNextBatch() {
        const std::optional<GameReader::End> end = passBatch(m_readings.front());
        if (end) {
            m_readings.front().reader->end(*end);
            m_readings.pop_front();
        }
        return end.has_value();
    }

    std::optional<GameReader::End> passBatch(Reading& reading) {
        try {
            const auto games = m_store->nextGames(reading.cursor);
            if (!games) {
                return GameReader::End::Unreadable;
            }
            const bool goesOn =
                !games->isEmpty() && std::ranges::all_of(*games, [&](const FinishedGame& game) {
                    return reading.reader->take(game);
                });
            return goesOn ? std::nullopt : std::optional(GameReader::End::Complete);
        } catch (const std::bad_alloc&) {
            return GameReader::End::OutOfMemory;
        }
    }

    void enqueue(const std::function<void()>& job) {
        QMetaObject::invokeMethod(&m_inbox, job, Qt::QueuedConnection);
    }

    StoreListener listener() {
        return {[this](const QString& gameId, int moveCount) {
                    announce(&StoreThread::progressSaved, gameId, moveCount);
                },
                [this](const QString& text) { announce(&StoreThread::noticeRaised, text); }};
    }

    StoreThread& m_owner;
    QThread m_thread;
    QObject m_inbox;
    std::atomic<bool> m_quitting = false;
    std::optional<Store> m_store;
    std::deque<Reading> m_readings;
};

StoreThread::StoreThread(const QString& folder, const QStringList& spareFolders)
    : m_worker(std::make_unique<Worker>(*this, folder, spareFolders)) {
    refresh();
    m_worker->request([worker = m_worker.get()](Store& store) {
        if (!worker->isQuitting() && store.finishOpening()) { // which may have repaired it
            worker->announce(&StoreThread::standingsChanged, store.standings());
        }
    });
}

StoreThread::~StoreThread() = default;

void StoreThread::resume(const SavedGame& game) {
    m_worker->request([game](Store& store) { store.resume(game); });
}

void StoreThread::saveProgress(const SavedGame& game) {
    m_worker->request([game](Store& store) { store.saveProgress(game); });
}

void StoreThread::discard(const QString& gameId) {
    m_worker->request([gameId](Store& store) { store.discard(gameId); });
}

void StoreThread::finish(const FinishedGame& result) {
    m_worker->request([worker = m_worker.get(), result](Store& store) {
        const Receipt receipt = store.finish(result);
        worker->announce(&StoreThread::standingsChanged, store.standings());
        worker->announce(&StoreThread::finished, receipt);
    });
}

void StoreThread::markStudied(const QString& item) {
    m_worker->request([item](Store& store) { store.markStudied(item); });
}

void StoreThread::findGames(const GameFilter& filter, std::function<void(const FoundGames&)> then) {
    m_worker->request([this, filter, then = std::move(then)](Store& store) {
        QMetaObject::invokeMethod(
            this, [then, found = store.findGames(filter)] { then(found); }, Qt::QueuedConnection);
    });
}

void StoreThread::findUnfinished(const BoardKey& board,
                                 std::function<void(const QList<SavedGame>&)> then) {
    m_worker->request([this, board, then = std::move(then)](Store& store) {
        QMetaObject::invokeMethod(
            this, [then, found = store.unfinishedOn(board)] { then(found); }, Qt::QueuedConnection);
    });
}

void StoreThread::readGames(const GameFilter& filter, std::shared_ptr<GameReader> reader) {
    m_worker->read(filter, std::move(reader));
}

void StoreThread::backUp(const QString& path) {
    m_worker->request([worker = m_worker.get(), path](Store& store) {
        const Store::Account account = store.backUp(path);
        worker->announce(&StoreThread::copied, account.succeeded, account.text);
    });
}

void StoreThread::restore(const QString& path) {
    m_worker->request([worker = m_worker.get(), path](Store& store) {
        const Store::Account account = store.restore(path);
        worker->announce(&StoreThread::copied, account.succeeded, account.text);
    });
    refresh();
}

void StoreThread::refresh() {
    m_worker->request([worker = m_worker.get()](Store& store) {
        worker->announce(&StoreThread::standingsChanged, store.standings());
    });
}

} // namespace mancala
