#pragma once

#include "app/window/club/collected_row.h"
#include "app/window/lists/option.h"
#include "archive/collection/query.h"

#include <QQmlParserStatus>

namespace mancala {

/// The games of the collection that fit some filters, a page at a time, and what can be done with
/// them. It belongs to the window, so that a search outlasts a look at one of its games. An empty
/// filter takes all. A function's `row` is one of this page, or -1 for all that fit.
class CollectionFinder : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection MEMBER m_collection NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::DocumentModel* documentModel MEMBER m_documentModel NOTIFY changed REQUIRED)
    Q_PROPERTY(QString player MEMBER m_player NOTIFY asked)
    Q_PROPERTY(QString opponent MEMBER m_opponent NOTIFY asked)
    Q_PROPERTY(QString event MEMBER m_event NOTIFY asked)
    Q_PROPERTY(QString from MEMBER m_from NOTIFY asked)
    Q_PROPERTY(QString until MEMBER m_until NOTIFY asked)
    /// "south", "draw", "north", "won" or "lost".
    Q_PROPERTY(QString result MEMBER m_result NOTIFY asked)
    Q_PROPERTY(QString board MEMBER m_board NOTIFY asked)
    /// "own", "bin", or "set:" and a set's name.
    Q_PROPERTY(QString shelf MEMBER m_shelf NOTIFY asked)
    /// Only games that reach the analysis board's position.
    Q_PROPERTY(bool atPosition MEMBER m_atPosition NOTIFY asked)
    /// "added", "south", "north", "result", "length", "event" or "date".
    Q_PROPERTY(QString order MEMBER m_order NOTIFY asked)
    Q_PROPERTY(bool descending MEMBER m_descending NOTIFY asked)

    Q_PROPERTY(int page READ page WRITE turnTo NOTIFY changed)
    Q_PROPERTY(int pages READ pages NOTIFY changed)
    Q_PROPERTY(int total MEMBER m_total NOTIFY changed)
    /// In the whole collection; -1 until it has been read.
    Q_PROPERTY(int size MEMBER m_size NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* games READ games CONSTANT)
    Q_PROPERTY(QList<mancala::Option> boards MEMBER m_boards NOTIFY choicesChanged)
    Q_PROPERTY(QList<mancala::Option> shelves MEMBER m_shelves NOTIFY choicesChanged)
    Q_PROPERTY(QList<QString> sets MEMBER m_sets NOTIFY choicesChanged)
    Q_PROPERTY(QString dateFault MEMBER m_dateFault NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

    /// It searches only between these. The first may begin afresh, at the analysis board's
    /// position.
    Q_INVOKABLE void wake(bool atPosition);
    Q_INVOKABLE void sleep();

    Q_INVOKABLE void open(int row);
    /// To the bin.
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void undoRemoval();
    Q_INVOKABLE void putBack(int row);
    /// From the bin, for good.
    Q_INVOKABLE void destroyFound();
    Q_INVOKABLE void setMembership(int row, const QString& set, bool member);
    Q_INVOKABLE void exportTo(const QString& path);

    int page() const { return m_page; }
    void turnTo(int page);
    int pages() const;
    RowModel* games() { return &m_games; }
    bool canUndo() const { return !m_removed.empty(); }

signals:
    void asked();
    void changed();
    void choicesChanged();

private:
    /// Runs on the collection's thread, and returns the news.
    using Action = std::function<QString(Collection&, const Collection::Ids&)>;

    void reset();
    Query query();
    void search();
    void show(const QList<CollectedRow>& rows, int total, const CollectionContents& contents);
    void act(int row, Action action, bool canBeUndone = false);

    CollectionModel* m_collection = nullptr;
    DocumentModel* m_documentModel = nullptr;
    QString m_player;
    QString m_opponent;
    QString m_event;
    QString m_from;
    QString m_until;
    QString m_result;
    QString m_board;
    QString m_shelf;
    bool m_atPosition = false;
    QString m_order = QStringLiteral("added");
    bool m_descending = true;

    int m_page = 0;
    int m_total = 0;
    int m_size = -1;
    bool m_awake = false;
    bool m_searching = false;
    bool m_stale = false; ///< something has changed since the search under way was asked for
    QList<Option> m_boards;
    QList<Option> m_shelves;
    QStringList m_sets;
    QString m_dateFault;
    QString m_news;
    Collection::Ids m_removed;
    RowModelOf<CollectedRow> m_games{this};
};

} // namespace mancala
