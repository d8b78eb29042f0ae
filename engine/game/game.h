#pragma once

#include "engine/core/event.h"
#include "engine/game/searchable.h"

#include <memory>

namespace mancala {

class Random;

struct LegalMove {
    std::string name;
    Pit origin = Pit::Hand;
};

/// A move that has been played, and all that it did.
struct Turn {
    std::string move;
    Side mover = Side::South;
    Pit origin = Pit::Hand;
    Seeds gain = 0;
    std::vector<Event> events; ///< with the final sweep, if the move ends the game
    std::optional<Outcome> outcome;
};

/// How a game stands once its players have agreed that the seeds are only circling.
struct AgreedStop {
    std::optional<Side> winner;
    BySide<Seeds> scores;
    BoardView view;
};

/// Any game, behind one interface: a position and the moves that led to it. A finished game is
/// shown after its final sweep.
class Game : public Searchable {
public:
    virtual std::unique_ptr<Game> clone() const = 0;

    virtual const Geometry& geometry() const = 0;
    virtual std::string position() const = 0;
    virtual BoardView view() const = 0;
    virtual Side mover() const = 0;
    virtual std::vector<LegalMove> legalMoves() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// The seeds that a side has won, on a board that is won on seeds.
    virtual Seeds score(Side side) const = 0;
    /// By the rule for a repeated position, in a game that is not over. Nothing if there is no such
    /// rule, or it would end only a round.
    virtual std::optional<AgreedStop> agreedStop() const = 0;

    /// Where it would end only a round, the players may still agree to that. The agreement is then
    /// played and recorded as this move, which is never among the legal ones.
    static constexpr std::string_view roundStop = "stop";
    virtual bool mayStopRound() const = 0;

    /// Plays a move given in full or in any short form that the game accepts.
    Result<Turn> play(std::string_view typed);
    /// Plays any legal move, in a game that is not over.
    Turn playByLot(Random& lots);
    /// Takes back the last move; there must be one.
    void undo();
    /// The position that it was opened at, and the moves since.
    virtual std::string start() const = 0;
    const std::vector<std::string>& moves() const { return m_moves; }
    /// What a legal move would do.
    Turn preview(const LegalMove& move) const;

    /// A built-in opponent's turn in a game that is not over; nothing if the control stopped it.
    /// Where `perfect` has no answer in time, `master` plays, and the report says so.
    std::optional<Report> think(const Opponent& opponent, std::uint64_t seed,
                                const SearchControl& control = {},
                                const SearchOptions& options = {}) const;

    // What the rules alone can say, from which refusals.h and threats.h make their answers.
    virtual std::optional<Pit> pitNamedBy(std::string_view typed) const = 0;
    virtual Phrase refusalByRule(Pit pit) const = 0;
    /// Of every move that the other side would have if it were its turn.
    virtual std::vector<Event> eventsIfPassed() const = 0;

protected:
    virtual Turn playAt(std::size_t legalIndex) = 0;
    virtual Turn stopRound() = 0;
    virtual void takeBack() = 0;
    virtual bool abbreviates(std::string_view typed, std::string_view name) const = 0;

private:
    std::optional<Report> proveThenSearch(std::uint64_t seed, const SearchControl& control,
                                          SearchOptions options) const;

    std::vector<std::string> m_moves;
};

} // namespace mancala
