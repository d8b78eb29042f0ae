#include "app/window/text/takings.h"

namespace mancala {

Pit landingOf(const Turn& turn) {
    Pit landing = turn.origin;
    for (const Event& event : turn.events) {
        landing = event.kind == EventKind::Drop ? event.to : landing;
    }
    return landing;
}

bool stepsForwards(const Turn& turn) {
    return turn.move.find('F', 1) != std::string::npos; // "B3F" or "B3FL", but not the pit F
}

Takings::Takings(const Turn& turn, const Geometry& geometry)
    : endsInStore(!geometry[landingOf(turn)].isPit()) {
    for (const Event& event : turn.events) {
        if (event.kind == EventKind::Drop) {
            ++sown;
            stored += geometry[event.to].isPit() ? 0 : 1;
        } else if (event.kind == EventKind::Relay) {
            relays += sown > 0 ? 1 : 0; // sowing on by choice begins with one
        } else if (event.kind != EventKind::Capture) {
            continue;
        } else if (event.to != Pit::Hand && geometry[event.to].owner != turn.mover) {
            forfeited += event.seeds;
        } else {
            if (!victims.contains(event.from)) {
                victims.append(event.from);
            }
            captured += event.seeds;
            sownAgain = event.to == Pit::Hand;
        }
    }
}

} // namespace mancala
