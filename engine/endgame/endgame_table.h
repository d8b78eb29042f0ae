#pragma once

#include "engine/core/large_vector.h"
#include "engine/endgame/endgame_rules.h"
#include "engine/endgame/ranking.h"
#include "engine/search/control.h"
#include "engine/search/report.h"
#include "engine/sowing/position.h"

#include <span>

namespace mancala {

/// For every board of up to so many seeds, the margin that the mover will gain from them.
///
/// Where no position can come back, as in Kalah, the values are exact. Elsewhere a repetition ends
/// the game, so the truth depends on the way there. `least` and `most` assume the worst and the
/// best of every line that circles, and so bound the truth in a position with no history, such as
/// one just after a capture. `likely` assumes that circling seeds are shared evenly, and is an
/// estimate.
class EndgameTable {
public:
    /// Sixteen bits for each board: `likely`, and what the mover takes at least and at most.
    /// Where seeds can go to nobody, those two may be rounded outwards by one.
    struct PackedMargin {
        std::uint16_t bits;

        static PackedMargin of(Margin margin, Seeds seeds) {
            return {static_cast<std::uint16_t>((margin.likely + 32) << 10 |
                                               (margin.least + seeds) / 2 << 5 |
                                               (margin.most + seeds + 1) / 2)};
        }
        Margin margin(Seeds seeds) const {
            return {2 * (bits >> 5 & 31) - seeds, (bits >> 10) - 32, 2 * (bits & 31) - seeds};
        }
        bool operator==(const PackedMargin&) const = default;
    };

    /// There must be an entry for each board, in the order of endgame::rankOf.
    EndgameTable(EndgameRules rules, Seeds seeds, LargeVector<PackedMargin> entries)
        : m_rules(std::move(rules)), m_seeds(seeds), m_entries(std::move(entries)) {
        assert(m_entries.size() == m_rules.boardsUpTo(seeds));
    }

    /// By retrograde analysis, on all cores unless told otherwise; the table is the same on any
    /// number. Progress counts boards; nothing if the control stopped it.
    static std::optional<EndgameTable> build(const EndgameRules& rules, Seeds seeds,
                                             const SearchControl& control = {}, int threads = 0);
    /// The same, going on from this table to one of more seeds.
    std::optional<EndgameTable> extendedTo(Seeds seeds, const SearchControl& control = {},
                                           int threads = 0) const;

    const EndgameRules& rules() const { return m_rules; }
    Seeds seeds() const { return m_seeds; }
    std::span<const PackedMargin> entries() const { return m_entries; }

    bool holds(const packed::TwoRows& board) const { return board.seedsInPlay() <= m_seeds; }
    /// Of a board that it holds.
    void prefetch(const packed::TwoRows& board) const {
        mancala::prefetch(&m_entries[endgame::smallRankOf(board)]);
    }
    Margin marginOf(const packed::TwoRows& board) const {
        return m_entries[endgame::smallRankOf(board)].margin(board.seedsInPlay()) + board.lead();
    }

    /// The mover's final margin, stores included.
    std::optional<Margin> find(const packed::TwoRows& board) const {
        return holds(board) ? std::optional(marginOf(board)) : std::nullopt;
    }

    /// The same under described rules, once any opening phase is over.
    std::optional<Margin> find(const sowing::Position& position) const;

private:
    static std::optional<EndgameTable> buildOn(std::span<const PackedMargin> smaller,
                                               const EndgameRules& rules, Seeds seeds,
                                               const SearchControl& control, int threads);

    EndgameRules m_rules;
    Seeds m_seeds;
    LargeVector<PackedMargin> m_entries;
};

} // namespace mancala
