#pragma once

#include "app/session/game_session.h"
#include "app/session/player_store.h"

namespace mancala {

/// The game on one board, kept in the store: each change is saved the moment it is made.
class StoredSession : public QObject {
    Q_OBJECT

public:
    /// Whether a saved game may go on against this opponent, which may name a command.
    using Permission = std::function<bool(const RuleSet& rules, const Opponent& opponent)>;

    StoredSession(PlayerStore& store, Permission allows, QObject* parent = nullptr);

    /// Resumes the board's latest unfinished game, or begins one. A streak's opponent depends on
    /// the last result, so there is no game until the store has recorded that.
    void open(const RuleSet& board, const Setup& setup);
    /// Leaves the game in the store, and holds none.
    void close();
    /// Lets the game go. In streak play one that is under way is lost.
    void abandon();
    /// Leaves the game in the store for later, and begins another.
    void beginBeside(const RuleSet& board, const Setup& setup);
    /// Goes on with another unfinished game. The present one is only suspended.
    void switchTo(const SavedGame& saved);
    /// The error says why it cannot be played on.
    Result<GameSession, QString> resume(const SavedGame& saved) const;

    /// Null between `open` and `seated`.
    const GameSession* current() const { return m_session ? &*m_session : nullptr; }

    const Turn& play(const QString& move);
    void undo();
    void redo();
    void resign();
    void forfeit(const QString& reason);
    void agreeToDraw();
    void agreeToStop();
    void markAssisted();
    /// Saves the clocks each second, so that a kill loses no more than that.
    void spend(std::chrono::milliseconds time);

signals:
    void seated();
    void saved();
    /// What this game's result did to the scores.
    void recorded(const mancala::Receipt& receipt);
    /// The unfinished game stays in the store, and a new one is begun.
    void notResumed(const QString& cause);

private:
    struct Request {
        const RuleSet* board = nullptr;
        Setup setup;
    };

    void seatIfStoreIsCurrent();
    void seat(GameSession session);
    void save();
    void saveUnlessFinished();

    PlayerStore& m_store;
    Permission m_allows;
    std::optional<Request> m_waiting;
    std::optional<GameSession> m_session;
};

} // namespace mancala
