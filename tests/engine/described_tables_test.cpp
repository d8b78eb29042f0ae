// Endgame tables of rule files, and the proofs that rest on them, against playing out every line.

#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/endgame/endgame_table.h"
#include "engine/sowing/description.h"
#include "engine/sowing/sowing_rules.h"
#include "tests/engine/exhaustion.h"
#include "tests/engine/random_rules.h"
#include "tests/suite.h"

namespace described_tables_test {

using namespace mancala;
using namespace mancala::test;

namespace {

bool hasDescribedTable(const RuleSet& rules) {
    return rules.endgames && rules.endgames->kind == EndgameRules::Described;
}

/// So many seeds in the pits, the rest shared out nearly evenly, and either side to move.
sowing::Position endingByLot(const RuleSet& set, Seeds seeds, Random& lots) {
    const sowing::Description& game = *set.description;
    sowing::Position position;
    position.mover = lots.below(2) == 0 ? Side::South : Side::North;
    for (Seeds seed = 0; seed < seeds; ++seed) {
        ++position.seeds[lots.below(game.board.pits)];
    }
    const Seeds stored = game.start.total - seeds;
    const Seeds souths = std::min(stored, stored / 2 + static_cast<Seeds>(lots.below(2)));
    position.seeds[game.board.store(Side::South)] = static_cast<std::uint8_t>(souths);
    position.seeds[game.board.store(Side::North)] = static_cast<std::uint8_t>(stored - souths);
    SowingRules(set.description).settle(position);
    return position;
}

struct Tally {
    int positions = 0;
    int decidedByTable = 0;
    int withRepetition = 0;
};

/// The table's bounds hold with no history, and a proof is right with any.
void checkEndings(const RuleSet& set, Seeds most, int trials, Tally& tally) {
    constexpr int allowedMoves = 1500;
    const EndgameTable table = *EndgameTable::build(*set.endgames, most);
    const SowingRules rules(set.description);
    Random lots(1);
    for (int trial = 0; trial < trials; ++trial) {
        const sowing::Position position =
            endingByLot(set, 1 + static_cast<Seeds>(lots.below(most)), lots);
        const Result<std::unique_ptr<Game>> opened = set.open(rules.format(position));
        if (position.outcome || !opened) {
            continue;
        }
        Game& game = **opened;
        for (std::size_t history = trial % 2 == 0 ? 0 : lots.below(16);
             history > 0 && !game.outcome(); --history) {
            game.playByLot(lots);
        }
        const Side mover = game.mover();
        Exhaustion exhaustion(allowedMoves);
        const std::optional<int> value = exhaustion.valueFor(mover, game);
        if (!value || game.outcome()) {
            continue;
        }
        const std::string where = game.start() + '\n' + set.file;
        if (const auto margin = table.find(*rules.parse(game.start()));
            margin && game.moves().empty()) {
            QVERIFY2(margin->least <= 0 || *value == 1, where.c_str());
            QVERIFY2(margin->most >= 0 || *value == -1, where.c_str());
            QVERIFY2(margin->least < 0 || margin->most > 0 || *value == 0, where.c_str());
            tally.decidedByTable += margin->least > 0 || margin->most < 0 ? 1 : 0;
        }
        const Proof proof = *game.prove({1, &table}, {});
        QVERIFY2(static_cast<int>(proof.value) == *value, where.c_str());
        must(game.play(game.legalMoves()[proof.move].name));
        QVERIFY2(Exhaustion(allowedMoves).valueFor(mover, game) == value, where.c_str());
        ++tally.positions;
        tally.withRepetition += exhaustion.repetitions() > 0 ? 1 : 0;
    }
}

RuleSet smallGameEndingIn(const std::string& endings) {
    return must(
        ruleSetFrom(R"({"format": 1, "board": {"rows": 2, "columns": 2}, "start": {"each": 3},
        "captures": [{"if": {"in": "opposing", "makes": [2, 3]}, "take": "landing-pit"}],
        "endings": [{"when": "mover-stuck", "rest": "other-side"}, )" +
                        endings + "]}",
                    {}));
}

} // namespace

class DescribedTablesTest : public QObject {
    Q_OBJECT

private slots:
    void shippedRuleFilesAgreeWithExhaustiveSearch() {
        Tally tally;
        int served = 0;
        for (const RuleSet& rules : ruleSets()) {
            if (hasDescribedTable(rules) && (!slowBuild || isOfEachKind(rules))) {
                ++served;
                checkEndings(rules, 3, 8, tally);
            }
        }
        qInfo("%d rule sets, %d positions", served, tally.positions);
        QVERIFY(tally.decidedByTable >= 3);
    }

    void randomRuleFilesAgreeWithExhaustiveSearch() {
        const int sets =
            std::max(qEnvironmentVariableIntValue("MANCALA_RULE_SETS"), slowBuild ? 150 : 1500);
        Tally tally;
        for (int seed = 0; seed < sets && !QTest::currentTestFailed(); ++seed) {
            Random lots(seed);
            if (const RuleSet rules = randomRuleSet(lots); hasDescribedTable(rules)) {
                checkEndings(rules, std::min(3, rules.endgames->usualSeeds()), 8, tally);
            }
        }
        qInfo("%d positions", tally.positions);
        QVERIFY(tally.decidedByTable >= sets / 100);
    }

    void aProofFromATableHeedsTheGameSoFar() {
        for (
            const char* endings :
            {R"({"when": {"occurs": 2}, "rest": "owners"})",
             R"({"when": {"occurs": 3}, "rest": "nobody"})",
             R"({"when": "majority", "rest": "nobody"}, {"when": {"occurs": 2}, "result": "draw"})"}) {
            Tally tally;
            checkEndings(smallGameEndingIn(endings), 7, slowBuild ? 100 : 600, tally);
            QVERIFY2(tally.withRepetition >= 1 && tally.decidedByTable >= 10, endings);
        }
    }

    /// The two are built by different means: one takes sowings back, and the other lists moves.
    void owaresRuleFileGivesTheTableOfItsKernel() {
        constexpr Seeds seeds = slowBuild ? 4 : 7;
        const RuleSet& oware = rulesOf("oware");
        const EndgameTable described =
            *EndgameTable::build(*EndgameRules::of(oware.description, oware.digest), seeds);
        QVERIFY(std::ranges::equal(described.entries(),
                                   EndgameTable::build(EndgameRules::Abapa, seeds)->entries()));
    }

    void aTableIsTheSameOnAnyNumberOfThreads() {
        for (const char* game : {"oware", "kalah", "bestemshe"}) {
            const EndgameRules& rules = *rulesOf(game).endgames;
            constexpr Seeds seeds = slowBuild ? 6 : 8;
            QVERIFY2(std::ranges::equal(EndgameTable::build(rules, seeds, {}, 1)->entries(),
                                        EndgameTable::build(rules, seeds, {}, 4)->entries()),
                     game);
        }
    }

    void aJamThatGoesToTheLastCapturerIsNotTakenAsKnown() {
        const RuleSet rules = must(ruleSetFrom(R"({"format": 1,
            "board": {"rows": 2, "columns": 3}, "start": {"each": 2},
            "lift": {"barred": {"lifting": 1, "onto": "empty"}},
            "captures": [{"if": {"makes": 3}, "take": "landing-pit"}],
            "endings": [{"when": "unfed", "rest": "owners"}, {"when": {"occurs": 3}, "rest": "last-capturer"}]})",
                                               {}));
        Tally tally;
        checkEndings(rules, 4, 200, tally);
        QVERIFY(tally.positions >= 20);
    }

    void gamesWithMoreToRememberThanTheirPitsHaveNoTable() {
        for (const char* game : {"toguz-kumalak", "gabata", "o-an-quan", "omweso", "bao"}) {
            QVERIFY2(!rulesOf(game).endgames, game);
        }
        QVERIFY(!rulesOf("nam-nam", "match").endgames);
        QCOMPARE(rulesOf("bestemshe").endgames->boardsUpTo(16), 5'311'735U); // 26 choose 10
    }

    void masterKeepsEveryResultThatATableDecides() {
        const RuleSet& set = rulesOf("bestemshe");
        const auto table =
            std::make_shared<const EndgameTable>(*EndgameTable::build(*set.endgames, 8));
        const SowingRules rules(set.description);
        Random lots(3);
        int wins = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const sowing::Position position = endingByLot(set, 8, lots);
            if (position.outcome || table->find(position)->least <= 0) {
                continue;
            }
            ++wins;
            const std::unique_ptr<Game> game = must(set.open(rules.format(position)));
            must(game->play(
                game->think({Method::Master, 2}, 1, {}, {.resources = {.endgames = table}})->move));
            QCOMPARE(solutionOf(set, *game, {1, table.get()})->value, GameValue::Loss);
        }
        QVERIFY(wins >= 10);
    }
};

const mancala::test::Suite suite("described_tables_test",
                                 mancala::test::runTest<DescribedTablesTest>);

} // namespace described_tables_test

#include "described_tables_test.moc"
