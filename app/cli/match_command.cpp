#include "app/arena/results.h"
#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "engine/library/registry.h"
#include "engine/match/match.h"

namespace mancala::cli {
namespace {

std::string resultsIn(const MatchTally& tally) {
    return fillIn("%1 won, %2 drawn, %3 lost",
                  {grouped(tally.wins), grouped(tally.draws), grouped(tally.losses)});
}

std::string textOf(const PairCounts& pairs) {
    const Interval range = pairs.interval();
    const Rating lead = pairs.lead();
    const std::string elo = lead.isUnbounded()
                                ? "in Elo, " + intervalOf(lead)
                                : decimal(lead.elo, 0) + " Elo, from " + intervalOf(lead);
    return fillIn("%1: %2%, with a 95% interval from %3% to %4%; %5.%6\n",
                  {counted(pairs.pairs(), "pair"), decimal(100 * pairs.score(), 1),
                   decimal(100 * range.low, 1), decimal(100 * range.high, 1), elo,
                   pairs.tooCloseToCall() ? " Too close to call." : ""});
}

Answer answerFrom(const Match& played, const MatchTally& tally, double seconds) {
    const double meanLength = static_cast<double>(tally.moves) / tally.games();
    QJsonObject json = jsonOf(tally);
    json["games"] = tally.games();
    json["moves"] = static_cast<qint64>(tally.moves);
    json["seconds"] = seconds;
    json["pairsWithoutForfeit"] = jsonOf(tally.played);
    std::string text =
        fillIn("%1 against %2 at %3: %4, a score of %5%.\n%6 of %7 moves on average, in %8 s.\n",
               {played.first.name, played.second.name, played.rules->name, resultsIn(tally),
                decimal(100 * tally.score(), 1), counted(tally.games(), "game"),
                decimal(meanLength, 1), decimal(seconds, 3)});
    text += tally.pairs.pairs() > 0 ? textOf(tally.pairs) : "";
    if (tally.forfeits > 0) {
        text += counted(tally.forfeits, "forfeit") +
                (tally.played.pairs() > 0 ? ". Without them, " + textOf(tally.played) : ".\n");
    }
    return {QJsonDocument(json), text};
}

void addVerdict(const SequentialTest& test, const PairCounts& pairs, Answer& answer) {
    constexpr std::array names{"undecided", "lower", "upper"};
    constexpr std::array sentences{
        "The test is undecided between %1 and %2 Elo, at a ratio of %3.\n",
        "The test accepts %1 Elo over %2, at a ratio of %3.\n",
        "The test accepts %2 Elo over %1, at a ratio of %3.\n"};
    const auto verdict = static_cast<std::size_t>(test.verdictOn(pairs));
    const double ratio = test.logLikelihoodRatio(pairs);
    QJsonObject json = answer.json.object();
    json["sprt"] = QJsonObject{{"verdict", names[verdict]}, {"llr", ratio}};
    answer.json = QJsonDocument(json);
    answer.text += fillIn(sentences[verdict],
                          {decimal(test.elo.low, 0), decimal(test.elo.high, 0), decimal(ratio, 2)});
}

} // namespace

Response match(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    const Conditions conditions = conditionsFor(request, **rules);
    const auto first = entrantNamed(request.opponent, conditions);
    const auto second = entrantNamed(request.secondOpponent, conditions);
    if (!first || !second) {
        return badInput((first ? second : first).error());
    }
    Match plan{*rules, *first, *second, request.games, request.seed, request.openingMoves};
    plan.timeControl = request.timeControl;
    if (request.upperElo) {
        plan.test = {{static_cast<double>(request.lowerElo.value_or(0)),
                      static_cast<double>(*request.upperElo)}};
        if (plan.test->elo.low >= plan.test->elo.high) {
            return Stop{Stop::BadInput,
                        "--sprt must be more than --sprt-lower, which is 0 unless given."};
        }
    }
    const auto standing = [&](const MatchTally& tally) {
        return fillIn("%1 of %2: %3",
                      {grouped(tally.games()), counted(plan.games, "game"), resultsIn(tally)});
    };

    Latest<MatchTally> latest;
    const Watch watch([&] { return standing(latest.get()); });
    const MatchTally tally = plan.play(request.jobs, watch.control(),
                                       [&](const MatchGame& game, const MatchTally& soFar) {
                                           latest.set(soFar);
                                           tellOfForfeit(game, plan.first, plan.second);
                                       });
    if (tally.games() < plan.games && watch.control().isCancelled()) {
        return Stop{Stop::Cancelled, "Cancelled after " + standing(tally) + '.'};
    }
    warnOfFewDistinctGames(tally, plan.first, plan.second);
    Answer answer = answerFrom(plan, tally, watch.seconds());
    if (plan.test) {
        addVerdict(*plan.test, tally.pairs, answer);
    }
    return answer;
}

} // namespace mancala::cli
