#include "engine/analysis/census.h"
#include "engine/analysis/review.h"
#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "engine/endgame/endgame_table.h"
#include "engine/oracle/board_oracle.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace oracle_test {

using namespace mancala;
using namespace mancala::test;

namespace {

const Opponent perfect{Method::Perfect};

SearchOptions withOracleOf(const RuleSet& rules, int lines = 1) {
    return {.lines = lines, .resources = {.oracle = std::make_shared<BoardOracle>(rules)}};
}

/// By the plain rules and with no pruning, for the side that is to move now.
Seeds marginByEveryLine(Game& game) {
    const Side mover = game.mover();
    Seeds best = -1000;
    for (const LegalMove& move : game.legalMoves()) {
        const bool ends = must(game.play(move.name)).outcome.has_value();
        const int sign = game.mover() == mover ? 1 : -1;
        best = std::max(best, ends ? game.score(mover) - game.score(!mover)
                                   : sign * marginByEveryLine(game));
        game.undo();
    }
    return best;
}

} // namespace

class OracleTest : public QObject {
    Q_OBJECT

private slots:
    void perfectGivesEveryMoveTheMarginThatPlayingOutEveryLineDoes() {
        for (const KalahRules& kalah :
             {KalahRules{2, 3}, KalahRules{3, 1}, KalahRules{3, 1, true}}) {
            const RuleSet rules = must(ruleSetFrom(ruleFileOf(kalah), {}));
            const SearchOptions options = withOracleOf(rules, 6);
            Random lots(3);
            for (const auto game = rules.newGame(); !game->outcome(); game->playByLot(lots)) {
                const Report report = *game->think(perfect, 1, {}, options);
                QCOMPARE(report.chosen().score, marginByEveryLine(*game));
                for (const Candidate& candidate : report.candidates) {
                    const std::unique_ptr<Game> after = game->clone();
                    const Side mover = game->mover();
                    const bool ends = must(after->play(candidate.move)).outcome.has_value();
                    const int sign = after->mover() == mover ? 1 : -1;
                    QCOMPARE(*candidate.margin, ends ? after->score(mover) - after->score(!mover)
                                                     : sign * marginByEveryLine(*after));
                }
            }
        }
    }

    /// The first player's +8 is Rawlings's figure.
    void perfectKeepsAllThatItHasProvedInKalahWithFourSeeds() {
        const RuleSet& rules = rulesOf("kalah");
        const SearchOptions options = withOracleOf(rules);
        QCOMPARE(rules.newGame()->think(perfect, 1, {}, options)->chosen().score, 8);
        for (int seed = 0; seed < (slowBuild ? 0 : 4); ++seed) {
            const Side side = seed % 2 == 0 ? Side::South : Side::North;
            const std::unique_ptr<Game> game = rules.newGame();
            Random lots(seed);
            Seeds assured = side == Side::South ? 8 : -8;
            while (!game->outcome()) {
                if (game->mover() != side) {
                    game->playByLot(lots);
                    continue;
                }
                const Report report = *game->think(perfect, 1, {}, options);
                QCOMPARE(report.opponent, "perfect");
                QVERIFY(report.chosen().score >= std::exchange(assured, report.chosen().score));
                must(game->play(report.move));
            }
            QVERIFY(game->score(side) - game->score(!side) >= assured);
        }
    }

    void neitherTheGuideNorThreadsNorATinyTableChangeAMargin() {
        QVERIFY(kalahGuide() != nullptr);
        Random lots(5);
        const KalahSolver plain({}, {.megabytes = 16});
        const KalahSolver aided(
            {}, {kalahGuide(),
                 std::make_shared<const EndgameTable>(*EndgameTable::build(EndgameRules::Kalah, 6)),
                 1});
        for (int board = 0; board < (slowBuild ? 2 : 12); ++board) {
            KalahSolver::Rows rows{};
            for (Seeds seed = 0; seed < 28; ++seed) {
                ++(seed % 2 == 0 ? rows.own : rows.other)[lots.below(rows.own.size())];
            }
            QCOMPARE(aided.solve(rows, 3)->margin, plain.solve(rows, 1)->margin);
        }
    }

    void outOfTimeMasterPlaysForPerfectAndTheReportSaysSo() {
        const RuleSet& rules = rulesOf("kalah");
        const auto game = must(rules.open("3-5-4-4-3-5-5-3-4-4-5-3-0-0-S"));
        const Report report = *game->think(perfect, 1, {.deadline = SearchControl::Clock::now()},
                                           withOracleOf(rules));
        QCOMPARE(report.opponent, "master");
        QVERIFY(!report.chosen().proved);
    }

    /// That position takes tens of millions of positions to prove.
    void aMasterThatIsHurriedLeavesItsProofAtOnce() {
        const RuleSet& rules = rulesOf("kalah");
        const std::atomic<bool> hurry = true;
        SearchOptions options = withOracleOf(rules);
        options.movetime = std::chrono::hours(1);
        options.hooks.hurry = &hurry;
        const auto game = must(rules.open("3-5-4-4-3-5-5-3-4-4-5-3-0-0-S"));
        QVERIFY(!game->think({Method::Master}, 1, {}, options)->chosen().proved);
    }

    void onlySmallKalahHasPerfect() {
        QVERIFY(BoardOracle::playsPerfectly(rulesOf("kalah", "3-seeds-empty-capture")));
        QVERIFY(!BoardOracle::playsPerfectly(rulesOf("kalah", "5-seeds")));
        QVERIFY(!BoardOracle::playsPerfectly(rulesOf("kalah", "fair")));
        QVERIFY(!BoardOracle::playsPerfectly(rulesOf("mangala")));
    }

    /// With 20 ms it has no time for a proof of its own.
    void masterPlaysWhatWasProvedBeforehandAndSaysSo() {
        for (const char* board : {"kalah", "french-wari"}) {
            const RuleSet& rules = rulesOf(board);
            SearchOptions options = withOracleOf(rules);
            options.movetime = std::chrono::milliseconds(20);
            const Report report = *rules.newGame()->think({Method::Master}, 1, {}, options);
            QCOMPARE(report.chosen().proved, GameValue::Win);
            QCOMPARE(report.move, censusOf(rules)->line.front());
        }
    }

    void aRoundThatIsProvedIsNotTakenForTheMatch() {
        const RuleSet& match = rulesOf("dakon", "match");
        QVERIFY(censusOf(match)->isProved() && !BoardOracle(match).recall(*match.newGame()));
    }

    void aReviewOfKalahGradesEachMoveByItsTrueMargin() {
        const RuleSet& rules = rulesOf("kalah");
        const auto game = must(rules.open("2-1-3-1-2-1-2-1-3-1-2-1-14-14-S"));
        for (Random lots(2); !game->outcome();) {
            game->playByLot(lots);
        }
        const auto replayed = must(rules.open(game->start()));
        int losses = 0;
        QVERIFY(review(rules, *game, {}, [&](const ReviewedMove& move) {
            const Candidate& best = move.appraisal.chosen();
            const Candidate& played = move.appraisal.of(move.move);
            QCOMPARE(best.margin, solutionOf(rules, *replayed, {1})->margin);
            QCOMPARE(move.grade == Grade::Best, played.margin == best.margin);
            QCOMPARE(move.grade == Grade::Blunder, played.proved != best.proved);
            losses += played.margin != best.margin ? 1 : 0;
            must(replayed->play(move.move));
        }));
        QVERIFY(losses > 0);
    }
};

const mancala::test::Suite suite("oracle_test", mancala::test::runTest<OracleTest>);

} // namespace oracle_test

#include "oracle_test.moc"
