#pragma once

#include "app/window/study/game_review.h"
#include "engine/record/clock_notes.h"

namespace mancala {

/// The time that each move of the analysis board's main line took, where its record tells.
class MoveTimes : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::GameReview* review READ review WRITE setReview NOTIFY changed REQUIRED)
    /// Up for South and down for North, as a share of the longest.
    Q_PROPERTY(mancala::RowModel* bars READ bars CONSTANT)
    /// Of the move that led to the board's position.
    Q_PROPERTY(QString account READ account NOTIFY changed)

public:
    using QObject::QObject;

    GameReview* review() const { return m_review; }
    void setReview(GameReview* review);
    RowModel* bars() { return &m_bars; }
    QString account() const;

signals:
    void changed();

private:
    void read();

    GameReview* m_review = nullptr;
    std::vector<MoveTime> m_times;
    RowModelOf<ReviewBar> m_bars{this};
};

} // namespace mancala
