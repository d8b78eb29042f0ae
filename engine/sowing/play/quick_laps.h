#pragma once

#include "engine/sowing/play/captures.h"

/// Laps that nobody watches, on a board with no closed or draining pit. Search spends most of its
/// time here, on tables and masks alone, and goes back to the rules when something may happen.
namespace mancala::sowing {

/// Sows `hand` from `at` and returns the last hollow. `caught` gains what captures in passing bring
/// to the sower's store.
template <bool Watches, class Sower>
int dropQuickly(Sower& sower, const std::uint8_t* next, int at, Seeds hand, int skipped,
                Seeds& caught) {
    auto* const seeds = sower.position.seeds.data();
    const Counts watched = sower.play.watchedInPassing;
    while (hand > 0) {
        if (at = next[at]; at == skipped) [[unlikely]] {
            at = next[at];
        }
        --hand;
        const Seeds made = ++seeds[at];
        if (Watches && watched.has(made)) [[unlikely]] {
            const int store = sower.store(sower.side);
            sower.at = at;
            sower.hand = hand;
            caught -= seeds[store];
            onDrop(sower);
            caught += seeds[store];
            hand = sower.hand;
        }
    }
    return at;
}

/// Whether a lap would bring some pit to so many seeds.
template <class Count>
bool makesOnTheWay(const Count* seeds, const Board::Laps& laps, Seeds hand, Seeds made) {
    const auto last = static_cast<std::int8_t>(hand);
    const auto before = static_cast<Count>(made - 1);
    std::array<std::uint8_t, Board::Laps::width> hits;
    for (std::size_t hollow = 0; hollow < hits.size(); ++hollow) {
        hits[hollow] = static_cast<int>(static_cast<std::int8_t>(laps.seedNumber[hollow]) <= last) &
                       static_cast<int>(seeds[hollow] == before);
    }
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(hits);
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}

/// Whether the lap is one that `addLap` can sow.
template <bool Watches, class Sower>
bool isOneAddition(const Sower& sower, const Board::Laps& laps, Seeds hand) {
    if (sizeof(typename Sower::Position::Count) > 1 || hand == 0 || hand > laps.longest) {
        return false;
    }
    const Seeds watched = sower.play.watchedInPassing.only();
    return !Watches ||
           (watched > 0 && !makesOnTheWay(sower.position.seeds.data(), laps, hand, watched));
}

/// Returns the last hollow. Lifting is part of the same addition, since a vector that is read just
/// after one of its bytes was written has to wait for it.
template <bool Lifts, class Count>
int addLap(Count* seeds, const Board::Laps& laps, Seeds hand) {
    std::array<Count, Board::Laps::width> sown;
    const auto last = static_cast<std::int8_t>(hand);
    for (std::size_t hollow = 0; hollow < sown.size(); ++hollow) {
        const Count held = Lifts ? seeds[hollow] & laps.kept[hollow] : seeds[hollow];
        sown[hollow] = held + (static_cast<std::int8_t>(laps.seedNumber[hollow]) <= last ? 1 : 0);
    }
    std::ranges::copy(sown, seeds);
    return laps.landing[hand];
}

/// Tells of a landing whether it surely leads to nothing but another lap.
template <class Sower>
class PlainRelays {
public:
    explicit PlainRelays(const Sower& sower)
        : m_watch(sower.play.watchedOnLanding),
          m_seeds(sower.position.seeds.data()),
          m_ahead(sower.route().ahead.data()),
          m_facing(sower.board().facing.data()),
          m_fromNext(sower.play.sow.relay.from == Relay::From::NextPit),
          m_landings(sower.pitsOf(sower.play.sow.relay.in) -
                     sower.pitsOf(sower.play.sow.relay.mayStop) - sower.position.claimed),
          m_captures(sower.pitsOf(m_watch.in)),
          m_barred(sower.position.claimed | sower.board().ends |
                   sower.pitsOf(sower.play.sow.reverseFrom)) {}

    /// The pit to lift, or -1.
    int after(int at) const {
        if (!m_landings.has(at)) {
            return -1;
        }
        const int pit = m_fromNext ? m_ahead[at] : at;
        return m_seeds[pit] < (m_fromNext ? 1 : 2) || m_barred.has(pit) || mayCapture(at) ? -1
                                                                                          : pit;
    }

private:
    bool mayCapture(int at) const {
        return m_captures.has(at) && m_watch.makes.has(m_seeds[at]) &&
               m_watch.next.has(m_seeds[m_ahead[at]]) &&
               (m_facing[at] == Board::noPit || m_watch.facing.has(m_seeds[m_facing[at]]));
    }

    const Condition& m_watch;
    const typename Sower::Position::Count* m_seeds;
    const std::uint8_t* m_ahead;
    const std::uint8_t* m_facing;
    bool m_fromNext;
    typename Sower::Pits m_landings;
    typename Sower::Pits m_captures;
    typename Sower::Pits m_barred;
};

template <bool Watches, class Sower>
void sowQuicklyWatching(Sower& sower, bool relays) {
    const std::uint8_t* const next = sower.route().next.data();
    auto* const seeds = sower.position.seeds.data();
    const int store = sower.store(sower.side);
    const bool skips = sower.play.sow.origin == Origin::Skipped;
    Seeds notSown = seeds[store];
    const Board::Laps* const laps = sower.route().laps.data();
    int at = sower.at == sower.origin && isOneAddition<Watches>(sower, laps[sower.at], sower.hand)
                 ? addLap<false>(seeds, laps[sower.at], sower.hand)
                 : dropQuickly<Watches>(sower, next, sower.at, sower.hand,
                                        skips ? sower.origin : -1, notSown);
    if (relays) {
        const PlainRelays plain(sower);
        const int lastLap = sower.game.endless.laps - 1;
        for (int pit = plain.after(at); pit >= 0 && sower.laps < lastLap; pit = plain.after(at)) {
            ++sower.laps;
            if (sower.game.remembersEmptied) {
                sower.position.emptied.add(pit);
            }
            const Seeds hand = seeds[pit];
            sower.origin = pit;
            sower.lapSeeds = hand;
            if (isOneAddition<Watches>(sower, laps[pit], hand)) {
                at = addLap<true>(seeds, laps[pit], hand);
            } else {
                seeds[pit] = 0;
                at = dropQuickly<Watches>(sower, next, pit, hand, skips ? pit : -1, notSown);
            }
        }
    }
    sower.at = at;
    sower.hand = 0;
    sower.found.gain += seeds[store] - notSown;
}

template <class Sower>
void sowQuickly(Sower& sower, bool mayRelay) {
    if (sower.play.watchedInPassing == Counts::none()) {
        sowQuicklyWatching<false>(sower, mayRelay && sower.play.relaysPlainly);
    } else {
        sowQuicklyWatching<true>(sower, mayRelay && sower.play.relaysPlainly);
    }
}

} // namespace mancala::sowing
