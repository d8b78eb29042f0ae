#include "engine/analysis/census.h"
#include "engine/analysis/rating_plan.h"
#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/library/game_folder.h"
#include "tests/engine/exhaustion.h"
#include "tests/suite.h"

namespace census_test {

using namespace mancala;
using namespace mancala::test;
using Verdict = CensusEntry::Verdict;

namespace {

std::optional<Side> winnerIn(const CensusEntry& entry) {
    if (entry.result == Verdict::Draw) {
        return std::nullopt;
    }
    return entry.result == Verdict::SouthWins ? Side::South : Side::North;
}

/// Its last position is over, or has more than half of the seeds in the winner's store.
bool endsAsItSays(const CensusEntry& entry, const RuleSet& rules) {
    const RuleSet round = firstRoundOf(rules);
    const std::unique_ptr<Game> game = round.newGame();
    for (const std::string& move : entry.line) {
        must(game->play(move));
    }
    const std::optional<Side> winner = winnerIn(entry);
    if (game->outcome()) {
        return game->outcome()->winner == winner;
    }
    return winner && round.decidingTotal && 2 * game->score(*winner) > *round.decidingTotal;
}

} // namespace

class CensusTest : public QObject {
    Q_OBJECT

private slots:
    /// If this fails, run `mancala-engine census GAME --output resources/games/GAME/census.json`.
    void everyShippedFileIsForItsRulesAndEachLineEndsInItsResult() {
        int proved = 0;
        for (const RuleSet& rules : ruleSets()) {
            if (!shippedFile("games/" + rules.game + "/census.json")) {
                continue;
            }
            const std::string where = rules.game + ' ' + rules.rules;
            const std::optional<CensusEntry> entry = censusOf(rules);
            QVERIFY2(entry, where.c_str());
            QVERIFY2(entry->isProved() ? endsAsItSays(*entry, rules) : entry->line.empty(),
                     where.c_str());
            proved += entry->isProved() ? 1 : 0;
        }
        QVERIFY(proved > 0);
    }

    /// If this fails, give the rule set "balanced-turns": 2 in its levels.json, as `levels` would.
    void everyQuickForcedWinBeginsItsStreaksAndRatingsFromBalancedOpenings() {
        QVERIFY(isQuickForcedWin(rulesOf("dakon")) && !isQuickForcedWin(rulesOf("oware")));
        for (const RuleSet& rules : ruleSets()) {
            if (isQuickForcedWin(rules)) {
                const std::string where = rules.game + ' ' + rules.rules;
                QVERIFY2(rules.levels.balancedTurns > 0 && ratingPlan(rules).balanced,
                         where.c_str());
            }
        }
        const RuleSet& dakon = rulesOf("dakon");
        const Match match{
            .rules = &dakon, .first = Opponent(), .second = Opponent(), .balanced = true};
        const std::vector<std::string> opening = dakon.balancedGame(seedFor(0, 0))->moves();
        QVERIFY(
            !opening.empty() &&
            std::ranges::equal(opening, std::span(match.playGame(1)->moves).first(opening.size())));
    }

    /// Ohvalhu's was published under the name of Dakon, and Kalah's by Irving.
    void thePublishedWinsAreAmongThem() {
        QCOMPARE(censusOf(rulesOf("ovalhu"))->result, Verdict::SouthWins);
        QCOMPARE(censusOf(rulesOf("kalah", "4-seeds-empty-capture"))->result, Verdict::SouthWins);
    }

    void aSmallGamesEntryAgreesWithPlayingOutEveryLine() {
        for (const KalahRules& kalah :
             {KalahRules{2, 1}, KalahRules{2, 2}, KalahRules{3, 1}, KalahRules{2, 3}}) {
            const RuleSet rules = must(ruleSetFrom(ruleFileOf(kalah), {"", "small", "standard"}));
            const CensusEntry entry = *takeCensus(rules, std::chrono::seconds(60));
            const int value = *Exhaustion(100'000).valueFor(Side::South, *rules.newGame());
            QCOMPARE(entry.result, (std::array{Verdict::NorthWins, Verdict::Draw,
                                               Verdict::SouthWins}[value + 1]));
            QVERIFY(endsAsItSays(entry, rules));
            QVERIFY(censusIn(censusFileOf({&entry, 1}), rules) == entry);
        }
    }

    void aMatchsFirstRoundIsTheSingleRoundOfTheSameRules() {
        const RuleSet& match = rulesOf("nam-nam", "match");
        QVERIFY(shareFirstRound(match, rulesOf("nam-nam")));
        QVERIFY(!shareFirstRound(rulesOf("gabata", "match"), rulesOf("gabata")));
        const std::unique_ptr<Game> round = firstRoundOf(match).newGame();
        const std::unique_ptr<Game> single = rulesOf("nam-nam").newGame();
        for (Random lots(1); !single->outcome();) {
            must(round->play(single->playByLot(lots).move));
        }
        QVERIFY(round->outcome() && round->outcome()->winner == single->outcome()->winner);
    }

    void aFileForOtherRulesOrWithAnIllegalLineCountsForNothing() {
        const RuleSet& rules = rulesOf("dakon");
        CensusEntry entry = *censusOf(rules);
        QVERIFY(!censusIn(censusFileOf({&entry, 1}), rulesOf("congkak")));
        entry.line.insert(entry.line.begin(), "a");
        QVERIFY(!censusIn(censusFileOf({&entry, 1}), rules));
        QVERIFY(!censusIn("{", rules));
    }
};

const mancala::test::Suite suite("census_test", mancala::test::runTest<CensusTest>);

} // namespace census_test

#include "census_test.moc"
