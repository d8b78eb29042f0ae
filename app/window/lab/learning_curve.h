#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/tasks/background_task.h"

namespace mancala {

struct GenerationRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, title);
    MANCALA_FIELD(QString, work);
    MANCALA_FIELD(QString, figure);
    // Against the untrained `master`, with its 95% interval.
    MANCALA_FIELD(qreal, score);
    MANCALA_FIELD(qreal, low);
    MANCALA_FIELD(qreal, high);
};

/// Trains a network for a board from nothing, and now and then plays it against the untrained
/// `master`. It is for watching: the weights are not kept.
class LearningCurve : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_board NOTIFY boardChanged REQUIRED)
    Q_PROPERTY(mancala::RowModel* generations READ generations CONSTANT)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(QString finding READ finding NOTIFY changed)
    Q_PROPERTY(int gamesEach READ gamesEach CONSTANT)
    Q_PROPERTY(bool possible READ isPossible NOTIFY boardChanged)

public:
    explicit LearningCurve(QObject* parent = nullptr);

    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();

    RowModel* generations() { return &m_generations; }
    qreal progress() const { return static_cast<qreal>(m_rows.size()) / trials; }
    QString finding() const;
    static int gamesEach() { return gamesInMatch; }
    bool isPossible() const;

signals:
    void boardChanged();
    void changed();

private:
    /// Most is learned early, so each trial comes after twice the generations of the last.
    static constexpr int trials = 9;
    static constexpr int gamesInGeneration = 6;
    static constexpr int gamesInMatch = 80;

    void show(QList<GenerationRow> rows);

    QString m_board;
    bool m_running = false;
    QList<GenerationRow> m_rows;
    RowModelOf<GenerationRow> m_generations{this};
    BackgroundTask m_task;
};

} // namespace mancala
