#pragma once

#include "engine/game/time_control.h"

#include <QCoreApplication>

namespace mancala {

/// Times on a game's clock, as a person reads them.
class TimeWords {
    Q_DECLARE_TR_FUNCTIONS(TimeWords)

public:
    /// "14:05", and "0:09.4" below ten seconds.
    static QString face(TimeControl::Time time);
    /// "14 minutes and 5 seconds"
    static QString spoken(TimeControl::Time time);
    /// "15 min + 5 s"
    static QString control(const TimeControl& control);
};

} // namespace mancala
