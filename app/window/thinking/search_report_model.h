#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/thinking/search_runner.h"

namespace mancala {

struct CandidateScore {
    Q_GADGET

public:
    MANCALA_FIELD(QString, move);
    MANCALA_FIELD(QString, score);
    /// From -1 to 1.
    MANCALA_FIELD(qreal, bar);
    MANCALA_FIELD(bool, isBound);
    MANCALA_FIELD(bool, chosen);
    MANCALA_FIELD(bool, hasReplies);
    MANCALA_FIELD(bool, inspected);
    MANCALA_FIELD(bool, missedReply);
};

struct ReplyRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, move);
    MANCALA_FIELD(int, gain);
    MANCALA_FIELD(bool, examined);
    MANCALA_FIELD(bool, missed);
};

/// A search's report, or its progress, in the words and bars of the thinking panel.
class SearchReportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A report belongs to a game in play or a comparison")
    Q_PROPERTY(QString move READ move NOTIFY changed)
    /// Why it chose its move, for someone who knows nothing of search.
    Q_PROPERTY(QString lead READ lead NOTIFY progressChanged)
    Q_PROPERTY(QString summary READ summary NOTIFY progressChanged)
    Q_PROPERTY(QString line READ line NOTIFY changed)
    Q_PROPERTY(QString tableNote READ tableNote NOTIFY changed)
    Q_PROPERTY(QString legend READ legend NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* candidates READ candidates CONSTANT)
    Q_PROPERTY(mancala::RowModel* replies READ replies CONSTANT)
    Q_PROPERTY(QString repliesTo READ repliesTo NOTIFY changed)
    Q_PROPERTY(QString repliesVerdict READ repliesVerdict NOTIFY changed)
    Q_PROPERTY(bool missedBestReply READ missedBestReply NOTIFY changed)
    Q_PROPERTY(bool busy READ busy NOTIFY progressChanged)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressChanged)
    Q_PROPERTY(QString progressText READ progressText NOTIFY progressChanged)

public:
    using QObject::QObject;

    void show(const std::optional<Report>& report);
    /// The report of a search that is still running. It goes if the search is dropped.
    void showSoFar(const Report& report);
    /// Nothing when no search is running.
    void showProgress(const std::optional<Progress>& progress);
    /// Lists the replies to this candidate instead of those to the choice.
    Q_INVOKABLE void inspect(const QString& move);

    QString move() const;
    QString lead() const;
    QString summary() const;
    QString line() const;
    QString tableNote() const;
    QString legend() const;
    RowModel* candidates() { return &m_candidates; }
    RowModel* replies() { return &m_replies; }
    QString repliesTo() const;
    QString repliesVerdict() const;
    bool missedBestReply() const { return m_inspected.missedReply() != nullptr; }
    bool busy() const { return m_progress.has_value(); }
    qreal progress() const;
    QString progressText() const;

signals:
    void changed();
    void progressChanged();

private:
    ScoreUnit unit() const;
    QString scoreText(const Candidate& candidate) const;
    QString outlook() const;
    static QString proofOf(const Candidate& chosen);
    bool isPerfect() const;
    QList<CandidateScore> candidateRows() const;

    std::optional<Report> m_report;
    bool m_unfinished = false;
    Candidate m_inspected;
    std::optional<Progress> m_progress;
    RowModelOf<CandidateScore> m_candidates{this};
    RowModelOf<ReplyRow> m_replies{this};
};

} // namespace mancala
