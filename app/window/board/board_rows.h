#pragma once

#include "app/window/lists/row_model.h"

#include <QRectF>

/// What the board's QML draws. Places are in the units of the `BoardLayout`.
namespace mancala {

/// A pit or a store, with what is marked on it.
struct HollowRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, name);
    MANCALA_FIELD(bool, isPit);
    MANCALA_FIELD(bool, isReserve);
    MANCALA_FIELD(QRectF, cup);
    MANCALA_FIELD(qreal, corner);
    MANCALA_FIELD(QPointF, numeral);
    MANCALA_FIELD(bool, numeralOnRim);
    MANCALA_FIELD(QPointF, title);
    MANCALA_FIELD(int, seeds);
    MANCALA_FIELD(int, largeCounters); ///< what those that lie here are worth
    MANCALA_FIELD(QString, mark);
    MANCALA_FIELD(bool, markIsAid);
    MANCALA_FIELD(bool, markIsWarning);
    MANCALA_FIELD(QString, claimant); ///< the side that has claimed it, if one has
    MANCALA_FIELD(bool, playable);
    MANCALA_FIELD(bool, capturable); ///< playing it captures it
    MANCALA_FIELD(bool, threatened);
    MANCALA_FIELD(bool, isOrigin);
    MANCALA_FIELD(bool, isLanding);
    MANCALA_FIELD(bool, wouldBeClaimed);
    MANCALA_FIELD(int, change);
    MANCALA_FIELD(int, captured);
    /// What the last move did here, while no other is being previewed.
    MANCALA_FIELD(bool, wasOrigin);
    MANCALA_FIELD(bool, wasLanding);
    MANCALA_FIELD(int, wasCaptured);
};

struct SeedRow {
    Q_GADGET

public:
    MANCALA_FIELD(QPointF, centre);
    MANCALA_FIELD(int, level); ///< those of a higher level lie on top
    MANCALA_FIELD(qreal, bulk);
    MANCALA_FIELD(bool, inHand);
    MANCALA_FIELD(bool, shown);
    int number = 0; ///< which gives it its tint and tilt, and is its row
};

struct LabelRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, label);
    MANCALA_FIELD(QPointF, centre);
    MANCALA_FIELD(bool, carved);
    MANCALA_FIELD(bool, minor);
};

/// A button for one way that a move can go on.
struct ChoiceRow {
    Q_GADGET

public:
    MANCALA_FIELD(QPointF, centre);
    MANCALA_FIELD(QString, label);
    MANCALA_FIELD(QString, spoken);
    MANCALA_FIELD(bool, stops);
    MANCALA_FIELD(qreal, heading); ///< of its arrow, in degrees clockwise from the right
    MANCALA_FIELD(QString, words); ///< in place of the arrow
};

} // namespace mancala
