#pragma once

#include "engine/game/game.h"

#include <QList>

namespace mancala {

/// The pit that took a move's last seed.
Pit landingOf(const Turn& turn);
/// Whether a lone seed steps to the row in front. Its events are those of a sowing.
bool stepsForwards(const Turn& turn);

/// A move's events, added up.
struct Takings {
    Takings(const Turn& turn, const Geometry& geometry);

    QList<Pit> victims; ///< each once
    Seeds captured = 0;
    bool sownAgain = false;
    Seeds forfeited = 0; ///< to the other side
    int stored = 0;
    int sown = 0;
    int relays = 0;
    bool endsInStore = false;
};

} // namespace mancala
