// Each packed kernel against the plain rules that it repeats.

#include "engine/bao/bao.h"
#include "engine/boards/rule_file.h"
#include "engine/kernels/bao_kernel.h"
#include "engine/kernels/kalah_kernel.h"
#include "engine/kernels/lap_kernel.h"
#include "engine/kernels/oware_kernel.h"
#include "engine/kernels/toguz_kernel.h"
#include "engine/rules/line.h"
#include "engine/sowing/description.h"
#include "tests/engine/random_rules.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace kernels_test {

using namespace mancala;
using namespace mancala::packed;
using namespace mancala::test;

namespace {

constexpr int gamesCompared = slowBuild ? 100 : 3000;

int resultFor(Side side, const Outcome& outcome) {
    return static_cast<int>(outcome.winner == side) - static_cast<int>(outcome.winner == !side);
}

/// A finished game is compared on its result, since only the plain rules sweep it.
template <Rules R, Kernel K>
void compareMoves(const R& rules, const K& kernel, const typename R::Position& position) {
    Unobserved nobody;
    const auto moves = rules.legalMoves(position);
    typename K::Children children;
    kernel.expand(kernel.pack(position), children);
    QCOMPARE(children.size(), moves.size());
    QCOMPARE(kernel.lead(kernel.pack(position)), rules.evaluate(position));
    for (std::size_t place = 0; place < moves.size(); ++place) {
        typename R::Position after = position;
        const Effect effect = rules.play(after, moves[place], nobody);
        const auto& child = children[place];
        if (rules.isOver(after)) {
            typename K::Children none;
            kernel.expand(child.state, none);
            QVERIFY(none.empty());
            QCOMPARE(kernel.result(child.state),
                     resultFor(kernel.mover(child.state), rules.conclude(after, nobody)));
        } else {
            QVERIFY(child.state == kernel.pack(after));
            QVERIFY(!kernel.isOver(child.state));
            QCOMPARE(kernel.mover(child.state), after.mover);
            QCOMPARE(child.irreversible, effect.irreversible);
        }
    }
}

template <Rules R, Kernel K>
void compareGames(const R& rules, const K& kernel) {
    for (int seed = 0; seed < gamesCompared; ++seed) {
        Random lots(seed);
        for (Line<R> line(rules, rules.start()); !line.isOver();) {
            compareMoves(rules, kernel, line.position());
            QVERIFY2(!QTest::currentTestFailed(), rules.format(line.position()).c_str());
            const auto moves = line.legalMoves();
            line.play(moves[lots.below(moves.size())]);
        }
    }
}

/// Along seeded games, and on boards where the seeds of one pit have been heaped on another.
/// Returns the number of positions that the kernel had tables for.
int compareLapKernel(const RuleSet& set, int games) {
    constexpr int longestGame = 150;
    if (!set.description ||
        !sowing::Position::holds(set.description->board.pits, set.description->start.total)) {
        return 0;
    }
    const LapKernel kernel(set.description);
    const SowingRules& rules = kernel.rules();
    int tabled = 0;
    for (int seed = 0; seed < games && (seed == 0 || tabled > 0); ++seed) {
        Random lots(seed);
        Line<SowingRules> line(rules, rules.start());
        for (int ply = 0; ply < longestGame && !line.isOver(); ++ply) {
            sowing::Position position = line.position();
            if (kernel.hasTablesFor(position)) {
                ++tabled;
                compareMoves(rules, kernel, position);
                const auto from = lots.below(set.description->board.pits);
                const auto to = lots.below(set.description->board.pits);
                const std::uint8_t heap = std::exchange(position.seeds[from], 0);
                position.seeds[to] += heap;
                if (rules.settle(position); !rules.isOver(position)) {
                    compareMoves(rules, kernel, position);
                }
            }
            if (QTest::currentTestFailed()) {
                qWarning("%s\n%s", set.file.c_str(), rules.format(line.position()).c_str());
                return tabled;
            }
            const auto moves = line.legalMoves();
            line.play(moves[lots.below(moves.size())]);
        }
    }
    return tabled;
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private slots:
    void owareInWordsPlaysAsTheRulesDo() { compareGames(Oware(), OwareKernel<WordSowing>()); }
    void owareInARegisterPlaysAsTheRulesDo() { compareGames(Oware(), OwareKernel<VectorSowing>()); }
    void baoPlaysAsTheRulesDo() { compareGames(Bao(), BaoKernel()); }

    void toguzKumalakPlaysAsTheRulesDo() {
        compareGames(SowingRules(rulesOf("toguz-kumalak").description),
                     *std::make_unique<ToguzKernel>());
    }

    void kalahPlaysAsTheRulesDo() {
        for (const Seeds seeds : {3, 6}) {
            compareGames(
                SowingRules(rulesOf("kalah", std::to_string(seeds) + "-seeds").description),
                KalahKernel(false));
            compareGames(
                SowingRules(
                    rulesOf("kalah", std::to_string(seeds) + "-seeds-empty-capture").description),
                KalahKernel(true));
        }
    }

    void theLapKernelPlaysEachShippedRuleFileAsTheRulesDo() {
        int served = 0;
        for (const RuleSet& rules : ruleSets()) {
            served += compareLapKernel(rules, slowBuild ? 1 : 12) > 0 ? 1 : 0;
            QVERIFY(!QTest::currentTestFailed());
        }
        qInfo("It has tables for %d of %zu rule sets.", served, ruleSets().size());
        for (const char* game :
             {"bohnenspiel", "bestemshe", "ayoayo", "nam-nam", "gabata", "hus"}) {
            const LapKernel kernel(rulesOf(game).description);
            QVERIFY2(kernel.hasTablesFor(kernel.rules().start()), game);
        }
    }

    void theLapKernelPlaysRandomRuleFilesAsTheRulesDo() {
        const int sets =
            std::max(qEnvironmentVariableIntValue("MANCALA_RULE_SETS"), slowBuild ? 100 : 1500);
        int served = 0;
        for (int seed = 0; seed < sets && !QTest::currentTestFailed(); ++seed) {
            Random lots(seed);
            served += compareLapKernel(randomRuleSet(lots), 3) > 0 ? 1 : 0;
        }
        QVERIFY(served > sets / 20);
    }

    /// Once the seed is given only single seeds are left, but that ending has been passed already.
    void aMoveThatTheRulesPlayIsNotSettledTwice() {
        const RuleSet rules = must(ruleSetFrom(R"({"format": 1,
            "board": {"rows": 2, "columns": 4, "stores": "sown"}, "start": {"each": 3},
            "captures": [{"if": {"facing": "empty"}, "take": ["landing-pit", "neighbours"]}],
            "endings": [{"when": "only-singles", "rest": "owners"}, {"when": "cannot-give", "rest": "owners"},
                        {"when": "mover-stuck", "rest": "owners"}, {"when": {"occurs": 3}, "rest": "owners"}]})",
                                               {}));
        QVERIFY(compareLapKernel(rules, 300) > 0);
    }

    void aDebtCountsTowardsAMajority() {
        const RuleSet rules = must(ruleSetFrom(R"({"format": 1,
            "board": {"rows": 2, "columns": 4}, "start": {"each": 2},
            "captures": [{"if": {"makes": [2, 3]}, "take": "landing-pit"}],
            "endings": [{"when": "majority", "rest": "nobody"}, {"when": "cannot-refill", "rest": "owners"},
                        {"when": "mover-stuck", "rest": "owners"}, {"when": {"occurs": 3}, "rest": "owners"}]})",
                                               {}));
        QVERIFY(compareLapKernel(rules, 300) > 0);
    }

    /// Random play seldom heaps seeds up, or reaches Bao's never-ending moves.
    void heapedBoardsPlayAsTheRulesDo() {
        Random lots(1);
        const auto scatter = [&](std::span<std::uint8_t> pits, Seeds seeds) {
            for (Seeds heap = 0; seeds > 0; seeds -= heap) {
                heap = 1 + static_cast<Seeds>(lots.below(1 + lots.below(1 + lots.below(seeds))));
                pits[lots.below(pits.size())] += heap;
            }
        };
        for (int trial = 0; trial < 10 * gamesCompared && !QTest::currentTestFailed(); ++trial) {
            Oware::Position oware;
            scatter(oware.pits, 1 + static_cast<Seeds>(lots.below(Oware::totalSeeds)));
            compareMoves(Oware(), OwareKernel<WordSowing>(), oware);
            compareMoves(Oware(), OwareKernel<VectorSowing>(), oware);

            Bao::Position mtaji;
            const auto share = static_cast<Seeds>(lots.below(bao::totalSeeds));
            scatter(mtaji.rings[Side::South], share);
            scatter(mtaji.rings[Side::North], bao::totalSeeds - share);
            compareMoves(Bao(), BaoKernel(), mtaji);
        }
    }

    void perftCountsARepetitionOfTheGameSoFarAsTheEnd() {
        const auto game = gameAt("oware", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S");
        for (const char* move : {"F", "f", "A", "a", "B", "b", "C", "c", "D", "d"}) {
            must(game->play(move));
        }
        QCOMPARE(game->perft(2), 1U); // E and e, which bring back the first position
        QCOMPARE(game->perft(3), 0U);
    }

    void bothPathsCountAlike() {
        for (const auto& game : samplePositions(rulesOf("oware"), 12)) {
            QCOMPARE(game->perft(7, {}, Path::Portable), game->perft(7, {}, fastestPath()));
        }
    }
};

const mancala::test::Suite suite("kernels_test", mancala::test::runTest<KernelsTest>);

} // namespace kernels_test

#include "kernels_test.moc"
