#pragma once

#include "engine/core/flatten.h"
#include "engine/sowing/play/openings.h"
#include "engine/sowing/play/other_moves.h"

#include <functional>

namespace mancala::sowing {

enum class Fault : std::uint8_t { None, Barred, SendsBack, Endless, GrandSlam, Starves };

/// Decides which sowings are legal, playing them out only where a rule depends on how they end.
template <class Position>
class Referee {
public:
    Referee(const Description& game, const Position& position)
        : m_game(game),
          m_position(position),
          m_play(game.playOf(position)),
          m_mustFeed(game.feeding != Feeding::None && !game.hasSeeds(position, !position.mover)),
          m_hasBars(!m_play.lift.bars.empty() || m_play.lift.noReturn || m_play.forbidsGrandSlam ||
                    game.endless.then == Endless::Then::Illegal) {}

    /// In the order of the position string; clockwise first, and forward before reversed.
    void addSowings(Moves& moves) {
        if (!m_mustFeed && !m_hasBars && m_play.hasOneMoveToAPit) {
            const Way way = m_play.sow.usualWay();
            findLiftable(m_game, m_position, m_play, [&](int pit) {
                moves.addSowing(pit, way);
                return false;
            });
            return;
        }
        const auto add = [&](const Move& move) {
            if (m_play.sow.reverseFrom.isEmpty()) {
                moves.add(move);
            } else {
                addWithReversals(move, 0, moves);
            }
            return false;
        };
        findMove(add);
        if (moves.empty() && excusesBars()) {
            findMove(add);
        }
        if (moves.empty() && excusesFeeding()) {
            findMove(add);
        }
    }

    bool hasSowing() {
        if (!m_mustFeed && !m_hasBars && m_play.hasOneMoveToAPit) {
            return findLiftable(m_game, m_position, m_play, [](int) { return true; });
        }
        if (!m_mustFeed && hasOneLapSowing()) {
            return true;
        }
        m_forced = true;
        excusesFeeding();
        return findMove([](const Move&) { return true; });
    }

    [[gnu::noinline]] Fault faultOf(const Move& move) const {
        if (!m_play.lift.bars.empty() && move.liftsItsPit() &&
            barTo(m_game, m_position, m_play.lift, move, m_forced) != nullptr) {
            return Fault::Barred;
        }
        if (m_play.lift.noReturn && move.liftsItsPit() && sendsSeedBack(m_game, m_position, move)) {
            return Fault::SendsBack;
        }
        const bool noEndless = m_game.endless.then == Endless::Then::Illegal;
        if (!noEndless && !m_play.forbidsGrandSlam && !m_mustFeed) {
            return Fault::None;
        }
        Position after = m_position;
        const Findings found = tryOut(after, move);
        if (noEndless && found.endless) {
            return Fault::Endless;
        }
        if (found.grandSlam) {
            return Fault::GrandSlam;
        }
        return m_mustFeed && !feeds(found, after) ? Fault::Starves : Fault::None;
    }

private:
    /// A lap that ends in an empty pit is surely not endless, and need not be played out.
    bool hasOneLapSowing() const {
        if (!m_play.stopsInAnEmptyPit || m_play.unusual || !m_position.closed.empty()) {
            return false;
        }
        const Board::Route& route = m_game.board.route(m_position.mover, m_play.sow.usualWay());
        return findLiftable(m_game, m_position, m_play, [&](int pit) {
            const Board::Laps& laps = route.laps[pit];
            const Seeds hand = m_position.seeds[pit];
            return hand <= laps.longest && m_position.seeds[laps.landing[hand]] == 0;
        });
    }

    bool excusesFeeding() {
        return m_game.feeding == Feeding::LeaveSeedsIfPossible && std::exchange(m_mustFeed, false);
    }

    bool excusesBars() {
        m_forced = true;
        return std::ranges::any_of(m_play.lift.bars, &Lift::Bar::unlessForced);
    }

    template <class Wanted>
    bool findMove(const Wanted& wanted) const {
        if (m_play.hasOtherMoves) [[unlikely]] {
            return findOtherMove(wanted);
        }
        return findSowing(wanted);
    }

    /// Compiled once for each size of position, whatever is wanted of the moves.
    [[gnu::noinline]] bool findOtherMove(const std::function<bool(const Move&)>& wanted) const {
        if (findSetMove(m_game, m_position, m_play, [](const Move&) { return true; })) {
            return findSetMove(m_game, m_position, m_play, wanted);
        }
        const auto offer = [&](const Move& move) {
            return faultOf(move) == Fault::None && wanted(move);
        };
        const std::optional<Lift::Carry>& carry = m_play.lift.carry;
        const auto offerFrom = [&](int pit) {
            const std::optional<Way> way = prescribedWay(m_game, m_position, m_play.sow, pit);
            const auto sows = [&](Way going) {
                return findCounted(m_play, moveFrom(pit, going), m_position.seeds[pit], offer);
            };
            if ((!carry || carry->optional) &&
                (way ? sows(*way) : sows(Way::Clockwise) || sows(Way::Anticlockwise))) {
                return true;
            }
            return carry && !m_position.notes.hadExtraMove &&
                   findCarry(m_game, m_position, *carry,
                             moveFrom(pit, way.value_or(Way::Anticlockwise)), offer);
        };
        return findLiftable(m_game, m_position, m_play, offerFrom) ||
               findEntry(m_game, m_position, m_play, offer);
    }

    /// Offers each legal sowing, until `wanted` takes one.
    template <class Wanted>
    bool findSowing(const Wanted& wanted) const {
        return findLiftable(m_game, m_position, m_play, [&](int pit) {
            const std::optional<Way> way = prescribedWay(m_game, m_position, m_play.sow, pit);
            const auto offer = [&](Way going, bool steps) {
                const Move move{
                    .pit = static_cast<std::uint8_t>(pit), .way = going, .steps = steps};
                return ((!m_mustFeed && !m_hasBars) || faultOf(move) == Fault::None) &&
                       wanted(move);
            };
            const auto offerEachWay = [&](bool steps) {
                return way ? offer(*way, steps)
                           : offer(Way::Clockwise, steps) || offer(Way::Anticlockwise, steps);
            };
            return offerEachWay(false) ||
                   (m_play.lift.loneSeedSteps && mayStep(m_game, m_position, pit) &&
                    (stepsToInnerRow(m_game.board, pit)
                         ? offerEachWay(true)
                         : offer(way.value_or(Way::Anticlockwise), true)));
        });
    }

    [[gnu::noinline]] MANCALA_FLATTEN Findings tryOut(Position& position, const Move& move) const {
        Unobserved nobody;
        Sower<Position, Unobserved> sower{{m_game, position, nobody}, position.mover, m_play};
        sower.watchesReach = m_mustFeed && m_game.feeding == Feeding::MustReach;
        sowMove(sower, move);
        sower.found.laps = sower.laps;
        return sower.found;
    }

    bool feeds(const Findings& found, const Position& after) const {
        if (m_game.feeding == Feeding::MustReach) {
            return found.reachedOpponent;
        }
        return m_game.hasSeeds(after, !after.mover) || !m_game.hasSeeds(after, after.mover);
    }

    /// The move as it stands, then with each chance from `firstOpen` on taken, latest first.
    [[gnu::noinline]] void addWithReversals(Move move, int firstOpen, Moves& moves) {
        Position after = m_position;
        const Findings found = tryOut(after, move);
        move.chances = static_cast<std::uint16_t>(found.chancesToReverse);
        m_reversalWork += std::int64_t{found.laps} * m_game.start.total;
        moves.add(move);
        if (m_play.sow.mayPark && move.reversalCount == 1 && move.reversals[0] == 0) {
            addParked(move, moves);
        }
        for (int chance = move.chances - 1;
             chance >= firstOpen && move.reversalCount < Move::mostReversals &&
             moves.size() < Moves::mostWithReversals && m_reversalWork < Moves::mostReversalWork;
             --chance) {
            Move turned = move;
            turned.reversals[turned.reversalCount++] = static_cast<std::uint16_t>(chance);
            if (faultOf(turned) == Fault::None) {
                addWithReversals(turned, chance + 1, moves);
            }
        }
    }

    void addParked(Move move, Moves& moves) const {
        Position after = m_position;
        move.stops = true;
        move.chances = 1;
        if (tryOut(after, move).parked && faultOf(move) == Fault::None) {
            moves.add(move);
        }
    }

    const Description& m_game;
    const Position& m_position;
    const Play& m_play;
    std::int64_t m_reversalWork = 0;
    bool m_forced = false; ///< the bars that give way to a forced move have done so
    bool m_mustFeed;
    bool m_hasBars; ///< anything else that can make a liftable pit illegal
};

/// The pits whose lifting would end the mover's phase.
template <class Position>
typename Position::Pits phaseEnders(const Description& game, const Position& position) {
    const Phase* phase = game.phaseOf(position);
    return phase != nullptr && phase->until == Phase::Until::Lifting
               ? phase->zone.pitsFor(position.mover, game.board, position)
               : typename Position::Pits();
}

/// Those from such pits are the next rules' moves.
template <class Position>
[[gnu::noinline]] Moves movesInPhase(const Description& game, const Position& position) {
    const auto enders = phaseEnders(game, position);
    Moves moves;
    const auto addFrom = [&](const Position& from, bool ending) {
        Moves all;
        Referee(game, from).addSowings(all);
        for (const Move& move : all) {
            if (enders.has(move.pit) == ending) {
                moves.add(move);
            }
        }
    };
    addFrom(position, false);
    if (!enders.empty()) {
        Position later = position;
        --later.recall.phaseSteps[position.mover];
        addFrom(later, true);
    }
    return moves;
}

/// Whether the mover could sow, were the game not over.
template <class Position>
bool hasMove(const Description& game, const Position& position) {
    if (game.phasesWatchBoard && !phaseEnders(game, position).empty()) [[unlikely]] {
        return !movesInPhase(game, position).empty();
    }
    return Referee(game, position).hasSowing();
}

template <class Position>
Moves legalMoves(const Description& game, const Position& position) {
    Moves moves;
    const auto addEach = [&](typename Position::Pits pits) {
        for (const int pit : pits) {
            moves.add(moveFrom(pit, game.play.sow.usualWay()));
        }
    };
    if (position.outcome) {
        return moves;
    }
    switch (position.stage) {
    case Stage::Play:
        if (game.phasesWatchBoard) [[unlikely]] {
            moves = movesInPhase(game, position);
            break;
        }
        Referee(game, position).addSowings(moves);
        break;
    case Stage::SetUp:
        addEach(placeable(game, position));
        break;
    case Stage::Race:
        addEach(liftable(game, position, game.race.play));
        break;
    case Stage::FreeCapture:
        addEach(freeToCapture(game, position));
        break;
    case Stage::Dealing:
        for (Seeds count = 1;
             count <= std::min<Seeds>(position.seeds[position.recall.pausedAt], Lots::largest);
             ++count) {
            moves.add(moveOfKind(Move::Kind::Deal, position.recall.pausedAt,
                                 position.recall.pausedWay, count));
        }
        break;
    case Stage::TurnBoard:
        moves.add({static_cast<std::uint8_t>(game.board.home[position.mover].first()), {}, false});
        moves.add({static_cast<std::uint8_t>(game.board.home[position.mover].first()), {}, true});
        break;
    case Stage::StopOrGoOn:
    case Stage::TakeOrGoOn:
        moves.add({position.recall.pausedAt, position.recall.pausedWay, true});
        moves.add({position.recall.pausedAt, position.recall.pausedWay, false});
        break;
    }
    return moves;
}

} // namespace mancala::sowing
