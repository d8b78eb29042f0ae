#pragma once

#include "app/window/board/highlights.h"
#include "app/window/board/seed_piles.h"
#include "app/window/text/names.h"

#include <QTimer>

#include <span>

namespace mancala {

/// A board as it is on screen, which lags behind the game while a move's events are sown.
class BoardScene : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A scene belongs to a game in play, a diagram or a comparison")
    Q_PROPERTY(QSizeF size READ size NOTIFY layoutChanged)
    Q_PROPERTY(qreal aspect READ aspect NOTIFY layoutChanged)
    Q_PROPERTY(int counter READ counter NOTIFY layoutChanged)
    Q_PROPERTY(qreal seedSize READ seedSize CONSTANT)
    Q_PROPERTY(int leastUnitForSeeds READ leastUnitForSeeds NOTIFY layoutChanged)
    Q_PROPERTY(bool heaped READ heaped NOTIFY seedsMoved)
    /// The count that decides the game, where the stores do not show it.
    Q_PROPERTY(QString decider READ decider NOTIFY seedsMoved)
    /// The marks of a preview and of the last move, in words for a screen reader.
    Q_PROPERTY(QString spokenPreview READ spokenPreview NOTIFY marksChanged)
    Q_PROPERTY(QString spokenTrace READ spokenTrace NOTIFY marksChanged)
    Q_PROPERTY(int inHand READ inHand NOTIFY seedsMoved)
    Q_PROPERTY(QPointF handPlace READ handPlace NOTIFY seedsMoved)
    Q_PROPERTY(mancala::RowModel* hollows READ hollows CONSTANT)
    Q_PROPERTY(mancala::RowModel* seeds READ seeds CONSTANT)
    Q_PROPERTY(mancala::RowModel* labels READ labels CONSTANT)
    Q_PROPERTY(int pace MEMBER m_pace NOTIFY paceChanged)
    Q_PROPERTY(int stepDuration READ stepDuration NOTIFY stepDurationChanged)
    Q_PROPERTY(bool sowing READ sowing NOTIFY sowingChanged)

public:
    explicit BoardScene(QObject* parent = nullptr);

    /// Shows a game's board with one side at the bottom. The players' names stand by their stores.
    void setUp(const Game& game, Side bottom, const Seats& players = Names::seats());
    /// Jumps to a position, dropping any sowing without a `settled`.
    void show(const BoardView& view);
    /// Sows the events one by one, then takes on the `marks` and signals `settled`. It first waits
    /// for as long as so many seeds would take.
    void sow(std::span<const Event> events, const std::vector<Mark>& marks, int wait = 0);
    /// The rest of a move, which is then traced.
    void sow(const Turn& turn, std::size_t eventsShown, const std::vector<Mark>& marks);
    void highlight(const Highlights& highlights);
    /// Marks the move that led to this position, until the next `show` or `sow`.
    void trace(const Turn& turn);
    /// Marks one pit as a trace marks the one that was emptied.
    void shade(Pit pit);

    Q_INVOKABLE void skip();
    /// The pit next to `pit` on screen, or `pit` itself at the edge.
    Q_INVOKABLE int neighbour(int pit, int across, int down) const;

    const BoardLayout& layout() const { return m_layout; }
    const Seats& players() const { return m_players; }
    QString decider() const;
    QString spokenPreview() const { return m_highlights.spoken(m_geometry); }
    QString spokenTrace() const { return m_trace.spoken(m_geometry); }
    const std::vector<Mark>& marks() const { return m_marks; }
    QList<SeedRow> seedPlaces() const { return m_piles.places(m_layout); }
    QSizeF size() const { return m_layout.size; }
    /// Height over width, with room for the pit letters.
    qreal aspect() const {
        return (size().height() + 2 * m_layout.letterRoom) / std::max(1.0, size().width());
    }
    int counter() const { return static_cast<int>(m_layout.look.counter); }
    qreal seedSize() const { return BoardLayout::seedSize; }
    int leastUnitForSeeds() const { return m_layout.leastUnitForSeeds; }
    bool heaped() const { return m_piles.isHeaped(); }
    int inHand() const { return m_piles.inHand(); }
    /// The middle of the hollow that the hand is over.
    QPointF handPlace() const;
    RowModel* hollows() { return &m_hollows; }
    RowModel* seeds() { return &m_seeds; }
    RowModel* labels() { return &m_labels; }
    int pace() const { return m_pace; }
    int stepDuration() const { return m_stepDuration; }
    bool sowing() const { return m_sowing; }

signals:
    void layoutChanged();
    void seedsMoved();
    void marksChanged();
    void paceChanged();
    void stepDurationChanged();
    void sowingChanged();
    void settled();
    /// Seeds have fallen, or been captured.
    void rattled(bool captured);

private:
    void step();
    void rattle(std::size_t firstEvent);
    void setSowing(bool sowing);
    void setStepDuration(int milliseconds);
    void publishHollows();
    void publishSeeds();
    HollowRow hollowRow(Pit pit) const;

    Geometry m_geometry;
    BoardLayout m_layout;
    Seats m_players;
    Side m_bottom = Side::South;
    SeedPiles m_piles;
    std::vector<Mark> m_marks;
    Highlights m_highlights;
    Highlights m_trace;

    std::vector<Event> m_events;
    std::vector<Mark> m_marksAfter;
    std::size_t m_shown = 0;
    qreal m_hurry = 1; // above 1 for a move that would otherwise take too long
    bool m_sowing = false;
    int m_pace = 200; // milliseconds a seed; 0 shows a move at once
    int m_stepDuration = 0;
    QTimer m_timer;

    RowModelOf<HollowRow> m_hollows{this};
    RowModelOf<SeedRow> m_seeds{this};
    RowModelOf<LabelRow> m_labels{this};
};

} // namespace mancala
