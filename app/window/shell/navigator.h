#pragma once

#include "app/window/lists/catalogue_filters.h"

namespace mancala {

/// A page, with a game and a position, a view or an anchor if it takes them.
struct Place {
    Q_GADGET
    QML_VALUE_TYPE(place)

public:
    MANCALA_FIELD(QString, page);
    MANCALA_FIELD(QString, game);
    MANCALA_FIELD(QString, position);
    MANCALA_FIELD(QString, tour); ///< if it is a stop of one
    MANCALA_FIELD(int, stop);
    /// How far down the page was when it was left.
    MANCALA_FIELD(qreal, scrolled);
};

/// Where the reader is and has been. Each place keeps the search and the filters that it was left
/// with.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::Place place READ place NOTIFY moved)
    Q_PROPERTY(QString page READ page NOTIFY moved)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY moved)
    Q_PROPERTY(bool canGoForward READ canGoForward NOTIFY moved)
    Q_PROPERTY(QString query MEMBER m_query NOTIFY queryChanged)
    Q_PROPERTY(mancala::CatalogueFilters filters READ filters NOTIFY filtersChanged)
    Q_PROPERTY(bool filtered READ isFiltered NOTIFY filtersChanged)
    /// Of the page that is shown.
    Q_PROPERTY(qreal scrolled MEMBER m_scrolled NOTIFY scrolledChanged)
    /// The window has shown its first frame, so work that can wait may begin.
    Q_PROPERTY(bool painted MEMBER m_painted NOTIFY paintedChanged)

public:
    using QObject::QObject;

    Q_INVOKABLE void go(const QString& page, const QString& game, const QString& position);
    Q_INVOKABLE void goOnTour(const QString& tour, int stop, const QString& game,
                              const QString& anchor);
    /// Stays on the page.
    Q_INVOKABLE void leaveTour();
    Q_INVOKABLE void step(int by);
    /// Goes home, and forgets every other place.
    Q_INVOKABLE void startOver(const QString& page, const QString& game);
    Q_INVOKABLE void forgetOtherPlaces();
    /// Changes what Back will return to, without making a new place.
    Q_INVOKABLE void amend(const QString& game, const QString& position);
    /// Goes to the board's page, which is to offer a game from this position.
    Q_INVOKABLE void playFrom(const QString& board, const QString& position);
    Q_INVOKABLE void search(const QString& words);
    /// `name` is one of `facetKeys`, or "order".
    Q_INVOKABLE void filter(const QString& name, const QString& value);
    Q_INVOKABLE void clearFilters() { setFilters({.order = m_filters.order}); }
    /// Goes to the catalogue, with this filter alone.
    Q_INVOKABLE void showGamesWith(const QString& filter, const QString& value);
    /// A link in the catalogue's prose: "game:ID", "game:ID:ACCOUNT" or "page:NAME".
    Q_INVOKABLE void follow(const QString& link);

    Place place() const { return m_visits.value(m_index).place; }
    QString page() const { return place().page; }
    CatalogueFilters filters() const { return m_filters; }
    bool isFiltered() const { return !std::ranges::all_of(m_filters.wanted, &QString::isEmpty); }
    bool canGoBack() const { return m_index > 0; }
    bool canGoForward() const { return m_index < m_visits.size() - 1; }

signals:
    void moved();
    /// After `moved`, once the query and the filters are the new place's.
    void arrived();
    void queryChanged();
    void filtersChanged();
    void scrolledChanged();
    void paintedChanged();
    void firstResultWanted();
    void playWanted(const QString& board, const QString& position);

private:
    struct Visit {
        Place place;
        QString query;
        CatalogueFilters filters;
    };

    static inline const Place home{QStringLiteral("games")};
    static inline const Place catalogue{QStringLiteral("catalogue")};

    void visit(const Visit& next);
    void setFilters(const CatalogueFilters& filters);

    QList<Visit> m_visits;
    int m_index = -1;
    QString m_query;
    CatalogueFilters m_filters;
    qreal m_scrolled = 0;
    bool m_painted = false;
};

} // namespace mancala
