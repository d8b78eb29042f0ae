#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "tests/engine/exhaustion.h"
#include "tests/engine/kept_in_memory.h"
#include "tests/engine/random_rules.h"
#include "tests/suite.h"

namespace solution_test {

using namespace mancala;
using namespace mancala::test;

namespace {

struct Checked {
    int positions = 0;
    int withRepetition = 0;
    std::set<GameValue> values;
};

/// Backwards from the end of a game by lot, for as long as every line can be played out.
void checkBackwards(const RuleSet& rules, Random& lots, Checked& checked) {
    const std::unique_ptr<Game> game = rules.newGame();
    while (!game->outcome() && game->moves().size() < 300) {
        game->playByLot(lots);
    }
    for (int back = 0; back < 12 && !game->moves().empty(); ++back) {
        game->undo();
        const Side mover = game->mover();
        Exhaustion exhaustion(1000);
        const std::optional<int> value = exhaustion.valueFor(mover, *game);
        if (!value) {
            return;
        }
        const std::string where = game->position() + '\n' + rules.file;
        const std::optional<Solution> solution = solutionOf(rules, *game, {1});
        QVERIFY2(solution && static_cast<int>(solution->value) == *value, where.c_str());
        const std::unique_ptr<Game> after = game->clone();
        must(after->play(solution->move));
        QVERIFY2(Exhaustion(1000).valueFor(mover, *after) == value, where.c_str());
        ++checked.positions;
        checked.withRepetition += exhaustion.repetitions() > 0 ? 1 : 0;
        checked.values.insert(solution->value);
    }
}

struct Resumption {
    std::optional<Solution> solution;
    int runs = 0;
};

/// Each run is stopped after so many positions, and begins with nothing but the store.
Resumption solveInRuns(const RuleSet& rules, const Game& game, std::uint64_t positions,
                       KeptInMemory& store) {
    Resumption resumption;
    for (; !resumption.solution && resumption.runs < 2000; ++resumption.runs) {
        resumption.solution = solutionOf(rules, game, {.megabytes = 1, .checkpoint = {&store}},
                                         {.mostPositions = positions});
    }
    return resumption;
}

} // namespace

class SolutionTest : public QObject {
    Q_OBJECT

private slots:
    void aProofAgreesWithPlayingOutEveryLineUnderAnyRules() {
        Random lots(17);
        Checked checked;
        for (int set = 0; set < (slowBuild ? 15 : 150); ++set) {
            checkBackwards(randomRuleSet(lots), lots, checked);
        }
        for (const RuleSet& rules : firstReleaseRuleSets()) {
            checkBackwards(rules, lots, checked);
        }
        QVERIFY(checked.positions >= 50);
        QCOMPARE(checked.values.size(), 3);
    }

    void aProofAgreesWhereLinesEndByRepetition() {
        const RuleSet rules = must(ruleSetFrom(R"({"format": 1,
            "board": {"rows": 2, "columns": 3}, "start": {"each": 1},
            "captures": [{"if": {"in": "opposing", "makes": [2, 3]}, "take": "landing-pit"}],
            "feed": "must-reach",
            "endings": [{"when": "mover-stuck", "rest": "owners"}, {"when": {"occurs": 2}, "rest": "owners"}]})",
                                               {}));
        Random lots(2);
        Checked checked;
        for (int game = 0; game < 20; ++game) {
            checkBackwards(rules, lots, checked);
        }
        QVERIFY(checked.withRepetition >= 10);
    }

    void theKalahSolverAndTheGeneralProofAgreeOnWholeGames() {
        for (const KalahRules& kalah :
             {KalahRules{3, 3}, KalahRules{4, 2, true}, KalahRules{6, 1}}) {
            const RuleSet rules = must(ruleSetFrom(ruleFileOf(kalah), {}));
            Random lots(1);
            for (const std::unique_ptr<Game> game = rules.newGame(); !game->outcome();
                 game->playByLot(lots)) {
                const Solution solved = *solutionOf(rules, *game, {1});
                QCOMPARE(solved.value, game->prove({4}, {})->value);
                const std::unique_ptr<Game> after = game->clone();
                must(after->play(solved.move));
                const Seeds margin =
                    after->outcome() ? after->score(after->mover()) - after->score(!after->mover())
                                     : *solutionOf(rules, *after, {1})->margin;
                QCOMPARE(after->mover() == game->mover() ? margin : -margin, *solved.margin);
            }
        }
    }

    void dakonFallsInOneTurn() {
        const RuleSet& rules = rulesOf("dakon");
        const std::unique_ptr<Game> game = rules.newGame();
        while (game->score(Side::South) <= 49) {
            QCOMPARE(game->mover(), Side::South);
            const Solution solution = *solutionOf(rules, *game, {16});
            QCOMPARE(solution.value, GameValue::Win);
            must(game->play(solution.move));
        }
    }

    /// Its search alone finds no end to such a game, which goes on after the majority is won.
    void masterSaysThatItHasProvedDakon() {
        const std::unique_ptr<Game> game = rulesOf("dakon").newGame();
        const SearchOptions options{.movetime = std::chrono::seconds(1)};
        Report report;
        // The proof has a share of the clock, which a busy computer may not let it use.
        for (int tries = 0; tries < 10 && (tries == 0 || report.chosen().score < tableWinScore);
             ++tries) {
            report = *game->think({Method::Master}, 1, {}, options);
        }
        if (slowBuild && report.chosen().score < tableWinScore) {
            QSKIP("The proof takes too long without optimisation.");
        }
        QCOMPARE(report.chosen().score, provedWinScore);
        QCOMPARE(report.candidates.size(), game->legalMoves().size());
        must(game->play(report.move));
        QCOMPARE(game->mover(), Side::South);
        QCOMPARE(game->prove({4}, {})->value, GameValue::Win);
    }

    /// One store serves every position, so none may be taken for another.
    void aProofThatIsInterruptedAgainAndAgainComesToTheSameResult() {
        Random lots(5);
        KeptInMemory store;
        std::set<GameValue> values;
        int interrupted = 0;
        for (int set = 0; set < (slowBuild ? 15 : 100); ++set) {
            RuleSet rules = randomRuleSet(lots);
            rules.endgames.reset();
            const std::unique_ptr<Game> game = rules.newGame();
            while (!game->outcome() && game->moves().size() < 300) {
                game->playByLot(lots);
            }
            for (int back = 0; back < 20 && !game->moves().empty(); ++back) {
                game->undo();
                const std::optional<Proof> unbroken = game->prove({1}, {.mostPositions = 5000});
                if (!unbroken) {
                    break;
                }
                store.isAlwaysDue = back % 2 == 1;
                const auto [solution, runs] = solveInRuns(rules, *game, 250, store);
                const std::string where = game->position() + '\n' + rules.file;
                QVERIFY2(solution && solution->value == unbroken->value, where.c_str());
                const std::unique_ptr<Game> after = game->clone();
                must(after->play(solution->move));
                const int sign = after->mover() == game->mover() ? 1 : -1;
                QCOMPARE(sign * static_cast<int>(solutionOf(rules, *after, {1})->value),
                         static_cast<int>(unbroken->value));
                QCOMPARE(solveInRuns(rules, *game, 1, store).runs, 1);
                if (runs > 2) {
                    ++interrupted;
                    values.insert(solution->value);
                }
            }
        }
        QVERIFY(interrupted >= (slowBuild ? 5 : 50));
        QVERIFY(values.size() >= 2);
    }

    void theKalahSolverGoesOnFromWhatItKeptUnderTheSameRulesAlone() {
        KeptInMemory store;
        for (const auto& [emptyCapture, margin] : {std::pair(true, 12), std::pair(false, 10)}) {
            const RuleSet rules = must(ruleSetFrom(ruleFileOf({5, 4, emptyCapture}), {}));
            const auto [solution, runs] = solveInRuns(rules, *rules.newGame(), 300'000, store);
            QVERIFY(runs > 2);
            QVERIFY(solution && solution->margin == margin);
        }
    }

    void aStoppedSearchProvesNothing() {
        const RuleSet& rules = rulesOf("oware");
        QVERIFY(
            !solutionOf(rules, *rules.newGame(), {1}, {.deadline = SearchControl::Clock::now()}));
    }
};

const mancala::test::Suite suite("solution_test", mancala::test::runTest<SolutionTest>);

} // namespace solution_test

#include "solution_test.moc"
