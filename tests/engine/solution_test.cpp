#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "tests/engine/random_rules.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace solution_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Every line to its end, with no table. Nothing if that takes more moves than are allowed.
class Exhaustion {
public:
    explicit Exhaustion(int allowed) : m_allowed(allowed) {}

    std::optional<int> valueFor(Side side, Game& game) {
        const int value = search(side, game, 0);
        return m_allowed >= 0 ? std::optional(value) : std::nullopt;
    }
    int repetitions() const { return m_repetitions; }

private:
    int search(Side side, Game& game, int depth) {
        if (const std::optional<Outcome> outcome = game.outcome()) {
            m_repetitions += outcome->ending == Ending::Repetition ? 1 : 0;
            const int sign = outcome->winner == side ? 1 : -1;
            return outcome->winner ? sign : 0;
        }
        const int sign = game.mover() == side ? 1 : -1;
        int best = -1;
        for (const LegalMove& move : game.legalMoves()) {
            if (depth == 200 || --m_allowed < 0) {
                m_allowed = -1;
                break;
            }
            must(game.play(move.name));
            best = std::max(best, sign * search(side, game, depth + 1));
            game.undo();
        }
        return sign * best;
    }

    int m_allowed;
    int m_repetitions = 0;
};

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
        const std::optional<Solution> solution = solutionOf(rules, *game, 1);
        QVERIFY2(solution && static_cast<int>(solution->value) == *value, where.c_str());
        const std::unique_ptr<Game> after = game->clone();
        must(after->play(solution->move));
        QVERIFY2(Exhaustion(1000).valueFor(mover, *after) == value, where.c_str());
        ++checked.positions;
        checked.withRepetition += exhaustion.repetitions() > 0 ? 1 : 0;
        checked.values.insert(solution->value);
    }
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
        for (const KalahPuzzle& puzzle :
             {KalahPuzzle{3, 3}, KalahPuzzle{4, 2, true}, KalahPuzzle{6, 1}}) {
            const RuleSet rules = must(ruleSetFrom(ruleFileOf(puzzle), {}));
            Random lots(1);
            for (const std::unique_ptr<Game> game = rules.newGame(); !game->outcome();
                 game->playByLot(lots)) {
                const Solution solved = *solutionOf(rules, *game, 1);
                QCOMPARE(solved.value, game->prove({4}, {})->value);
                const std::unique_ptr<Game> after = game->clone();
                must(after->play(solved.move));
                const Seeds margin =
                    after->outcome() ? after->score(after->mover()) - after->score(!after->mover())
                                     : *solutionOf(rules, *after, 1)->margin;
                QCOMPARE(after->mover() == game->mover() ? margin : -margin, *solved.margin);
            }
        }
    }

    void dakonFallsInOneTurn() {
        const RuleSet& rules = rulesOf("dakon");
        const std::unique_ptr<Game> game = rules.newGame();
        while (game->score(Side::South) <= 49) {
            QCOMPARE(game->mover(), Side::South);
            const Solution solution = *solutionOf(rules, *game, 16);
            QCOMPARE(solution.value, GameValue::Win);
            must(game->play(solution.move));
        }
    }

    void aStoppedSearchProvesNothing() {
        const RuleSet& rules = rulesOf("oware");
        QVERIFY(!solutionOf(rules, *rules.newGame(), 1, {.deadline = SearchControl::Clock::now()}));
    }
};

const mancala::test::Suite suite("solution_test", mancala::test::runTest<SolutionTest>);

} // namespace solution_test

#include "solution_test.moc"
