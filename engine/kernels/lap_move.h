#pragma once

#include "engine/kernels/lap_rules.h"

#include <cstring>

namespace mancala::laps {

/// With one branch at most, where the processor could foresee none of them.
bool allOf(auto... truths) {
    return (static_cast<int>(truths) & ...) != 0;
}

template <int Blocks>
using Words = std::array<packed::Word, std::size_t{2} * Blocks>;

template <int Blocks>
Words<Blocks> wordsOf(const sowing::Position& position) {
    Words<Blocks> words;
    for (std::size_t word = 0; word < words.size(); ++word) {
        std::memcpy(&words[word], &position.seeds[word * hollowsInWord], sizeof words[word]);
    }
    return words;
}

/// The hollows that hold at least so many seeds.
template <std::size_t Count>
Pits holding(const std::array<packed::Word, Count>& words, Seeds least) {
    using namespace packed;
    constexpr Word gather = 0x0002040810204081U;
    Word bits = 0;
    for (std::size_t word = 0; word < Count; ++word) {
        const Word tops = (((words[word] | topBits) - everyByte * least) | words[word]) & topBits;
        bits |= tops * gather >> 56U << word * hollowsInWord;
    }
    return Pits::ofBits(bits);
}

/// One move by the tables, on a board of so many blocks. It gives up wherever they do not reach.
template <int Blocks>
class LapMove {
public:
    LapMove(const sowing::Description& game, const LapRules& rules, sowing::Position& position,
            sowing::Way way)
        : m_game(game),
          m_rules(rules),
          m_position(position),
          m_side(position.mover),
          m_route(rules.routes[m_side][static_cast<std::size_t>(way)]) {}

    /// As far as handing the turn on. After false, the position is spoilt. `before` is what it was
    /// copied from, which is quicker to read than the fresh copy.
    bool play(int pit, const sowing::Position& before) {
        const sowing::Position* from = &before;
        m_origin = pit;
        m_hand = before.seeds[pit];
        m_lifted.add(pit);
        Step step = Step::SowOn;
        for (int lapsLeft = m_game.endless.laps - 1;; from = &m_position) {
            if (m_hand > m_route.longest || --lapsLeft < 0) [[unlikely]] {
                return false;
            }
            const bool mayCapture = m_rules.inPassing == nullptr ? sowLaps<false>(*from, lapsLeft)
                                                                 : sowLaps<true>(*from, lapsLeft);
            if (step = afterLanding(mayCapture); step != Step::SowOn) {
                break;
            }
        }
        if (m_game.remembersEmptied) {
            m_position.emptied = m_position.emptied | m_lifted;
        }
        m_position.mover = step == Step::MoveAgain ? m_side : !m_side;
        return step != Step::GiveUp &&
               (m_game.lastSeeds == 0 ||
                m_game.start.total - m_game.storedSeeds(m_position) > m_game.lastSeeds);
    }

private:
    enum class Step : std::uint8_t { Undecided, Stop, MoveAgain, SowOn, GiveUp };

    using Board = Words<Blocks>;

    std::uint8_t& seeds(std::size_t hollow) const { return m_position.seeds[hollow]; }
    Seeds contents(int pit) const { return pit == sowing::Board::noPit ? 0 : seeds(pit); }
    const sowing::Board& board() const { return m_game.board; }
    int pitAfter(int pit) const { return m_route.steps->ahead[pit]; }

    /// The seeds stay in their pit until the lap's addition takes them out.
    Step lift(int pit) {
        m_origin = pit;
        m_hand = seeds(pit);
        m_lifted.add(pit);
        return Step::SowOn;
    }

    bool isLiftable(int pit) const {
        return seeds(pit) > 0 && !(m_position.claimed | board().ends).has(pit);
    }
    Step relayFrom(int pit) { return isLiftable(pit) ? lift(pit) : Step::Stop; }

    /// Sows the hand, and goes on through every relay in which nothing else happens. Returns
    /// whether the last landing may capture.
    template <bool Watches>
    bool sowLaps(const sowing::Position& from, int& lapsLeft) {
        Board sown = wordsOf<Blocks>(from);
        const std::uint8_t* unsown = from.seeds.data();
        const packed::Word* const changes = m_route.changes.data();
        const LapEnd* const ends = m_route.ends.data();
        const Pits claimed = m_position.claimed;
        for (;; --lapsLeft, unsown = m_position.seeds.data()) {
            const std::size_t lap = Route::placeOf(m_origin, m_hand);
            const LapEnd& end = ends[lap];
            m_at = end.landing.hollow;
            // These are not read back from the sum, for which the next lap would have to wait.
            std::uint8_t made = end.landing.after(unsown);
            const bool hasNeeds =
                Watches || allOf(end.needs[0].after(unsown) > 0, end.needs[1].after(unsown) > 0);
            const Board before = sown;
            for (std::size_t word = 0; word < sown.size(); ++word) {
                sown[word] += changes[lap * sown.size() + word];
            }
            if (Watches && m_hand > m_route.steps->laps[m_origin].longest) [[unlikely]] {
                sowSeedBySeed();
                sown = wordsOf<Blocks>(m_position);
                made = seeds(m_at);
            } else {
                if constexpr (Watches) {
                    captureInPassing(before, sown, made);
                }
                for (std::size_t word = 0; word < sown.size(); ++word) {
                    std::memcpy(&seeds(word * hollowsInWord), &sown[word], sizeof sown[word]);
                }
            }
            const Landing& landing = m_route.landings[m_at];
            const bool mayCapture = allOf(landing.mayCapture.has(made), hasNeeds);
            if (!allOf((landing.relays >> made % 64 & 1U) != 0, made < 64, !mayCapture,
                       !claimed.has(m_at), lapsLeft > 0)) {
                return mayCapture;
            }
            m_origin = m_at;
            m_hand = made;
            m_lifted.add(m_at);
        }
    }

    /// After a lap that has not come round, and has yet to be written to the position.
    void captureInPassing(const Board& before, Board& sown, std::uint8_t& made) {
        const sowing::Capture& capture = *m_rules.inPassing;
        const Seeds watched = m_rules.watched;
        const std::uint64_t spared = capture.when == sowing::Trigger::PassingSeed ? 1 : 0;
        const Pits taken = (holding(sown, watched) & m_rules.inPassingFrom[m_side]) -
                           holding(before, watched) - m_position.claimed -
                           Pits::ofBits(spared << m_at);
        const sowing::Board::Laps& lap = m_route.steps->laps[m_origin];
        int latest = 0;
        for (const int pit : taken) {
            const Side taker = takerOf(capture, pit);
            addTo(sown, pit, -watched);
            addTo(sown, board().store(taker), watched);
            made = pit == m_at ? 0 : made;
            if (lap.seedNumber[pit] > latest) {
                latest = lap.seedNumber[pit];
                noteCapturer(taker);
            }
        }
    }

    /// A store may lie beyond the words.
    void addTo(Board& words, std::size_t hollow, Seeds count) {
        for (std::size_t word = 0; word < words.size(); ++word) {
            words[word] += word == hollow / hollowsInWord
                               ? packed::seedsAt(static_cast<int>(hollow % hollowsInWord), count)
                               : 0;
        }
        if (hollow >= words.size() * hollowsInWord) {
            seeds(hollow) += count;
        }
    }

    void sowSeedBySeed() {
        const sowing::Capture& capture = *m_rules.inPassing;
        const Seeds watched = m_rules.watched;
        const Pits open = m_rules.inPassingFrom[m_side] - m_position.claimed;
        const int skipped = m_game.play.sow.origin == sowing::Origin::Skipped ? m_origin : -1;
        const Seeds spared = capture.when == sowing::Trigger::PassingSeed ? 1 : 0;
        const std::uint8_t* const next = m_route.steps->next.data();
        seeds(m_origin) = 0;
        for (int at = m_origin, hand = m_hand; hand > 0; --hand) {
            at = next[at] == skipped ? next[skipped] : next[at];
            if (++seeds(at) == watched && hand > spared && open.has(at)) {
                seeds(at) = 0;
                store(capture, at, watched);
            }
        }
    }

    void noteCapturer(Side taker) {
        if (m_game.remembersCapturer) {
            m_position.lastCapturer = taker;
        }
    }

    Side takerOf(const sowing::Capture& capture, int tested) const {
        if (capture.to == sowing::Destination::Owner) {
            return m_game.owner(m_position, tested);
        }
        return capture.to == sowing::Destination::Opponent ? !m_side : m_side;
    }

    void store(const sowing::Capture& capture, int tested, Seeds taken) {
        const Side taker = takerOf(capture, tested);
        seeds(board().store(taker)) += taken;
        noteCapturer(taker);
    }

    Step afterLanding(bool mayCapture) {
        if (m_at >= board().pits) {
            return board().stores == sowing::Stores::SownForAnotherMove ? Step::MoveAgain
                                                                        : Step::Stop;
        }
        if (mayCapture || m_position.claimed.has(m_at)) {
            for (const MaskedCapture& capture : m_route.captures) {
                if (const Step step = meets(capture) ? take(capture) : Step::Undecided;
                    step != Step::Undecided) {
                    return step;
                }
            }
        }
        return m_route.landings[m_at].mayRelay.has(seeds(m_at)) ? relay() : Step::Stop;
    }

    Step relay() {
        const sowing::Relay& rule = m_game.play.sow.relay;
        if (!rule.next.isAny() && !rule.next.has(seeds(pitAfter(m_at)))) {
            return Step::Stop;
        }
        if (!rule.mayStop.isEmpty() &&
            rule.mayStop.pitsFor(m_side, board(), m_position).has(m_at)) {
            return Step::GiveUp;
        }
        return relayFrom(rule.from == sowing::Relay::From::NextPit ? pitAfter(m_at) : m_at);
    }

    sowing::Condition::Claimant claimantOfLanding() const {
        using enum sowing::Condition::Claimant;
        if (!m_position.claimed.has(m_at)) {
            return Nobody;
        }
        return m_position.claimant(m_at) == m_side ? Mover : Opponent;
    }

    /// It may hold wrongly of a capture that is not masked.
    bool meets(const MaskedCapture& capture) const {
        const sowing::Condition& condition = capture.parts->condition;
        if (!capture.in.has(m_at) || !condition.makes.has(seeds(m_at)) ||
            condition.claimedBy != claimantOfLanding()) {
            return false;
        }
        if (!condition.looksFurther) {
            return true;
        }
        const int facing = board().facing[m_at];
        const int next = pitAfter(m_at);
        return condition.facing.has(contents(facing)) &&
               condition.behindFacing.has(
                   facing == sowing::Board::noPit ? 0 : contents(board().outwards[facing])) &&
               (condition.next.isAny() ||
                (!board().ends.has(next) && condition.next.has(seeds(next)))) &&
               condition.lap.has(m_hand) &&
               (!condition.liftedBefore || (m_position.emptied | m_lifted).has(m_at));
    }

    /// Takes the seeds out of their pits.
    Seeds haulOf(const MaskedCapture& capture) {
        const sowing::Capture& parts = *capture.parts;
        Seeds haul = 0;
        const auto takeFrom = [&](int pit) {
            const Seeds taken =
                std::min<Seeds>(seeds(pit), pit == m_at ? parts.atMost : parts.run.atMost);
            seeds(pit) -= taken;
            haul += taken;
        };
        for (const int pit :
             capture.takes[m_at] - (m_position.claimed - Pits::ofBits(std::uint64_t{1} << m_at))) {
            takeFrom(pit);
        }
        if (capture.runSteps != nullptr) {
            const Pits open =
                capture.runIn - m_position.claimed - Pits::ofBits(std::uint64_t{1} << m_at);
            for (int pit = (*capture.runSteps)[m_at], left = parts.run.most;
                 left > 0 && open.has(pit) && seeds(pit) > 0 && parts.run.holding.has(seeds(pit));
                 pit = (*capture.runSteps)[pit], --left) {
                takeFrom(pit);
            }
        }
        return haul;
    }

    Step take(const MaskedCapture& capture) {
        const sowing::Capture& parts = *capture.parts;
        if (!capture.isMasked) {
            return Step::GiveUp;
        }
        if (parts.claim != sowing::Claiming::None) {
            return claim(parts);
        }
        const Seeds haul = haulOf(capture);
        if (haul == 0) {
            return parts.onlySteers() ? sequelOf(parts) : Step::Undecided;
        }
        if (parts.isResown()) {
            return resow(parts, haul);
        }
        if (parts.grandSlam != sowing::GrandSlam::Captures &&
            !m_game.hasSeeds(m_position, !m_side)) {
            return Step::GiveUp;
        }
        store(parts, m_at, haul);
        return sequelOf(parts);
    }

    Step claim(const sowing::Capture& capture) {
        if ((m_position.claimed | board().ends).has(m_at)) {
            return Step::GiveUp;
        }
        m_position.claim(m_at, m_side);
        noteCapturer(m_side);
        return sequelOf(capture);
    }

    /// The haul is put into the pit from which it is sown, for the next addition to lift.
    Step resow(const sowing::Capture& capture, Seeds haul) {
        using enum sowing::Destination;
        noteCapturer(m_side);
        if (capture.to == ResownWithLandingPit && isLiftable(m_at)) {
            seeds(m_at) += haul;
            return lift(m_at);
        }
        m_origin = capture.to == ResownFromLapOrigin ? m_origin : m_at;
        seeds(m_origin) += haul;
        m_hand = haul;
        return Step::SowOn;
    }

    Step sequelOf(const sowing::Capture& capture) {
        switch (capture.then) {
        case sowing::Sequel::MoveAgain:
            return Step::MoveAgain;
        case sowing::Sequel::GoOn:
            return Step::Undecided;
        case sowing::Sequel::SowLandingPit:
            return relayFrom(m_at);
        case sowing::Sequel::SowNextPit:
            return relayFrom(pitAfter(m_at));
        default:
            return Step::Stop;
        }
    }

    const sowing::Description& m_game;
    const LapRules& m_rules;
    sowing::Position& m_position;
    Side m_side;
    const Route& m_route;
    int m_origin = 0;
    Seeds m_hand = 0;
    int m_at = 0;
    Pits m_lifted;
};

} // namespace mancala::laps
