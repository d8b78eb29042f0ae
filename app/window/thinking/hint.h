#pragma once

#include "app/window/board/move_entry.h"

#include <QCoreApplication>

namespace mancala {

/// Help with one move, given a stage at a time: the idea, then the pit, then the line.
class Hint {
    Q_DECLARE_TR_FUNCTIONS(Hint)

public:
    /// Shows the next stage, or the last again.
    void advance(const Game& game, const Candidate& best, MoveEntry& entry);
    void reset() { m_given = 0; }
    bool isBegun() const { return m_given > 0; }
    /// For the button that asks for the next stage.
    QString label() const;

private:
    static QString recommendationOf(const Candidate& best);

    int m_given = 0;
};

} // namespace mancala
