#include "engine/record/clock_notes.h"

#include "engine/game/game_clock.h"

#include <algorithm>

namespace mancala {
namespace {

constexpr auto timeControlTag = "TimeControl";

std::string timeControlTagOf(Side side) {
    return side == Side::South ? "SouthTimeControl" : "NorthTimeControl";
}

std::optional<TimeControl> timeControlIn(const Record& record, Side side) {
    const std::string own = record.tag(timeControlTagOf(side));
    const Result<TimeControl> control =
        TimeControl::parse(own.empty() ? record.tag(timeControlTag) : own);
    return control ? std::optional(*control) : std::nullopt;
}

std::optional<TimeControl::Time> commandedTime(const Record::Node& node, std::string_view opening) {
    for (const Note& note : node.notes) {
        if (const std::size_t at = note.text.find(opening); at != std::string::npos) {
            const std::size_t from = at + opening.size();
            return timeIn(tidied(note.text.substr(from, note.text.find(']', from) - from)));
        }
    }
    return std::nullopt;
}

bool endsTurn(const Record& record, Record::Place place) {
    const Record::Node& node = record[place];
    return node.next == Record::nowhere || record[node.next].mover != node.mover;
}

} // namespace

void noteClocks(Record& record, const TimeControls& controls,
                std::span<const TimeControl::Time> spent) {
    // PGN has one control for both sides, and "?" where it cannot be given.
    const bool alike = controls[Side::South] == controls[Side::North];
    record.setTag(timeControlTag, alike ? textOf(controls) : "?");
    for (const Side side : bothSides) {
        record.setTag(timeControlTagOf(side), alike ? "" : controls[side].text());
    }
    GameClock clock(controls);
    const std::vector<Record::Place> line = record.pathTo(record.last());
    for (std::size_t ply = 0; ply < std::min(line.size(), spent.size()); ++ply) {
        const Side mover = record[line[ply]].mover;
        clock.charge(mover, spent[ply], endsTurn(record, line[ply]));
        std::string text = "[%clk " + clockText(clock.left(mover)) + ']';
        if (controls[mover].isDelay) { // which hides time from the clock
            text += " [%emt " + clockText(spent[ply]) + ']';
        }
        record.notesAt(line[ply]).push_back({Note::Kind::After, text});
    }
}

std::vector<MoveTime> timesOf(const Record& record) {
    using Time = TimeControl::Time;
    BySide<std::optional<Time>> before;
    BySide<Time> increment;
    for (const Side side : bothSides) {
        if (const std::optional<TimeControl> control = timeControlIn(record, side)) {
            before[side] = control->base;
            increment[side] = control->isDelay ? Time() : control->bonus;
        }
    }
    std::vector<MoveTime> times;
    for (const Record::Place place : record.pathTo(record.last())) {
        const Record::Node& node = record[place];
        MoveTime time{node.mover, commandedTime(node, "[%emt "), commandedTime(node, "[%clk ")};
        if (!time.spent && time.left && before[node.mover]) {
            const Time added = endsTurn(record, place) ? increment[node.mover] : Time();
            time.spent = std::max(Time(), *before[node.mover] + added - *time.left);
        }
        before[node.mover] = time.left;
        times.push_back(time);
    }
    const auto isKnown = [](const MoveTime& time) { return time.spent || time.left; };
    return std::ranges::any_of(times, isKnown) ? times : std::vector<MoveTime>();
}

} // namespace mancala
