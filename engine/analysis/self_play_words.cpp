#include "engine/analysis/self_play_words.h"

#include "engine/library/game_traits.h"
#include "engine/rulebook/grammar.h"

#include <cmath>

namespace mancala {
namespace {

using rulebook::inARow;
using rulebook::Phrases;
using Tally = SelfPlayFigures::Tally;

Interval intervalOfTally(const Tally& tally) {
    return PairCounts{{tally.losses, 0, tally.draws, 0, tally.wins}}.interval();
}

/// The interval is rounded outwards.
Finding shareFinding(Phrase topic, const Tally& tally, const Phrase& whose) {
    const Interval interval = intervalOfTally(tally);
    const Phrase doubt =
        phrase("SelfPlay", "Allowing for chance, the share lies between %1% and %2%.")
            .with(std::llround(std::floor(100 * interval.low)))
            .with(std::llround(std::ceil(100 * interval.high - 1e-9)));
    return {.topic = std::move(topic),
            .figure = phrase("SelfPlay", "%1%").with(tally.percent()),
            .evidence = inARow({whose.with(tally.percent()).with(tally.games()), doubt}),
            .share = tally.percent() / 100.0,
            .interval = interval};
}

Phrase turnCount(int turns) {
    return plural("SelfPlay", "%n turn(s)", "", turns);
}

Finding lengthFinding(const SelfPlayFigures& figures) {
    const SelfPlayFigures::Spread& turns = figures.turns;
    Phrases evidence{phrase("SelfPlay", "Of %1 played, four in five took from %2 to %3 turns.")
                         .with(figures.firstPlayer.games())
                         .with(turns.low)
                         .with(turns.high)};
    if (figures.unfinished > 0) {
        evidence.push_back(plural("SelfPlay",
                                  "%n had not ended after %1 turns, and went to the leader.", "",
                                  figures.unfinished)
                               .with(SelfPlayFigures::longestGame));
    }
    evidence.push_back(plural("SelfPlay", "On average there were %n move(s) to choose from.", "",
                              figures.choices));
    if (turns.median >= SelfPlayFigures::longestGame) {
        return {phrase("SelfPlay", "Length"),
                phrase("SelfPlay", "Over %1").with(turnCount(turns.median)),
                phrase("SelfPlay", "Play can go on for a very long time."), inARow(evidence)};
    }
    return {
        phrase("SelfPlay", "Length"), turnCount(turns.median),
        (figures.isMatch
             ? phrase("SelfPlay", "The first round usually lasts about %1, counting both players'.")
             : phrase("SelfPlay", "A game usually lasts about %1, counting both players'."))
            .with(turnCount(turns.median)),
        inARow(evidence)};
}

Finding matchFinding(const SelfPlayFigures::Matches& matches) {
    const Phrase rounds = plural("SelfPlay", "%n round(s)", "", matches.rounds.median);
    return {phrase("SelfPlay", "A whole match"), rounds,
            phrase("SelfPlay", "A match usually lasts about %1, and %2 in all.")
                .with(rounds)
                .with(turnCount(matches.turns.median)),
            phrase("SelfPlay", "Of %1 played, four in five took from %2 to %3 turns.")
                .with(matches.played)
                .with(matches.turns.low)
                .with(matches.turns.high)};
}

Phrase firstMoveVerdict(const Tally& tally) {
    constexpr double large = 0.6;
    constexpr double near = 0.1;
    const Interval interval = intervalOfTally(tally);
    if (interval.low > 0.5) {
        return interval.low > large ? phrase("SelfPlay", "Moving first is a large advantage.")
                                    : phrase("SelfPlay", "Moving first is an advantage.");
    }
    if (interval.high < 0.5) {
        return interval.high < 1 - large ? phrase("SelfPlay", "Moving second is a large advantage.")
                                         : phrase("SelfPlay", "Moving second is an advantage.");
    }
    return interval.low > 0.5 - near && interval.high < 0.5 + near
               ? phrase("SelfPlay", "It matters little who begins.")
               : phrase("SelfPlay", "These games do not show whether it matters who begins.");
}

Finding firstMoveFinding(const SelfPlayFigures& figures) {
    const Tally& tally = figures.firstPlayer;
    Finding finding = shareFinding(
        phrase("SelfPlay", "The first move"), tally,
        figures.races ? phrase("SelfPlay", "Both begin at once, but the machine that chose its pit "
                                           "first won %1% of the points in %2 games.")
                      : phrase("SelfPlay", "The first player won %1% of the points in %2 games."));
    finding.verdict = firstMoveVerdict(tally);
    if (2 * tally.draws > tally.games()) {
        finding.verdict = inARow({phrase("SelfPlay", "Most games were drawn."), finding.verdict});
    }
    return finding;
}

Phrase skillVerdict(const Tally& tally) {
    const Interval interval = intervalOfTally(tally);
    if (interval.low <= 0.5) {
        return phrase("SelfPlay", "These games do not show that looking further ahead helps.");
    }
    return rulebook::pick(depthBandOf(tally.percent()),
                          {phrase("SelfPlay", "Looking further ahead helps a little."),
                           phrase("SelfPlay", "Looking further ahead clearly helps."),
                           phrase("SelfPlay", "Looking further ahead usually wins.")});
}

Finding skillFinding(const SelfPlayFigures& figures) {
    const Tally& lots = figures.casualOverLots;
    const Phrase overLots = phrase("SelfPlay", "Against random moves, looking two ahead won %1% of "
                                               "the points in %2 games.");
    const Phrase overTwo =
        figures.carefulDepth == 3
            ? phrase("SelfPlay", "Looking three moves ahead won %1% of the points in %2 games "
                                 "against looking two.")
            : phrase("SelfPlay", "Looking four moves ahead won %1% of the points in %2 games "
                                 "against looking two.");
    const bool deep = figures.carefulOverCasual.games() > 0;
    const Tally& tally = deep ? figures.carefulOverCasual : lots;
    Finding finding = shareFinding(phrase("SelfPlay", "Skill"), tally, deep ? overTwo : overLots);
    finding.verdict = skillVerdict(tally);
    if (!deep) {
        finding.evidence = inARow(
            {finding.evidence, phrase("SelfPlay", "Deeper play was too slow to measure here.")});
    } else if (lots.games() > 0) {
        finding.evidence =
            inARow({finding.evidence, overLots.with(lots.percent()).with(lots.games())});
    }
    return finding;
}

Phrases warningsOf(const SelfPlayFigures& figures) {
    constexpr int mostlyForced = 60;
    Phrases warnings;
    if (figures.possibleGames == 1) {
        warnings.push_back(
            phrase("SelfPlay", "There are no choices: play always takes the same course."));
    } else if (figures.possibleGames > 1) {
        warnings.push_back(phrase("SelfPlay",
                                  "There is little to choose: play can take only %1 different "
                                  "courses, and the first player wins in %2 of them.")
                               .with(figures.possibleGames)
                               .with(figures.possibleWins));
    } else if (figures.forcedPercent >= mostlyForced) {
        warnings.push_back(phrase("SelfPlay", "There is little to choose: %1% of the moves played "
                                              "were the only legal one.")
                               .with(figures.forcedPercent));
    }
    const int moves = std::abs(figures.forcedWin);
    if (figures.forcedWin > 0) {
        warnings.push_back(plural("SelfPlay",
                                  "Search proves that the first player can force a win within %n "
                                  "move(s), counting both players'.",
                                  "", moves));
    } else if (figures.forcedWin < 0) {
        warnings.push_back(plural("SelfPlay",
                                  "Search proves that the second player can force a win within %n "
                                  "move(s), counting both players'.",
                                  "", moves));
    }
    if (figures.routMoves > 0) {
        warnings.push_back(plural("SelfPlay",
                                  "The first player can win more than half of the seeds before the "
                                  "other has a turn. Search found a way in %n move(s).",
                                  "", figures.routMoves));
    }
    return warnings;
}

Phrase onlyResultOf(const Tally& tally) {
    if (tally.draws > 0) {
        return phrase("SelfPlay", "It is always a draw.");
    }
    return tally.wins > 0 ? phrase("SelfPlay", "The first player always wins.")
                          : phrase("SelfPlay", "The second player always wins.");
}

Phrase methodOf(const SelfPlayFigures& figures) {
    static_assert(SelfPlayFigures::casualDepth == 2 && SelfPlayFigures::movesToSlip == 10);
    Phrases sentences{phrase("SelfPlay",
                             "These figures come from simple machines, which look two "
                             "moves ahead and play one move in ten at random. People, and "
                             "experts above all, may find otherwise. A draw is half a "
                             "point, and the ranges are 95% intervals.")};
    if (figures.setsUp) {
        sentences.push_back(phrase("SelfPlay", "They set out their seeds at random, which a good "
                                               "player would not."));
    }
    if (figures.isMatch) {
        sentences.push_back(phrase("SelfPlay", "This is a match of rounds, but all that is said of "
                                               "choices, the first move and skill is of the first "
                                               "round alone."));
    }
    if (figures.forcedWin == 0 && figures.searchedMoves > 1) {
        sentences.push_back(
            phrase("SelfPlay",
                   "Search proves that nobody can force a win that ends the game within %1 moves.")
                .with(figures.searchedMoves));
    }
    if (figures.firstPlayer.games() == 0) {
        sentences.push_back(phrase("SelfPlay", "Too few games could be finished to measure their "
                                               "length or the first move."));
    }
    return inARow(sentences);
}

} // namespace

SelfPlayAccount accountOf(const SelfPlayFigures& figures) {
    SelfPlayAccount account{.warnings = warningsOf(figures), .method = methodOf(figures)};
    if (figures.possibleGames == 1 && !figures.isMatch && figures.firstPlayer.games() > 0) {
        // With one course of play, a share and its interval would mean nothing.
        const Phrase turns = turnCount(figures.turns.median);
        account.findings.push_back({phrase("SelfPlay", "Length"), turns,
                                    phrase("SelfPlay", "Every game lasts %1.").with(turns),
                                    onlyResultOf(figures.firstPlayer)});
        account.method = phrase("SelfPlay", "This was found by trying every legal move.");
        return account;
    }
    if (figures.firstPlayer.games() > 0) {
        account.findings.push_back(lengthFinding(figures));
        if (figures.matches.played > 0) {
            account.findings.push_back(matchFinding(figures.matches));
        }
        account.findings.push_back(firstMoveFinding(figures));
    }
    if (figures.carefulOverCasual.games() + figures.casualOverLots.games() > 0) {
        account.findings.push_back(skillFinding(figures));
    }
    return account;
}

} // namespace mancala
