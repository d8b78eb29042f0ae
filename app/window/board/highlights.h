#pragma once

#include "engine/game/game.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

namespace mancala {

/// What is drawn over the pits to guide a player. None of it is part of the position.
struct Highlights {
    Q_DECLARE_TR_FUNCTIONS(Highlights)

public:
    QSet<Pit> playable;
    bool capturing = false; ///< a playable pit is one to capture, not to lift
    QSet<Pit> threatened;
    std::optional<Pit> origin;
    QSet<Pit> landings;
    QSet<Pit> claims;
    QHash<Pit, Seeds> changes; ///< to the pits that are not captured
    QHash<Pit, Seeds> captures;

    /// Marks what a move would do from its `firstEvent` on.
    void preview(const Turn& turn, std::size_t firstEvent = 0);
    /// The pits of a move by name, for those who cannot see the marks.
    QString spoken(const Geometry& geometry) const;
};

} // namespace mancala
