#include "engine/kernels/oware.h"

#include "engine/core/hash.h"
#include "engine/rules/position_text.h"

#include <algorithm>
#include <bit>

namespace mancala {
namespace {

constexpr std::string_view owarePitNames = "ABCDEFabcdef";

} // namespace

Oware::Position Oware::start() const {
    Position position;
    position.pits.fill(totalSeeds / pitCount);
    return position;
}

Oware::Position Oware::passed(Position position) const {
    position.mover = !position.mover;
    return position;
}

std::uint64_t Oware::hash(const Position& position) const {
    const auto pits = std::bit_cast<std::array<std::uint32_t, 3>>(position.pits);
    return hashOf({pits[0], pits[1], pits[2], position.stores[Side::South],
                   static_cast<std::uint64_t>(position.mover)});
}

Ending Oware::endingOf(const Position& position) const {
    if (hasMajority(position)) {
        return Ending::Majority;
    }
    if (!isOver(position)) {
        return Ending::Repetition;
    }
    return seedsInRow(position, position.mover) > 0 ? Ending::CannotFeed : Ending::NoMove;
}

std::string Oware::format(const Position& position) const {
    return PositionText{view(position).seeds, position.mover}.format();
}

Result<Oware::Position> Oware::parse(std::string_view text) const {
    const auto fields = PositionText::parse(text, {.hollows = pitCount + 2, .total = totalSeeds});
    if (!fields) {
        return fields.error();
    }
    Position position;
    std::copy_n(fields->seeds.begin(), pitCount, position.pits.begin());
    std::copy_n(fields->seeds.begin() + pitCount, 2, position.stores.values.begin());
    position.mover = fields->mover;
    return position;
}

std::string Oware::name(const Position& /*position*/, Move move) const {
    return {owarePitNames[indexOf(move)]};
}

std::optional<Pit> Oware::pitNamedBy(const Position& /*position*/, std::string_view typed) const {
    const std::size_t index = owarePitNames.find(typed);
    if (typed.size() != 1 || index == std::string_view::npos) {
        return std::nullopt;
    }
    return pitAt(static_cast<int>(index));
}

BoardView Oware::view(const Position& position) const {
    BoardView view;
    for (const Seeds seeds : position.pits) {
        view.seeds.push_back(seeds);
        view.marks.push_back(seeds >= pitCount && m_board && m_board->words.fullLap ? Mark::FullLap
                                                                                    : Mark::None);
    }
    for (const Side side : bothSides) {
        view.seeds.push_back(position.stores[side]);
        view.marks.push_back(Mark::None);
    }
    return view;
}

Phrase Oware::refusal(const Position& position, Pit pit) const {
    return phrase("Refusal", "The other side has no seeds: you must feed, and %1 does not reach.")
        .with(name(position, pit));
}

} // namespace mancala
