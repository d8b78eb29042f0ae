#pragma once

#include "app/session/participant.h"
#include "engine/game/game_clock.h"

#include <span>

namespace mancala {

/// One that the player chose, and not the start or a balanced opening.
bool beganFromAPosition(const SavedGame& saved, const RuleSet& rules);

struct PlayedMove {
    Turn turn;
    /// It is a choice within the turn that the move before it began.
    bool continuesTurn = false;
};

/// One game in play: who takes part, its moves, those taken back, and its result.
/// A result is final. Its moves can still be stepped through, and playing on from one of them
/// begins another, assisted game.
class GameSession {
public:
    GameSession(const RuleSet& rules, const Setup& setup, int streak);
    /// Under the rules that it was played by. The error says why it cannot be replayed.
    static Result<GameSession> resume(const SavedGame& saved);

    const RuleSet& rules() const { return *m_rules; }
    const SavedGame& saved() const { return m_saved; }
    const Game& game() const { return *m_game; }
    const std::vector<PlayedMove>& moves() const { return m_moves; }
    /// The last sowing, and the choices that have followed it.
    std::span<const PlayedMove> latestTurn() const;

    const Participant& participant(Side side) const { return m_participants[side]; }
    const Participant& toMove() const { return participant(m_game->mover()); }
    /// The machine that faces the player, if one does.
    const std::optional<Opponent>& opponent() const { return participant(!m_saved.player).machine; }
    /// For a search of this position, so that a resumed game goes on as it would have.
    std::uint64_t searchSeed() const;

    /// As it stood after the last move. Nothing in a game with no clock.
    std::optional<GameClock> clock() const;
    /// Each side's first turn is free, so that a game can wait for its players.
    bool isOnTheClock() const;
    GameClock::Time thinking() const { return std::chrono::milliseconds(m_saved.clock.thinking); }
    /// The mover has thought so much longer. If that is too long, it has lost.
    void spend(std::chrono::milliseconds time);

    /// Plays a legal move.
    const Turn& play(const QString& move);
    /// Undo and redo go from the start of one of a person's turns to the next.
    bool canUndo() const;
    bool canRedo() const { return !m_undone.isEmpty(); }
    void undo();
    void redo();
    void markAssisted() { m_saved.assisted = true; }
    /// The person to move, or the only person, gives up.
    void concede(Finish how);
    /// The machine, an outside engine, has failed to move.
    void forfeit(const QString& reason);
    void agreeToDraw();
    /// The game must have an `agreedStop`.
    void agreeToStop();
    QString forfeitReason() const { return m_forfeitReason; }

    /// A person has moved or taken help, and there is no result yet.
    bool isUnderWay() const;
    /// Help was taken against the machine, before any result.
    bool isAssisted() const;
    bool isFromAPosition() const { return m_fromAPosition; }
    /// Taking help now would turn a game that counts into an assisted one.
    bool helpCosts() const { return opponent() && !m_result && !isAssisted(); }
    /// The result, even while its moves are being stepped through.
    const std::optional<FinishedGame>& result() const { return m_result; }
    bool showsResult() const { return m_result && !canRedo(); }
    /// What each side has won, where the game has ended in a count of the seeds.
    std::optional<BySide<Seeds>> finalCount() const;
    /// After an agreed stop, this has the last seeds shared out.
    BoardView view() const;

private:
    GameSession(const RuleSet& rules, Participants participants, std::unique_ptr<Game> game);

    /// The error says why the move is illegal.
    std::optional<Phrase> append(const QString& move);
    bool beginsPersonsTurn() const;
    void closeIfPlayedOut();
    void close(std::optional<Side> winner, Finish how);
    bool showsStop() const { return showsResult() && m_result->finish == Finish::AgreedStop; }
    std::optional<int> score(Verdict verdict) const;

    const RuleSet* m_rules;
    Participants m_participants;
    SavedGame m_saved;
    std::unique_ptr<Game> m_game;
    std::vector<PlayedMove> m_moves;
    QStringList m_undone;
    QList<int> m_undoneTimes;
    std::optional<TimeControls> m_timeControls;
    QString m_forfeitReason;
    std::optional<FinishedGame> m_result;
    bool m_fromAPosition = false;
};

} // namespace mancala
