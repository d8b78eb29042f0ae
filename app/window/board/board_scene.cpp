#include "app/window/board/board_scene.h"

#include "app/window/board/decider.h"

namespace mancala {
namespace {

constexpr int frameMilliseconds = 16;

/// How long an event takes, in seeds dropped.
qreal weightOf(EventKind kind) {
    if (kind == EventKind::Drop) {
        return 1;
    }
    if (kind == EventKind::Sweep || kind == EventKind::Refill || kind == EventKind::Shift) {
        return 0.6;
    }
    return kind == EventKind::Capture || kind == EventKind::TakeLargeCounter ? 2.2 : 1.2;
}

/// A long relay gathers speed, so that any number of seeds pass in a bounded time.
qreal hasteAfter(std::size_t events) {
    const qreal late = std::max(0.0, static_cast<qreal>(events) - 12) / 22;
    return 1 + late + late * late / 6;
}

/// How long a move's `index`th event is shown for, in seeds dropped at the usual pace.
qreal lengthOf(const Event& event, std::size_t index) {
    const bool seen = event.seeds > 0 || event.kind == EventKind::TakeLargeCounter;
    return seen ? weightOf(event.kind) / hasteAfter(index + 1) : 0;
}

qreal hurryFor(std::span<const Event> events) {
    constexpr qreal longestMove = 30;
    qreal length = 0;
    for (std::size_t index = 0; index < events.size(); ++index) {
        length += lengthOf(events[index], index);
    }
    return std::max(1.0, length / longestMove);
}

} // namespace

BoardScene::BoardScene(QObject* parent) : QObject(parent) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &BoardScene::step);
}

void BoardScene::setUp(const Game& game, Side bottom, const Seats& players) {
    m_geometry = game.geometry();
    m_layout = BoardLayout(m_geometry, bottom);
    m_players = players;
    m_bottom = bottom;
    // All is in place before the first signal, since a view may answer it by asking for a
    // highlight.
    const BoardView view = game.view();
    m_piles = {};
    m_piles.arrange(view.seeds);
    m_marks = view.marks;
    m_highlights = m_trace = {};
    m_seeds.assign({}); // or the last board's seeds would fly to this one
    QList<LabelRow> labels;
    for (const BoardLayout::Label& label : std::as_const(m_layout.labels)) {
        labels.append({label.text, label.centre, label.onWood, label.minor});
    }
    m_labels.assign(labels);
    emit layoutChanged();
    show(view);
}

void BoardScene::show(const BoardView& view) {
    m_timer.stop();
    m_trace = {};
    setStepDuration(m_pace);
    m_piles.arrange(view.seeds);
    m_piles.placeLargeCounters(view.largeCounters);
    for (int pit = 0; pit < m_layout.cups.size(); ++pit) {
        if (m_layout.cups[pit].isHand) {
            m_piles.hover(pitAt(pit), view.handsOver[m_geometry[pitAt(pit)].owner]);
        }
    }
    m_marks = view.marks;
    publishHollows();
    publishSeeds();
    setSowing(false);
}

void BoardScene::sow(std::span<const Event> events, const std::vector<Mark>& marks, int wait) {
    m_trace = {};
    m_events.assign(events.begin(), events.end());
    m_hurry = hurryFor(events);
    m_marksAfter = marks;
    m_shown = 0;
    setSowing(true);
    m_timer.start(wait * m_pace);
}

void BoardScene::sow(const Turn& turn, std::size_t eventsShown, const std::vector<Mark>& marks) {
    sow(std::span(turn.events).subspan(eventsShown), marks);
    m_highlights = {};
    trace(turn);
}

void BoardScene::trace(const Turn& turn) {
    m_trace = {};
    m_trace.preview(turn);
    publishHollows();
}

void BoardScene::shade(Pit pit) {
    m_trace = {};
    m_trace.origin = pit;
    publishHollows();
}

void BoardScene::step() {
    if (m_pace == 0 || m_shown == m_events.size() || m_events.size() == 1) {
        skip();
        return;
    }
    qreal duration = 0;
    const std::size_t first = m_shown;
    while (m_shown < m_events.size() && duration < frameMilliseconds) {
        const Event& event = m_events[m_shown];
        m_piles.apply(event);
        duration += m_pace * lengthOf(event, m_shown++) / m_hurry;
        if (event.kind == EventKind::RoundEnds) {
            duration += m_pace * 7; // to read the stores before they are emptied
        }
    }
    rattle(first);
    setStepDuration(qRound(duration));
    publishHollows();
    publishSeeds();
    m_timer.start(m_stepDuration);
}

void BoardScene::skip() {
    if (!m_sowing) {
        return;
    }
    m_timer.stop();
    const std::size_t first = m_shown;
    for (; m_shown < m_events.size(); ++m_shown) {
        m_piles.apply(m_events[m_shown]);
    }
    rattle(first);
    m_events = std::vector<Event>(); // and their memory
    m_marks = m_marksAfter;
    setStepDuration(m_pace / 2);
    m_sowing = false; // which shows the whole trace
    publishHollows();
    publishSeeds();
    emit sowingChanged();
    emit settled();
}

void BoardScene::rattle(std::size_t firstEvent) {
    const auto fresh = std::span(m_events).first(m_shown).subspan(firstEvent);
    const bool captured = std::ranges::count(fresh, EventKind::Capture, &Event::kind) > 0;
    if (captured || std::ranges::count(fresh, EventKind::Drop, &Event::kind) > 0) {
        emit rattled(captured);
    }
}

void BoardScene::highlight(const Highlights& highlights) {
    m_highlights = highlights;
    publishHollows();
}

int BoardScene::neighbour(int pit, int across, int down) const {
    return static_cast<int>(m_layout.neighbour(pitAt(pit), {across, down}));
}

QString BoardScene::decider() const {
    BoardView view{.marks = m_marks};
    for (int pit = 0; pit < m_layout.cups.size(); ++pit) {
        view.seeds.push_back(m_piles.count(pitAt(pit)));
    }
    return Decider::of(m_geometry, view, m_players, m_bottom);
}

QPointF BoardScene::handPlace() const {
    return m_layout.cups.isEmpty() ? QPointF() : m_layout[m_piles.handOver()].rect.center();
}

void BoardScene::setSowing(bool sowing) {
    if (std::exchange(m_sowing, sowing) != sowing) {
        emit sowingChanged();
    }
}

void BoardScene::setStepDuration(int milliseconds) {
    if (std::exchange(m_stepDuration, milliseconds) != milliseconds) {
        emit stepDurationChanged();
    }
}

HollowRow BoardScene::hollowRow(Pit pit) const {
    const Hollow& hollow = m_geometry[pit];
    const BoardLayout::Cup& cup = m_layout[pit];
    const Mark mark = m_marks[indexOf(pit)];
    const bool isClaimed = mark == Mark::SouthsClaim || mark == Mark::NorthsClaim;
    const Side claimant = mark == Mark::SouthsClaim ? Side::South : Side::North;
    const bool playable = m_highlights.playable.contains(pit);
    const bool isOrigin = (m_sowing && m_trace.origin ? m_trace : m_highlights).origin == pit;
    const bool traces =
        !m_sowing && m_highlights.changes.isEmpty() && m_highlights.landings.isEmpty();
    const Seeds change = m_highlights.changes.value(pit);
    return {.name = hollow.isPit() ? toQt(hollow.name) : m_players[hollow.owner].label(),
            .isPit = hollow.isPit(),
            .isReserve = hollow.kind == HollowKind::Reserve,
            .cup = cup.rect,
            .corner = cup.radius,
            .numeral = cup.numeral,
            .numeralOnRim = cup.numeralOnRim,
            .title = cup.title,
            .seeds = m_piles.count(pit),
            .largeCounters = m_piles.largeCountersIn(pit) * m_geometry.largeCounterWorth,
            .mark = Names::mark(mark, hollow.owner, m_geometry, m_players),
            .markIsAid = mark == Mark::FullLap,
            .markIsWarning = mark == Mark::Blocked || mark == Mark::Closed,
            .claimant = isClaimed ? m_players[claimant].label() : QString(),
            .playable = playable,
            .capturable = playable && m_highlights.capturing,
            .threatened = m_highlights.threatened.contains(pit),
            .isOrigin = isOrigin,
            .isLanding = m_highlights.landings.contains(pit),
            .wouldBeClaimed = m_highlights.claims.contains(pit) && !isClaimed,
            .change = isOrigin && change < 0 ? 0 : change,
            .captured = m_highlights.captures.value(pit),
            .wasOrigin = traces && m_trace.origin == pit,
            .wasLanding = traces && m_trace.landings.contains(pit),
            .wasCaptured = traces ? m_trace.captures.value(pit) : 0};
}

void BoardScene::publishHollows() {
    QList<HollowRow> rows;
    rows.reserve(m_layout.cups.size());
    for (int pit = 0; pit < m_layout.cups.size(); ++pit) {
        rows.append(hollowRow(pitAt(pit)));
    }
    m_hollows.assign(rows);
    emit marksChanged();
}

void BoardScene::publishSeeds() {
    const QList<SeedRow> places = seedPlaces();
    QList<SeedRow> rows(places.size());
    for (const SeedRow& seed : places) {
        rows[seed.number] = seed;
    }
    m_seeds.assign(rows);
    emit seedsMoved();
}

} // namespace mancala
