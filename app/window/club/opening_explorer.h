#pragma once

#include "app/window/club/collected_row.h"
#include "app/window/study/analysis_board.h"

#include <QQmlParserStatus>

namespace mancala {

struct ContinuationRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, move);
    MANCALA_FIELD(int, games);
    MANCALA_FIELD(int, southWins);
    MANCALA_FIELD(int, draws);
    MANCALA_FIELD(int, northWins);
    MANCALA_FIELD(bool, inRepertoire);
};

struct BookRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, move);
    MANCALA_FIELD(QString, score);
    MANCALA_FIELD(QString, line);
};

/// What the collection's games played from the analysis board's position, however they reached it,
/// and what the opening book has there.
class OpeningExplorer : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection MEMBER m_collection NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::AnalysisBoard* analysis MEMBER m_analysis NOTIFY changed REQUIRED)
    Q_PROPERTY(bool ownOnly MEMBER m_ownOnly NOTIFY asked)
    Q_PROPERTY(mancala::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(mancala::RowModel* book READ book CONSTANT)
    /// What the book's figures are, or that it ends here. Empty if the board has no book.
    Q_PROPERTY(QString bookNote MEMBER m_bookNote NOTIFY changed)
    /// The latest few.
    Q_PROPERTY(mancala::RowModel* games READ games CONSTANT)
    /// That reach the position; -1 until the collection has been read.
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

    /// Plays a move. Looking about like this leaves nothing unsaved.
    Q_INVOKABLE void follow(const QString& move);
    Q_INVOKABLE void open(int row);
    /// The moves that lead here, to be learnt by that side.
    Q_INVOKABLE void addToRepertoire(bool north);

    RowModel* moves() { return &m_moves; }
    RowModel* book() { return &m_book; }
    RowModel* games() { return &m_games; }

signals:
    void asked();
    void changed();

private:
    void explore();
    void readBook();
    void show(const QList<ContinuationRow>& moves, const QList<CollectedRow>& games, int total);

    CollectionModel* m_collection = nullptr;
    AnalysisBoard* m_analysis = nullptr;
    bool m_ownOnly = false;
    int m_total = -1;
    QString m_news;
    QString m_bookNote;
    bool m_searching = false;
    bool m_stale = false;
    RowModelOf<ContinuationRow> m_moves{this};
    RowModelOf<BookRow> m_book{this};
    RowModelOf<CollectedRow> m_games{this};
};

} // namespace mancala
