#include "app/window/club/collection_model.h"

#include "app/window/study/stored_record.h"
#include "archive/store/notices.h"

#include <QFile>
#include <QPointer>

namespace mancala {

CollectionModel::CollectionModel(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1);
    m_readAhead.setSingleShot(true);
    m_readAhead.setInterval(std::chrono::seconds(1));
    connect(&m_readAhead, &QTimer::timeout, this, [this] {
        m_pool.start([collection = m_collection] {
            try {
                collection->games();
            } catch (const std::exception&) { // NOLINT(bugprone-empty-catch)
                // The first search meets the same fault, and tells the player then.
            }
        });
    });
}

void CollectionModel::setStoreModel(StoreModel* storeModel) {
    m_storeModel = storeModel;
    if (storeModel != nullptr) {
        connect(&storeModel->store(), &PlayerStore::replaced, this, &CollectionModel::open);
        connect(&storeModel->store(), &PlayerStore::copied, this, &CollectionModel::changed);
        open();
    }
}

void CollectionModel::open() {
    m_collection =
        std::make_shared<Collection>(m_storeModel->folder(), [this](const QString& notice) {
            QMetaObject::invokeMethod(
                this, [this, notice] { m_storeModel->notices()->raise(notice); },
                Qt::QueuedConnection);
        });
    m_gamesCollected = 0;
    m_collecting = false;
    if (QFile::exists(m_collection->file().path())) {
        m_readAhead.start();
    }
    emit replaced();
}

void CollectionModel::ask(QObject* asker, Request request, Answer failed) {
    ++m_unanswered;
    emit busyChanged();
    m_pool.start([this, collection = m_collection, asker = QPointer(asker),
                  request = std::move(request), failed = std::move(failed)] {
        Answer answer = failed;
        std::optional<Fault> fault;
        try {
            answer = request(*collection);
        } catch (const DatabaseError& error) {
            fault = error.fault();
        } catch (const std::bad_alloc&) {
            fault = Fault::NoMemory;
        }
        const auto deliver = [this, collection, asker, fault, answer, failed] {
            if (fault) {
                m_storeModel->notices()->raise(StoreNotices::collectionFault(*fault));
            }
            if (const Answer& given = collection == m_collection ? answer : failed;
                asker && given) {
                given();
            }
            --m_unanswered;
            emit busyChanged();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void CollectionModel::collectOwnGames() {
    const int finished = m_storeModel->standings().gamesFinished;
    if (m_collecting || !m_storeModel->isCurrent() ||
        std::exchange(m_gamesCollected, finished) == finished) {
        return;
    }
    m_collecting = true;
    const auto takeMissing = [this, finished](const QSet<QString>& known) {
        const auto missingOf = [known](QList<FinishedGame> games) {
            games.removeIf([&](const FinishedGame& one) { return known.contains(one.game.id); });
            return games;
        };
        const QList<FinishedGame> recent = missingOf(m_storeModel->standings().recentGames);
        if (known.size() + recent.size() >= finished) {
            collect(recent);
            return;
        }
        m_storeModel->store().findGames(
            {}, this, [this, missingOf, asked = m_collection](const FoundGames& all) {
                if (asked == m_collection) {
                    collect(missingOf(all.games));
                }
            });
    };
    ask(
        this,
        [takeMissing](Collection& collection) {
            return std::bind_front(takeMissing, collection.ownIds());
        },
        [this] { endCollecting(); });
}

/// A batch at a time, so that searches are answered meanwhile and quitting does not wait.
void CollectionModel::collect(QList<FinishedGame> newestFirst) {
    constexpr int gamesInBatch = 500;
    if (newestFirst.isEmpty()) {
        endCollecting();
        collectOwnGames(); // one may have ended meanwhile
        return;
    }
    QList<std::pair<FinishedGame, BySide<QString>>> batch;
    while (!newestFirst.isEmpty() && batch.size() < gamesInBatch) {
        const FinishedGame result = newestFirst.takeLast();
        batch.append({result, namesIn(result, m_household)});
    }
    const auto request = [this, batch, newestFirst](Collection& collection) -> Answer {
        std::vector<NewGame> games;
        for (const auto& [result, names] : batch) {
            games.push_back(collectedOf(result, names));
        }
        collection.addOwn(games);
        return [this, newestFirst] {
            emit changed();
            collect(newestFirst);
        };
    };
    ask(this, request, [this] { endCollecting(); });
}

void CollectionModel::endCollecting() {
    m_collecting = false;
    emit busyChanged();
}

} // namespace mancala
