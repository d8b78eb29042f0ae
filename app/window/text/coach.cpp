#include "app/window/text/coach.h"

#include "app/session/turns.h"
#include "app/window/text/names.h"
#include "app/window/text/search_words.h"
#include "engine/analysis/appraisal.h"

#include <QLocale>
#include <QSet>

#include <algorithm>

namespace mancala {

namespace {

constexpr std::size_t pliesInSight = 8;
constexpr std::size_t mostChoicesFollowed = 16;

/// Adds a choice to the turn that it belongs to.
void extend(Turn& turn, const Turn& choice) {
    turn.move += ' ' + choice.move;
    turn.gain += choice.gain;
    turn.events.insert(turn.events.end(), choice.events.begin(), choice.events.end());
    turn.outcome = choice.outcome;
}

/// The first few moves of a line, played out. A sowing and the choices within it make one turn.
struct Playout {
    std::vector<Turn> turns;
    BySide<Seeds> gains;
    std::vector<std::string> untilLastGain;
    std::unique_ptr<Game> afterFirstTurn;
    /// That the first mover has to choose from on a later turn.
    std::size_t fewestMoves = std::numeric_limits<std::size_t>::max();

    Playout(const Game& game, const std::vector<std::string>& line) {
        const std::unique_ptr<Game> ahead = game.clone();
        for (auto move = line.begin(); move != line.end(); ++move) {
            const bool continues = !turns.empty() && isWithinTurn(*ahead);
            if (!continues && turns.size() == pliesInSight) {
                break;
            }
            if (!continues && !turns.empty() && ahead->mover() == game.mover()) {
                fewestMoves = std::min(fewestMoves, ahead->legalMoves().size());
            }
            const Turn played = *ahead->play(*move);
            if (continues) {
                extend(turns.back(), played);
            } else {
                turns.push_back(played);
            }
            if (turns.size() == 1) {
                afterFirstTurn = ahead->clone();
            }
            gains[played.mover] += played.gain;
            if (played.gain > 0) {
                untilLastGain.assign(line.begin(), move + 1);
            }
        }
    }

    Seeds netFor(Side side) const { return gains[side] - gains[!side]; }
    /// What the other side takes at once.
    Seeds replyGain() const {
        return turns.size() > 1 && turns[1].mover != turns[0].mover ? turns[1].gain : 0;
    }
};

bool movesAgain(const Turn& turn) {
    return std::ranges::count(turn.events, EventKind::MoveAgain, &Event::kind) > 0;
}

bool isForcedWin(int score) {
    return score >= tableWinScore;
}

/// Makes whichever choices take most at once, and returns what they took.
Seeds finishTurnGreedily(Game& game) {
    Seeds gain = 0;
    for (std::size_t choices = 0; choices < mostChoicesFollowed && isWithinTurn(game); ++choices) {
        const LegalMove richest = std::ranges::max(
            game.legalMoves(), {}, [&](const LegalMove& one) { return game.preview(one).gain; });
        gain += game.play(richest.name)->gain;
    }
    return gain;
}

Seeds playGreedily(Game& game, const std::string& move) {
    const Seeds gain = game.play(move)->gain;
    return gain + finishTurnGreedily(game);
}

/// A search's line may end before the first turn does.
std::vector<std::string> throughFirstTurn(const Game& game, const Candidate& best) {
    std::vector<std::string> line = best.line.empty() ? std::vector{best.move} : best.line;
    const Playout known(game, line);
    if (known.turns.size() == 1) {
        Game& ahead = *known.afterFirstTurn;
        const auto played = std::ssize(ahead.moves());
        finishTurnGreedily(ahead);
        line.insert(line.end(), ahead.moves().begin() + played, ahead.moves().end());
    }
    return line;
}

bool canGainMoreThan(const Game& game, Seeds seeds) {
    return std::ranges::any_of(game.legalMoves(), [&](const LegalMove& move) {
        return playGreedily(*game.clone(), move.name) > seeds;
    });
}

bool allowsReplyThatGains(const Game& game, const std::string& move) {
    const std::unique_ptr<Game> after = game.clone();
    playGreedily(*after, move);
    return after->mover() != game.mover() && canGainMoreThan(*after, 0);
}

} // namespace

QString Coach::idea(const Game& game, const Candidate& best) {
    const std::vector<LegalMove> moves = game.legalMoves();
    const Playout line(game, throughFirstTurn(game, best));
    const Turn& first = line.turns.front();
    if (moves.size() == 1) {
        return tr("There is only one legal move.");
    }
    if (first.outcome && first.outcome->winner == first.mover) {
        return tr("You can win with this move.");
    }
    if (movesAgain(first)) {
        return tr("Look for a move that earns you another.");
    }
    if (isWithinTurn(game)) {
        return ideaWithinTurn(game, first.gain);
    }
    const bool richer = canGainMoreThan(game, first.gain);
    if (first.gain > 0) {
        return richer ? tr("Take %n seed(s), though you could take more.", nullptr, first.gain)
                      : tr("There is a move that takes %n seed(s).", nullptr, first.gain);
    }
    if (richer) {
        return tr("Do not take seeds yet. A quiet move does better.");
    }
    if (line.turns.size() > 2 && line.turns[2].mover == first.mover &&
        line.turns[2].gain > line.replyGain()) {
        return tr("Prepare a capture for your next move.");
    }
    const bool defends = !allowsReplyThatGains(game, best.move) &&
                         std::ranges::any_of(moves, [&](const LegalMove& move) {
                             return allowsReplyThatGains(game, move.name);
                         });
    if (defends) {
        return tr("Defend: find a move that leaves the other side nothing to take.");
    }
    return line.netFor(first.mover) > 0
               ? tr("Nothing can be taken yet, but the right move wins seeds a few turns later.")
               : tr("Nothing can be won soon. Look for the move that leaves your seeds best "
                    "placed.");
}

QString Coach::ideaWithinTurn(const Game& game, Seeds gain) {
    if (canGainMoreThan(game, gain)) {
        return tr("The choice that takes most seeds is not the best one.");
    }
    if (gain > 0) {
        return tr("The best choice takes %n seed(s) in the rest of this turn.", nullptr, gain);
    }
    return tr("No choice takes seeds at once. Look at what each leaves for the other side.");
}

QString Coach::exposure(const Game& after, const Turn& reply) {
    QSet<Pit> pits;
    for (const Event& event : reply.events) {
        if (event.kind == EventKind::Capture && after.geometry()[event.from].isPit()) {
            pits.insert(event.from);
        }
    }
    if (pits.isEmpty()) {
        return tr("This move lets the other side gain %n seed(s) at once.", nullptr, reply.gain);
    }
    return pits.size() == 1
               ? tr("This move leaves a pit open, and the reply takes %n seed(s).", nullptr,
                    reply.gain)
               : tr("This move leaves several pits open, and the reply takes %n seed(s).", nullptr,
                    reply.gain);
}

QString Coach::fault(const Game& game, const Report& appraisal, const std::string& move) {
    constexpr std::size_t fewMoves = 2;
    const Side mover = game.mover();
    const Candidate& best = appraisal.chosen();
    const Candidate& played = appraisal.of(move);
    const Playout actual(game, played.line);
    const Playout better(game, best.line);

    if (actual.replyGain() > better.replyGain() && actual.netFor(mover) < better.netFor(mover)) {
        return exposure(*actual.afterFirstTurn, actual.turns[1]);
    }
    if (isForcedWin(best.score) && !isForcedWin(played.score)) {
        return tr("This move lets a sure win go.");
    }
    if (isForcedWin(-played.score) && !isForcedWin(-best.score)) {
        return tr("After this move the other side can win, whatever is tried.");
    }
    if (better.turns.front().gain > actual.turns.front().gain &&
        better.netFor(mover) > actual.netFor(mover)) {
        return tr("This move misses a chance to take %n seed(s).", nullptr,
                  better.turns.front().gain);
    }
    if (movesAgain(better.turns.front()) && !movesAgain(actual.turns.front())) {
        return tr("This move gives up an extra turn.");
    }
    if (actual.fewestMoves <= fewMoves && actual.fewestMoves < better.fewestMoves) {
        return tr("After this the moves soon run short, and a poor one has to be played.");
    }
    if (actual.netFor(mover) < std::min(0, better.netFor(mover))) {
        return tr("This move loses %n seed(s) over the next few turns.", nullptr,
                  -actual.netFor(mover));
    }
    if (better.netFor(mover) > std::max(0, actual.netFor(mover))) {
        return tr("This move misses a plan that wins %n seed(s) over the next few turns.", nullptr,
                  better.netFor(mover));
    }
    return tr("This move loses no seeds at once, but leaves them badly placed for later.");
}

std::vector<std::string> Coach::consequences(const Game& game, const Candidate& played) {
    constexpr std::size_t fewestShown = 4;
    const std::size_t shown =
        std::max(Playout(game, played.line).untilLastGain.size(), fewestShown);
    std::vector<std::string> line = played.line;
    line.resize(std::min(shown, line.size()));
    return line;
}

QString Coach::provedResultOf(const Candidate& candidate) {
    if (candidate.margin.value_or(0) != 0) {
        return SearchWords::proof(candidate);
    }
    //: What a move does, within "the best move %1, and this one %2"
    const std::array results{tr("loses"), tr("draws"), tr("wins")};
    return results[static_cast<int>(*candidate.proved) + 1];
}

QString Coach::cost(const Report& appraisal, const std::string& move) const {
    const int best = appraisal.chosen().score;
    const int played = appraisal.of(move).score;
    if (briefCost(appraisal, move).isEmpty()) {
        return {};
    }
    if (appraisal.chosen().proved && appraisal.of(move).proved) {
        return tr("Proved, for perfect play from here: the best move %1, and this one %2.")
            .arg(provedResultOf(appraisal.chosen()), provedResultOf(appraisal.of(move)));
    }
    if (m_odds.isFitted()) {
        return tr("Winning chances fall from %1% to %2%.").arg(perCent(best)).arg(perCent(played));
    }
    return isForcedWin(best) || isForcedWin(-played)
               ? tr("It can change the result.")
               : tr("Its cost in seeds is about %L1.")
                     .arg(costOf(appraisal, move) / double{hundredths}, 0, 'f', 1);
}

QString Coach::briefCost(const Report& appraisal, const std::string& move) const {
    const int best = appraisal.chosen().score;
    const int played = appraisal.of(move).score;
    if (const std::optional<Seeds> seeds = provedCostOf(appraisal, move)) {
        return *seeds > 0 ? SearchWords::score(-*seeds) : QString();
    }
    if (m_odds.isFitted()) {
        const int drop = perCent(best) - perCent(played);
        return drop > 0 ? u'−' + tr("%1%").arg(drop) : QString();
    }
    if (costOf(appraisal, move) < hundredths / 10) {
        return {};
    }
    if (isForcedWin(best) || isForcedWin(-played)) {
        return isForcedWin(-played) ? tr("loses") : tr("no win");
    }
    return u'−' + QLocale().toString(costOf(appraisal, move) / double{hundredths}, 'f', 1);
}

QString Coach::score(int score) const {
    return m_odds.isFitted() && !isForcedWin(std::abs(score))
               ? tr("%1%").arg(perCent(score))
               : SearchWords::score(score, Bound::Exact, ScoreUnit::Hundredths);
}

QString Coach::scale() const {
    return m_odds.isFitted()
               ? tr("Figures are winning chances, as Master learned them from its own games.")
               : tr("Figures are Master’s estimates, in seeds.");
}

QString Coach::nameOf(Grade grade) {
    const std::array names{tr("Best move"), tr("Good move"), tr("Inaccuracy"), tr("Mistake"),
                           tr("Blunder")};
    return names[static_cast<std::size_t>(grade)];
}

QString Coach::markOf(Grade grade) {
    constexpr std::array marks{"", "", "?!", "?", "??"};
    return marks[static_cast<std::size_t>(grade)];
}

} // namespace mancala
