#include "app/window/board/move_fork.h"

#include "app/window/text/takings.h"

#include <algorithm>
#include <span>

namespace mancala {
namespace {

/// A step may go where a sowing would, and is still chosen as soon as the seed is lifted.
bool stepsOrSows(const std::vector<Turn>& turns) {
    return std::ranges::any_of(turns, stepsForwards) && !std::ranges::all_of(turns, stepsForwards);
}

std::size_t sharedBy(const std::vector<Turn>& turns) {
    const std::vector<Event>& model = turns.front().events;
    std::size_t shared = stepsOrSows(turns) ? 1 : model.size();
    for (const Turn& turn : turns) {
        const auto alike = std::ranges::mismatch(model, turn.events).in1 - model.begin();
        shared = std::min(shared, static_cast<std::size_t>(alike));
    }
    return shared;
}

std::optional<Pit> nextDrop(std::span<const Event> events, Pit except) {
    const auto drop = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::Drop && event.to != except;
    });
    return drop == events.end() ? std::nullopt : std::optional(drop->to);
}

MoveFork::Question questionAt(const MoveFork& fork) {
    const MoveFork::Branch& first = fork.branches.front();
    const auto shared = [&](EventKind kind) {
        const auto events = std::span(first.turns.front().events).first(fork.sharedEvents);
        return std::ranges::find(events, kind, &Event::kind) != events.end();
    };
    if (first.begins(EventKind::StopByChoice)) {
        return MoveFork::Question::StopOrGoOn;
    }
    if (first.begins(EventKind::StopInHouse)) {
        return MoveFork::Question::Safari;
    }
    if (fork.branches.back().begins(EventKind::Shift) || first.begins(EventKind::Shift)) {
        return MoveFork::Question::Park;
    }
    if (shared(EventKind::Enter) && shared(EventKind::Capture)) {
        return MoveFork::Question::Kichwa;
    }
    return fork.branches.back().begins(EventKind::Reverse) ? MoveFork::Question::Reversal
                                                           : MoveFork::Question::Direction;
}

void placeButtons(MoveFork& fork) {
    const auto isTaken = [&](Pit pit) {
        return std::ranges::count(fork.branches, pit, &MoveFork::Branch::shownAt) > 0;
    };
    for (MoveFork::Branch& branch : fork.branches) {
        Pit place = branch.towards && !isTaken(*branch.towards) ? *branch.towards : fork.at;
        for (int spare = 0; isTaken(place); ++spare) {
            place = pitAt(spare);
        }
        branch.shownAt = place;
    }
}

/// Too many numbers for a row of buttons are asked for in ranges.
void gatherIntoRanges(std::vector<MoveFork::Branch>& branches, std::size_t most) {
    const std::size_t each = (branches.size() + most - 1) / most;
    std::vector<MoveFork::Branch> ranges;
    for (std::size_t place = 0; place < branches.size(); ++place) {
        if (place % each == 0) {
            ranges.push_back({.option = branches[place].option});
        }
        std::ranges::move(branches[place].turns, std::back_inserter(ranges.back().turns));
        ranges.back().lastNumber = branches[place].option.number;
    }
    branches = std::move(ranges);
}

/// False if the turns are all of one kind and number.
bool forkByOption(MoveFork& fork, std::vector<Turn>& turns, const Geometry& geometry) {
    std::vector<MoveOption> options;
    std::ranges::transform(turns, std::back_inserter(options), [&](const Turn& turn) {
        return optionOf(turn.move, turn.origin, geometry);
    });
    if (std::ranges::count(options, options.front()) == std::ssize(options)) {
        return false;
    }
    const bool byKind =
        std::ranges::count(options, options.front().kind, &MoveOption::kind) < std::ssize(options);
    for (std::size_t place = 0; place < turns.size(); ++place) {
        const MoveOption& option = options[place];
        auto branch = std::ranges::find_if(fork.branches, [&](const MoveFork::Branch& other) {
            return byKind ? other.option.kind == option.kind : other.option == option;
        });
        if (branch == fork.branches.end()) {
            branch = fork.branches.insert(branch, {.option = option});
        }
        branch->turns.push_back(std::move(turns[place]));
    }
    if (byKind) {
        fork.question = MoveFork::Question::Kind;
    } else if (options.front().kind == MoveOption::Kind::Carry) {
        fork.question = MoveFork::Question::Carry;
        for (MoveFork::Branch& branch : fork.branches) {
            branch.shownAt = pitAt(branch.option.number);
        }
    } else {
        fork.question = MoveFork::Question::Number;
        gatherIntoRanges(fork.branches,
                         static_cast<std::size_t>(std::clamp(2 * geometry.columns - 1, 3, 9)));
    }
    return true;
}

} // namespace

MoveFork::MoveFork(std::vector<Turn> turns, const Geometry& geometry) : at(turns.front().origin) {
    if (forkByOption(*this, turns, geometry)) {
        return;
    }
    sharedEvents = sharedBy(turns);
    for (const Event& event : std::span(turns.front().events).first(sharedEvents)) {
        if (event.kind == EventKind::Drop) {
            at = event.to;
        } else if (event.kind == EventKind::Relay || event.kind == EventKind::Resow) {
            at = event.from;
        }
    }
    const bool mayStep = stepsOrSows(turns);
    for (Turn& turn : turns) {
        const std::span<const Event> rest = std::span(turn.events).subspan(sharedEvents);
        Branch own{.steps = mayStep && stepsForwards(turn)};
        if (!rest.empty()) {
            own.first = rest.front();
            // Where a lap leaves its first seed behind, the second shows the way.
            own.towards = nextDrop(rest, sharedEvents == 0 ? at : Pit::Hand);
        }
        auto branch = std::ranges::find_if(branches, [&](const Branch& other) {
            return own.first && other.first == own.first && other.steps == own.steps;
        });
        if (branch == branches.end()) {
            branch = branches.insert(branches.end(), std::move(own));
        }
        branch->turns.push_back(std::move(turn));
    }
    question = questionAt(*this);
    placeButtons(*this);
}

} // namespace mancala
