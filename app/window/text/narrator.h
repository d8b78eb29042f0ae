#pragma once

#include "app/window/text/names.h"
#include "app/window/text/takings.h"

#include <QCoreApplication>
#include <QStringList>

namespace mancala {

/// Tells a move as somebody at the table would. It names no pit, since the board marks them.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Geometry& geometry, Seats seats = Names::seats())
        : m_geometry(geometry), m_seats(std::move(seats)) {}

    /// Who did what, then each special rule that came into it.
    QString account(const Turn& turn) const { return told(turn, m_seats[turn.mover]); }
    /// The same of a move that has yet to be played.
    QString preview(const Turn& turn) const { return told(turn, {tr("This move")}); }
    /// Who got the seeds that were on the board when the game ended; empty if nobody did.
    QString leftovers(const Turn& turn) const;
    /// What stopped play, in a game that is over.
    QString whyOver(const Game& game) const;

private:
    const Seat& ownerOf(Pit pit) const { return m_seats[m_geometry[pit].owner]; }
    QString told(const Turn& turn, const Seat& who) const;
    QString gist(const Turn& turn, const Takings& takings, const Seat& who) const;
    QString gistWithoutSowing(const Turn& turn, const Seat& who) const;
    static QString gistOfSowing(const Takings& takings, const Seat& who);
    QString remark(const Event& event, const Turn& turn) const;

    const Geometry& m_geometry;
    Seats m_seats;
};

} // namespace mancala
