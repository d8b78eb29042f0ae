#pragma once

#include "app/session/game_session.h"
#include "app/window/players/players.h"

namespace mancala {

/// Which of the household's players sit at a game between two people. A guest has no id, and with
/// no household both are guests.
class Seating {
public:
    /// Says who will sit down to the next game.
    void invite(BySide<QString> ids) { m_invited = std::move(ids); }
    /// A game that is resumed has the players that it had, and a new one those who were invited.
    void seat(const GameSession& session, const Players* household);
    /// Writes down how their game stands.
    void noteMeeting(const GameSession& session, Players* household) const;

    const QString& idAt(Side side) const { return m_seated[side]; }
    BySide<QString> names(const Players* household) const;

private:
    BySide<QString> m_seated;
    BySide<QString> m_invited;
};

} // namespace mancala
