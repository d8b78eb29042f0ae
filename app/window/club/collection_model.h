#pragma once

#include "app/window/players/players.h"
#include "app/window/store/store_model.h"
#include "archive/collection/collection.h"

#include <QThreadPool>
#include <QTimer>

namespace mancala {

/// The player's collection, on a thread of its own. It is read once the window has had time to
/// open, so that neither start-up nor the first search waits for that.
class CollectionModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        mancala::StoreModel* storeModel READ storeModel WRITE setStoreModel NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::Players* household MEMBER m_household NOTIFY changed)
    /// Some request has yet to be answered.
    Q_PROPERTY(bool busy READ isBusy NOTIFY busyChanged)

public:
    using Answer = std::function<void()>;
    /// Runs on the collection's thread, and returns what is then to be done on this one.
    using Request = std::function<Answer(Collection&)>;

    explicit CollectionModel(QObject* parent = nullptr);
    /// Waits for what has been asked, so that nothing is left unwritten.
    ~CollectionModel() override { m_pool.waitForDone(); }

    /// Requests are carried out in order. No answer is given once `asker` has gone. If the request
    /// fails, the player is told why, and `failed` is given in its place.
    void ask(QObject* asker, Request request, Answer failed = {});
    /// Brings in the player's finished games that it lacks.
    void collectOwnGames();

    StoreModel* storeModel() const { return m_storeModel; }
    void setStoreModel(StoreModel* storeModel);
    QString ownName() const { return m_household != nullptr ? m_household->ownName() : QString(); }
    Players* household() const { return m_household; }
    bool isBusy() const { return m_unanswered > 0 || m_collecting; }

signals:
    /// What it holds has changed. Whoever changes that says so.
    void changed();
    /// It is another player's now, or a backup's, and no id means what it did.
    void replaced();
    void busyChanged();

private:
    void open();
    void collect(QList<FinishedGame> newestFirst);
    void endCollecting();

    StoreModel* m_storeModel = nullptr;
    Players* m_household = nullptr;
    std::shared_ptr<Collection> m_collection;
    int m_unanswered = 0;
    int m_gamesCollected = 0; ///< how many the store had finished, when it was last looked at
    bool m_collecting = false;
    QTimer m_readAhead;
    QThreadPool m_pool;
};

} // namespace mancala
