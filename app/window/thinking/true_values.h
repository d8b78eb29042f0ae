#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/tasks/background_task.h"
#include "engine/game/rule_set.h"

namespace mancala {

struct TrueValueRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, move);
    /// The final margin; empty until it has been proved.
    MANCALA_FIELD(QString, value);
    MANCALA_FIELD(QString, meaning);
    /// 1 for a win, 0 for a draw and -1 for a loss.
    MANCALA_FIELD(int, result);
    /// Known only when every move has been proved.
    MANCALA_FIELD(bool, best);
};

/// What each move of a position is worth under perfect play, as the proofs come in.
class TrueValues : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_board NOTIFY asked)
    /// Empty for none.
    Q_PROPERTY(QString position MEMBER m_position NOTIFY asked)
    Q_PROPERTY(mancala::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)

public:
    explicit TrueValues(QObject* parent = nullptr);

    RowModel* moves() { return &m_moves; }

signals:
    void asked();
    void changed();

private:
    void prove();
    void show();

    QString m_board;
    QString m_position;
    bool m_busy = false;
    std::vector<Candidate> m_candidates;
    RowModelOf<TrueValueRow> m_moves{this};
    BackgroundTask m_task;
};

} // namespace mancala
