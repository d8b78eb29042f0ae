#pragma once

#include "archive/store/records.h"

#include <QObject>

#include <functional>
#include <memory>

namespace mancala {

/// The player's store, kept on a thread of its own. Requests return at once and are carried out
/// in order; signals arrive on the thread that made this object.
class StoreThread : public QObject {
    Q_OBJECT

public:
    /// Starts opening the store in `folder`. `standingsChanged` follows, whatever goes wrong.
    explicit StoreThread(const QString& folder, QObject* parent = nullptr);
    /// Waits until every request has been carried out.
    ~StoreThread() override;

    void saveProgress(const SavedGame& game);
    /// Forgets a game in progress without a result.
    void discard(const QString& gameId);
    void finish(const FinishedGame& result);
    /// Reads the standings again, to see what another running copy has added.
    void refresh();
    void markStudied(const QString& item);
    /// `then` is called on this object's thread.
    void findGames(const GameFilter& filter, std::function<void(const FoundGames&)> then);
    void backUp(const QString& path);
    /// `standingsChanged` follows its `copied`.
    void restore(const QString& path);

signals:
    /// After opening, `finish` and `refresh`.
    void standingsChanged(const mancala::Standings& standings);
    /// The game is safely on disk with this many moves.
    void progressSaved(const QString& gameId, int moveCount);
    /// After the `standingsChanged` that includes the result.
    void finished(const mancala::Receipt& receipt);
    /// Plain sentences for the player: what went wrong, and what happens to their scores.
    void noticeRaised(const QString& text);
    /// How a backup or a restoration went.
    void copied(bool succeeded, const QString& text);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace mancala
