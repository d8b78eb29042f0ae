#include "engine/match/match.h"

#include "engine/core/random.h"
#include "engine/match/tournament.h"

namespace mancala {
namespace {

void playOpening(Game& game, int length, Random lots) {
    for (int played = 0; played < length; ++played) {
        if (game.playByLot(lots).outcome) {
            game.undo();
            return;
        }
    }
}

GameClock::Time timeOf(const Report& report) {
    return std::chrono::ceil<GameClock::Time>(std::chrono::duration<double>(report.seconds));
}

Result<Report> timedTurn(Player& player, const RuleSet& rules, const Game& game,
                         const std::optional<GameClock>& clock, std::uint64_t seed,
                         const SearchControl& control) {
    player.readClock(clock);
    Result<Report> report = player.takeTurn(rules, game, seed, control);
    if (report && clock && timeOf(*report) >= clock->allowance(game.mover())) {
        return phrase("Forfeit", "It ran out of time.");
    }
    return report;
}

} // namespace

int MatchGame::halfPoints() const {
    if (!outcome.winner) {
        return 1;
    }
    return outcome.winner == firstPlays ? 2 : 0;
}

void MatchTally::add(const MatchGame& game) {
    if (!game.outcome.winner) {
        ++draws;
    } else if (game.outcome.winner == game.firstPlays) {
        ++wins;
    } else {
        ++losses;
    }
    moves += game.moves.size();
    distinct.add(game.firstPlays, game.moves);
    const bool forfeited = !game.forfeit.empty();
    forfeits += forfeited ? 1 : 0;
    if (game.index % 2 == 1) {
        const int halfPoints = lastHalfPoints + game.halfPoints();
        ++pairs.byHalfPoints[halfPoints];
        played.byHalfPoints[halfPoints] += forfeited || lastForfeited ? 0 : 1;
    }
    lastHalfPoints = game.halfPoints();
    lastForfeited = forfeited;
}

std::optional<MatchGame> Match::playGame(int index, Player& firstPlayer, Player& secondPlayer,
                                         const SearchControl& control) const {
    const std::uint64_t pairSeed = seedFor(seed, index / 2);
    const std::uint64_t gameSeed = seedFor(pairSeed, index % 2);
    const std::unique_ptr<Game> game = balanced ? rules->balancedGame(pairSeed) : rules->newGame();
    playOpening(*game, openingMoves, Random(pairSeed));
    MatchGame played{index, index % 2 == 0 ? Side::South : Side::North, game->moves()};
    firstPlayer.reset();
    secondPlayer.reset();
    std::optional<GameClock> clock;
    if (timeControl) {
        clock.emplace(TimeControls{{*timeControl, *timeControl}});
    }
    for (int quiet = 0; !game->outcome();) {
        if (quiet == longestQuiet || played.moves.size() == longestGame) {
            played.outcome = {sideWithMore(game->score(Side::South), game->score(Side::North)),
                              Ending::QuietLimit};
            return played;
        }
        const bool firsts = game->mover() == played.firstPlays;
        Player& player = firsts ? firstPlayer : secondPlayer;
        const auto report = timedTurn(player, *rules, *game, clock,
                                      seedFor(gameSeed, played.moves.size()), control);
        // A short search ends before it first asks the control.
        if (control.isCancelled()) {
            return std::nullopt;
        }
        if (!report) {
            played.outcome = {!game->mover()};
            played.forfeit = report.error().english();
            return played;
        }
        played.efforts[firsts ? 0 : 1] += {1, report->positions, report->seconds};
        const Turn turn = *game->play(report->move);
        played.moves.push_back(turn.move);
        if (clock) {
            clock->charge(turn.mover, timeOf(*report), game->mover() != turn.mover);
        }
        quiet = turn.gain > 0 ? 0 : quiet + 1;
    }
    played.outcome = *game->outcome();
    return played;
}

MatchTally Match::play(int jobs, const SearchControl& control, const Watcher& watcher) const {
    MatchTally tally;
    const Tournament ofTwo{rules,        {first, second}, games,   seed,
                           openingMoves, timeControl,     balanced};
    ofTwo.play(0, jobs, control, [&](const MatchGame& game) {
        tally.add(game);
        if (watcher) {
            watcher(game, tally);
        }
        return !test || test->verdictOn(tally.pairs) == SequentialTest::Verdict::Undecided;
    });
    return tally;
}

} // namespace mancala
