#include "engine/training/threat_layouts.h"

#include "engine/endgame/kalah_guide.h"

#include <map>

namespace mancala {
namespace {

using Threats = NetworkLayout::Threats;

constexpr int baoSlots = 35;

/// `kind` is 0 or 1.
Threats threatTo(int slot, int kind) {
    return Threats{1} << (2 * slot + kind);
}

/// Of a board whose slots are a row, a store, a row and a store. `step` counts the pits from the
/// start of the sower's row, and goes on round the board.
Threats threatByLanding(int slot, int length, int step) {
    const int pit = step % (2 * length);
    const int opposingRow = slot < length ? length + 1 : 0;
    return pit < length ? 0 : threatTo(opposingRow + pit - length, step / (2 * length) % 2);
}

/// A sowing that has been round the board has put one more seed in the pit where it ends.
Threats owareThreats(int slot, int seeds) {
    constexpr int length = 6;
    const int pit = slot % (length + 1);
    if (pit == length || seeds == 0) {
        return 0;
    }
    return threatByLanding(slot, length, pit + seeds + (seeds - 1) / (2 * length - 1));
}

Threats toguzThreats(int slot, int seeds) {
    constexpr int length = 9;
    const int pit = slot % (length + 1);
    if (pit == length || seeds == 0) {
        return 0;
    }
    return threatByLanding(slot, length, pit + std::max(1, seeds - 1));
}

/// A pit can be taken if the one that faces it is empty, and a sowing ends there.
Threats kalahThreats(int slot, int seeds) {
    constexpr int length = 6;
    if (slot >= 2 * length) {
        return 0;
    }
    const int landing = (slot % length + seeds) % (2 * length + 1);
    const int lastOpposing = slot < length ? 2 * length - 1 : length - 1;
    return landing < length ? threatTo(lastOpposing - landing, seeds == 0 ? 0 : 1) : 0;
}

/// Seeds in a front pit let the pit that faces it capture. Once the hands are empty, every pit is
/// played by other rules.
Threats baoThreats(int slot, int seeds) {
    constexpr int length = 8;
    constexpr int hand = 4 * length;
    if (slot == hand) {
        return seeds == 0 ? 0xaaaa'aaaa'aaaa'aaaaU : 0;
    }
    const bool isFront = slot < hand && slot % (2 * length) < length;
    return isFront && seeds > 0 ? threatTo(3 * length - 1 - slot, 0) : 0;
}

/// `lap` is the number of seeds after which a sowing ends in the same pit again.
std::vector<RowShare> sharesOf(const NetworkLayout& layout, int lap) {
    enum Likeness : std::uint8_t { Own, Count, Threat, Landing, Size, SizeAtRisk };
    constexpr int betweenKnots = 8;
    constexpr int few = 4;
    std::map<std::array<int, 4>, std::uint32_t> learned;
    std::vector<RowShare> shares;
    for (std::uint32_t row = 0; row < layout.rowsOfSlots(); ++row) {
        const int threat = static_cast<int>(row % layout.rowsInCell());
        const int cell = static_cast<int>(row / layout.rowsInCell());
        const int count = cell % layout.shape.levels;
        const auto add = [&](Likeness likeness, int first, int second, float amount) {
            const std::array<int, 4> key{cell / layout.shape.levels, likeness, first, second};
            shares.push_back({row, learned.try_emplace(key, learned.size()).first->second, amount});
        };
        if (count == layout.shape.levels - 1) { // a claimed pit is like no other
            add(Count, count, 0, 1);
            continue;
        }
        const float onward = static_cast<float>(count % betweenKnots) / betweenKnots;
        add(Own, count, threat, 0.25F);
        add(Count, count, 0, 0.4F);
        add(Threat, count < few ? count : few + count % 2, threat, 0.5F);
        add(Landing, count % lap, 0, 0.4F);
        add(Size, count / betweenKnots, 0, 0.7F * (1 - onward));
        add(Size, count / betweenKnots + 1, 0, 0.7F * onward);
        add(SizeAtRisk, count % 2, threat, static_cast<float>(count) / 32);
    }
    auto next = static_cast<std::uint32_t>(learned.size());
    for (auto row = static_cast<std::uint32_t>(layout.rowsOfSlots()); row < layout.rows(); ++row) {
        shares.push_back({row, next++, 0.5F});
    }
    return shares;
}

ThreatLayout layoutWith(NetworkLayout layout, Threats (*threatsOf)(int slot, int seeds), int lap) {
    for (int slot = 0; slot < layout.shape.slotCount; ++slot) {
        for (int seeds = 0; seeds < layout.shape.levels; ++seeds) {
            layout.threats.push_back(seeds + 1 < layout.shape.levels ? threatsOf(slot, seeds) : 0);
        }
    }
    return {layout, sharesOf(layout, lap)};
}

} // namespace

std::optional<ThreatLayout> threatLayoutOf(const RuleSet& rules, NetworkLayout::Shape shape,
                                           bool withPatterns) {
    if (rules.tuned && rules.game == "oware") {
        return withPatterns
                   ? layoutWith({shape, {12, 2, {6, 13}}, {}, {{0, 6}, {7, 6}}}, owareThreats, 11)
                   : layoutWith({shape, {5, 3, {6, 13}}}, owareThreats, 11);
    }
    if (withPatterns) {
        return std::nullopt;
    }
    if (rules.game == "bao" && rules.newGame()->features().size == baoSlots) {
        return layoutWith({shape, {7, 3, {32, 32}}}, baoThreats, 16);
    }
    if (rules.tuned && rules.game == "toguz-kumalak") {
        return layoutWith({shape, {5, 5, {9, 19}}}, toguzThreats, 18);
    }
    return std::nullopt;
}

ThreatLayout kalahGuideLayout() {
    return layoutWith({{KalahGuide::slotCount, 24, KalahGuide::spread}, {5, 4, {13, 13}}},
                      kalahThreats, 13);
}

} // namespace mancala
