#pragma once

#include "engine/endgame/endgame_table.h"

#include <atomic>
#include <future>

namespace mancala::endgame {

/// The boards of one number of seeds, in a table that is being built from no seeds upwards. A
/// capture leads to a layer that is finished; any other move stays within the layer.
class Layer {
public:
    using Entry = EndgameTable::PackedMargin;

    static constexpr std::uint64_t boardsInPiece = 1U << 14U;

    Layer(std::span<Entry> entries, const EndgameRules& rules, Seeds inPlay,
          const SearchControl& control, int threads)
        : seeds(inPlay),
          first(inPlay == 0 ? 0 : rules.boardsUpTo(inPlay - 1)),
          end(rules.boardsUpTo(inPlay)),
          m_entries(entries),
          m_control(control),
          m_threads(threads) {}

    const Seeds seeds;
    const std::uint64_t first;
    const std::uint64_t end;

    std::uint64_t size() const { return end - first; }
    std::uint64_t pieces() const { return (size() + boardsInPiece - 1) / boardsInPiece; }

    void sendFor(std::uint64_t rank) const { prefetch(&m_entries[rank]); }
    Entry at(std::uint64_t rank) const {
        return {std::atomic_ref(m_entries[rank].bits).load(std::memory_order_relaxed)};
    }
    /// Bounds that have met can move no further.
    bool isSettled(std::uint64_t rank) const {
        const Margin margin = at(rank).margin(0);
        return margin.least == margin.most;
    }
    /// Whether that changed it.
    bool set(std::uint64_t rank, Margin margin) const {
        const Entry entry = Entry::of(margin, seeds);
        const bool changes = at(rank) != entry;
        if (changes) {
            std::atomic_ref(m_entries[rank].bits).store(entry.bits, std::memory_order_relaxed);
        }
        return changes;
    }

    /// Shares the ranks out among the threads, from the highest down, as `work(from, to)`. False if
    /// the control stopped it.
    bool forEachPiece(const std::function<void(std::uint64_t, std::uint64_t)>& work) {
        std::atomic<std::int64_t> left = static_cast<std::int64_t>(pieces());
        const auto workOnNext = [&] {
            const std::int64_t piece = --left;
            if (piece >= 0) {
                const std::uint64_t from = first + piece * boardsInPiece;
                work(from, std::min(end, from + boardsInPiece));
            }
            return piece >= 0;
        };
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < std::min<std::uint64_t>(m_threads, pieces())) {
            helpers.push_back(std::async(std::launch::async, [&] {
                while (workOnNext()) {
                }
            }));
        }
        bool goesOn = true;
        while (goesOn && workOnNext()) {
            // The work to come is unknown, so progress only approaches the layer's size.
            m_piecesDone += m_threads;
            goesOn =
                m_control.mayGoOn({first + size() * m_piecesDone / (m_piecesDone + 4 * pieces())});
        }
        left = 0;
        std::ranges::for_each(helpers, &std::future<void>::get);
        return goesOn;
    }

private:
    std::span<Entry> m_entries;
    const SearchControl& m_control;
    int m_threads;
    std::uint64_t m_piecesDone = 0;
};

/// For rules under which seeds can circle. Every board starts out as if it circled, and is valued
/// again whenever a board that it may lead to has changed. Values only ever move one way, so this
/// ends, with what can be forced, and in whatever order the threads work.
class Relaxation {
public:
    /// So many boards are valued together, so that their waits for memory overlap.
    static constexpr std::size_t batchSize = 192;

    explicit Relaxation(Layer& layer)
        : m_layer(layer), m_stale((layer.size() + wordBits - 1) / wordBits, ~std::uint64_t{0}) {
        m_stale.back() >>= m_stale.size() * wordBits - layer.size();
    }

    /// The value of a board that this one leads to has just changed.
    void makeStale(std::uint64_t rank) {
        const std::uint64_t place = rank - m_layer.first;
        std::atomic_ref(m_stale[place / wordBits])
            .fetch_or(std::uint64_t{1} << place % wordBits, std::memory_order_release);
    }

    /// Whether a change has to be passed on to the boards that lead to it, by `makeStale`.
    bool tracksChanges() const { return m_tracksChanges; }

    /// `revalue` is given ranks in falling order, and returns how many it changed. False if the
    /// control stopped it.
    bool run(const std::function<std::size_t(std::span<const std::uint64_t>)>& revalue) {
        const auto circle = [&](std::uint64_t from, std::uint64_t to) {
            for (std::uint64_t rank = from; rank < to; ++rank) {
                m_layer.set(rank, {-m_layer.seeds, 0, m_layer.seeds});
            }
        };
        std::atomic<std::uint64_t> changed = 0;
        const auto sweep = [&](std::uint64_t from, std::uint64_t to) {
            std::array<std::uint64_t, batchSize> batch{};
            std::uint64_t changedHere = 0;
            while (to > from) {
                changedHere += revalue(std::span(batch).first(takeStale(from, to, batch)));
            }
            changed += changedHere;
        };
        bool goesOn = m_layer.forEachPiece(circle);
        do {
            changed = 0;
            goesOn = goesOn && m_layer.forEachPiece(sweep);
            // While many boards change, to value them all again costs less than to find out which.
            m_tracksChanges = m_tracksChanges || 12 * changed < m_layer.size();
        } while (goesOn && changed > 0);
        return goesOn;
    }

private:
    static constexpr std::uint64_t wordBits = 64;
    static_assert(Layer::boardsInPiece % wordBits == 0);

    /// Brings `to` down past them, a word of bits at a time.
    std::size_t takeStale(std::uint64_t from, std::uint64_t& to, std::span<std::uint64_t> batch) {
        std::size_t count = 0;
        while (to > from && count + wordBits <= batch.size()) {
            const std::uint64_t place = (to - 1 - m_layer.first) / wordBits;
            const std::atomic_ref word(m_stale[place]);
            std::uint64_t bits = word.load(std::memory_order_relaxed);
            if (bits != 0 && m_tracksChanges) {
                bits = word.exchange(0, std::memory_order_acquire);
            }
            to = m_layer.first + place * wordBits;
            while (bits != 0) {
                const int top = std::bit_width(bits) - 1;
                batch[count] = to + top;
                count += m_layer.isSettled(to + top) ? 0 : 1;
                bits ^= std::uint64_t{1} << top;
            }
        }
        return count;
    }

    Layer& m_layer;
    LargeVector<std::uint64_t> m_stale; ///< a bit for each board
    bool m_tracksChanges = false;
};

inline Margin bestOf(Margin one, Margin other) {
    return {std::max(one.least, other.least), std::max(one.likely, other.likely),
            std::max(one.most, other.most)};
}

/// Each fills in a layer, and returns false if the control stopped it.
bool solveAbapa(Layer& layer);
bool solveKalah(Layer& layer, bool emptyCapture);
bool solveDescribed(Layer& layer, const sowing::Description& game);

} // namespace mancala::endgame
