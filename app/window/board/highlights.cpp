#include "app/window/board/highlights.h"

#include "app/window/text/names.h"
#include "app/window/text/takings.h"

#include <span>

namespace mancala {

void Highlights::preview(const Turn& turn, std::size_t firstEvent) {
    if (turn.move == Game::roundStop) {
        return;
    }
    origin = turn.origin;
    // In a race two hands sow at once, and in a free capture none does.
    if (const EventKind first = turn.events.front().kind;
        first != EventKind::Race && first != EventKind::Capture) {
        landings.insert(landingOf(turn));
    }
    for (const Event& event : std::span(turn.events).subspan(firstEvent)) {
        if (event.kind == EventKind::Sweep || event.kind == EventKind::RoundEnds) {
            break;
        }
        if (event.kind == EventKind::Capture) {
            captures[event.from] += event.seeds;
        } else if (event.kind == EventKind::Claim) {
            claims.insert(event.from);
        }
        changes[event.from] -= event.seeds;
        changes[event.to] += event.seeds;
    }
}

QString Highlights::spoken(const Geometry& geometry) const {
    const auto named = [&](QList<Pit> pits) {
        std::ranges::sort(pits);
        QStringList names;
        for (const Pit pit : std::as_const(pits)) {
            names.append(geometry[pit].isPit() ? toQt(geometry[pit].name) : tr("the store"));
        }
        return Names::list(names);
    };
    QStringList sentences;
    if (origin && !landings.isEmpty()) {
        sentences.append(tr("From %1 to %2.").arg(named({*origin}), named(landings.values())));
    } else if (origin) {
        sentences.append(named({*origin}) + u'.');
    }
    if (!captures.isEmpty()) {
        sentences.append(tr("Captured from %1.").arg(named(captures.keys())));
    }
    if (!claims.isEmpty()) {
        sentences.append(tr("Claimed: %1.").arg(named(claims.values())));
    }
    return sentences.join(u' ');
}

} // namespace mancala
