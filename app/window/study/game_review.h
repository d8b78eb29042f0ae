#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/study/analysis_board.h"
#include "app/window/study/exercise.h"
#include "engine/analysis/review.h"

namespace mancala {

struct ReviewBar {
    Q_GADGET

public:
    /// South's, from -1 to 1.
    MANCALA_FIELD(qreal, lead);
    /// Empty unless the move is a mistake or worse.
    MANCALA_FIELD(QString, mark);
};

struct TurningPointRow {
    Q_GADGET

public:
    MANCALA_FIELD(int, ply);
    MANCALA_FIELD(QString, title);
    MANCALA_FIELD(QString, side);
    MANCALA_FIELD(QString, grade);
    MANCALA_FIELD(bool, grave);
    MANCALA_FIELD(QString, cost);
    MANCALA_FIELD(QString, fault);
};

/// `master`'s review of the analysis board's main line. As an exercise, it sets a mistake again,
/// or plays it out.
class GameReview : public mancala::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        mancala::AnalysisBoard* analysis READ analysis WRITE setAnalysis NOTIFY reviewed REQUIRED)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY reviewed)
    Q_PROPERTY(int done READ done NOTIFY reviewed)
    /// The moves of the main line.
    Q_PROPERTY(int length READ length NOTIFY reviewed)
    Q_PROPERTY(QString summary READ summary NOTIFY reviewed)
    Q_PROPERTY(mancala::RowModel* graph READ graph CONSTANT)
    Q_PROPERTY(mancala::RowModel* turningPoints READ turningPoints CONSTANT)
    /// The moves played to reach the board's position, or -1 in a variation.
    Q_PROPERTY(int ply READ ply NOTIFY followed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY followed)
    Q_PROPERTY(QString task MEMBER m_task NOTIFY changed)
    /// The position before the move that is being retried.
    Q_PROPERTY(QString retriedFrom READ retriedFrom NOTIFY changed)

public:
    using Exercise::Exercise;

    Q_INVOKABLE void start();
    Q_INVOKABLE void stop();
    Q_INVOKABLE void goTo(int ply);
    /// Asks for a better move than the one that reached `ply`.
    Q_INVOKABLE void retry(int ply);
    /// Plays that move on the board with what comes of it.
    Q_INVOKABLE void explain(int ply);
    Q_INVOKABLE void showAnswer();
    Q_INVOKABLE void leaveRetry() { conclude(Idle, {}); }

    /// Null for a move that has not been judged.
    const ReviewedMove* at(Record::Place place) const;

    AnalysisBoard* analysis() const { return m_analysis; }
    void setAnalysis(AnalysisBoard* analysis);
    int done() const { return static_cast<int>(m_moves.size()); }
    int length() const { return static_cast<int>(m_places.size()); }
    QString summary() const;
    RowModel* graph() { return &m_graph; }
    RowModel* turningPoints() { return &m_turningPoints; }
    int ply() const;
    QString verdict() const;
    QString retriedFrom() const;

signals:
    void reviewed();
    void followed();

protected:
    void judge(const Turn& turn) override;

private:
    void followEdits();
    void clear();
    bool recall();
    void publish();
    std::unique_ptr<Game> gameBefore(int index) const;
    const RuleSet& rules() const { return m_analysis->record()->rules(); }
    QString faultAt(int index);
    void playOut(const std::vector<std::string>& line);

    AnalysisBoard* m_analysis = nullptr;
    QList<Record::Place> m_places;
    QHash<Record::Place, int> m_indexOf; ///< in m_places
    std::vector<ReviewedMove> m_moves;
    QHash<int, QString> m_faults;      ///< by index, once worked out
    std::unique_ptr<Game> m_explained; ///< before the last of those
    bool m_running = false;
    int m_retried = 0;
    QString m_task;
    RowModelOf<ReviewBar> m_graph{this};
    RowModelOf<TurningPointRow> m_turningPoints{this};
    BackgroundTask m_reviewer;
};

} // namespace mancala
