#include "engine/analysis/appraisal.h"
#include "engine/analysis/ending_drill.h"
#include "engine/analysis/puzzle.h"
#include "engine/analysis/review.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace study_test {

using namespace mancala;
using namespace mancala::test;

namespace {

std::vector<ReviewedMove> reviewOf(const RuleSet& rules, const Game& game) {
    std::vector<ReviewedMove> moves;
    review(rules, game, {}, [&](const ReviewedMove& move) { moves.push_back(move); });
    return moves;
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    /// Minimax proves what each move leads to, and knows nothing of `master` or of chances.
    void aProvedWinIsNoMistakeAndThrowingItAwayIsABlunderOnAnyBoard() {
        int wins = 0;
        int blunders = 0;
        for (const RuleSet& rules : ruleSetsOfEachKind()) {
            const auto game = std::move(samplePositions(rules, 2).back());
            for (int back = 0; back < 4 && !game->moves().empty(); ++back, game->undo()) {
                const Report truth = *game->think({Method::Minimax, 3}, 1);
                if (truth.chosen().score < 0 || !movesToResult(truth.chosen().score)) {
                    continue;
                }
                const Report appraisal = *appraise(*game, 20);
                const Odds odds(rules, appraisal);
                for (const Candidate& move : truth.candidates) {
                    const Grade grade = gradeOf(appraisal, move.move, odds);
                    if (movesToResult(move.score) && move.score > 0) {
                        ++wins;
                        QVERIFY2(grade <= Grade::Good, game->position().c_str());
                        QCOMPARE(odds.costOf(appraisal, move.move), 0.0);
                    } else if (movesToResult(move.score)) {
                        ++blunders;
                        QVERIFY2(grade == Grade::Blunder, game->position().c_str());
                        QCOMPARE(odds.costOf(appraisal, move.move), 1.0);
                    }
                }
            }
        }
        QVERIFY2(wins >= 20 && blunders >= 3,
                 qPrintable(QString("%1, %2").arg(wins).arg(blunders)));
    }

    /// D leaves A and B to e, whose four seeds make North's 25.
    void aReviewFindsTheMoveThatLostTheGame() {
        const auto game = gameAt("oware", "1-1-0-1-0-1-1-0-0-0-3-0-19-21-S");
        must(game->play("D"));
        must(game->play("e"));
        const std::vector<ReviewedMove> judged = reviewOf(rulesOf("oware"), *game);
        QCOMPARE(judged.size(), 2U);
        QCOMPARE(judged[0].grade, Grade::Blunder);
        QCOMPARE(judged[0].southChance, 0.0);
        QCOMPARE(judged[1].grade, Grade::Best);
    }

    void aCancelledReviewStops() {
        const auto game = rulesOf("oware").newGame();
        must(game->play("F"));
        must(game->play("f"));
        std::atomic<bool> cancelled = false;
        int judged = 0;
        QVERIFY(
            !review(rulesOf("oware"), *game, {.cancelled = &cancelled}, [&](const ReviewedMove&) {
                ++judged;
                cancelled = true;
            }));
        QCOMPARE(judged, 1);
    }

    void aMinedPuzzleStillHasOneSolutionUnderADeeperSearch() {
        if (slowBuild) {
            QSKIP("Mining takes minutes without optimisation.");
        }
        const std::vector<Puzzle> puzzles = minePuzzles(rulesOf("kalah"), 2, 7);
        QCOMPARE(puzzles.size(), 2U);
        for (const Puzzle& puzzle : puzzles) {
            const Report deeper = *appraise(*gameAt("kalah", puzzle.position), 3000);
            QCOMPARE(deeper.move, puzzle.solution.front());
            QVERIFY(hasOneSolution(rulesOf("kalah"), deeper));
        }
    }

    void everyDrillIsWonByItsOwnHintsAgainstItsOwnDefence() {
        const Seeds most = slowBuild ? 5 : drill::mostSeeds;
        const auto table =
            std::make_shared<const EndgameTable>(*EndgameTable::build(EndgameRules::Abapa, most));
        for (Seeds seeds = drill::fewestSeeds; seeds <= most; ++seeds) {
            for (std::uint64_t seed = 0; seed < (slowBuild ? 1U : 4U); ++seed) {
                const auto game =
                    gameAt("oware", drill::position(rulesOf("oware"), *table, seeds, seed));
                QCOMPARE(game->score(Side::South) + game->score(Side::North), 48 - seeds);
                while (!game->outcome()) {
                    must(game->play(drill::bestMove(*game, table).move));
                }
                QVERIFY2(game->outcome()->winner == Side::South, game->start().c_str());
            }
        }
    }
};

const mancala::test::Suite suite("study_test", mancala::test::runTest<StudyTest>);

} // namespace study_test

#include "study_test.moc"
