#include "engine/bao/bao_move.h"
#include "engine/match/match.h"
#include "engine/training/distillation.h"
#include "engine/training/guide_training.h"
#include "tests/engine/first_weights.h"
#include "tests/engine/kept_in_memory.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace training_test {

using namespace mancala;
using namespace mancala::test;

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedTrainsTheSameWeightsWithAnyNumberOfJobs() {
        for (const char* board : {"bao-simple", "o-an-quan"}) {
            Training plan{.rules = &rulesOf(board), .generations = 2, .games = 3, .seed = 1};
            const std::vector<std::uint8_t> alone = plan.run(1)->bytes();
            QVERIFY(plan.run(3)->bytes() == alone);
            ++plan.seed;
            QVERIFY(plan.run(1)->bytes() != alone);
        }
    }

    void aLittleTrainingBeatsCountingTheStores() {
        if (slowBuild) {
            QSKIP("It takes minutes without optimisation.");
        }
        const RuleSet& rules = rulesOf("bestemshe");
        const auto network =
            std::make_shared<const Network>(*Training{&rules, 6, 150, 1, 1}.run(1));
        const Opponent shallow{Method::Master, 2};
        const Entrant trained(shallow, {.resources = {.network = network}});
        const Entrant untrained(shallow, {.resources = {.network = nullptr}});
        QVERIFY((Match{&rules, trained, untrained, 400, 1, 4}.play(1).score() > 0.55));
    }

    void trainingGoesOnFromItsKeptGamesToTheSameWeights() {
        KeptInMemory store;
        Training plan{.rules = &rulesOf("o-an-quan"), .generations = 3, .games = 2, .seed = 1};
        const std::vector<std::uint8_t> unbroken = plan.run(1)->bytes();
        plan.checkpoints = &store;
        std::atomic<bool> cancelled = false;
        QVERIFY(!plan.run(1, {&cancelled}, [&](const auto& now) { cancelled = now.number == 2; }));
        QCOMPARE(store.saves, 2);
        QVERIFY(plan.run(2)->bytes() == unbroken);
        QCOMPARE(store.saves, 3);
        ++plan.games;
        QVERIFY(plan.run(1)->bytes() != unbroken);
        QCOMPARE(store.saves, 6);
    }

    void aDistillationGoesOnFromItsKeptGamesToTheSameWeights() {
        KeptInMemory store;
        Distillation work{{.rules = &rulesOf("oware"), .generations = 2, .games = 2, .seed = 1},
                          firstWeightsOf("oware")};
        const std::vector<std::uint8_t> unbroken = work.run(1)->bytes();
        work.plan.checkpoints = &store;
        QVERIFY(!work.run(1, {.mostPositions = 1}));
        QCOMPARE(store.saves, 1);
        QVERIFY(work.run(2)->bytes() == unbroken);
        QCOMPARE(store.saves, 2);
        ++work.plan.seed;
        QVERIFY(work.run(1)->bytes() != unbroken);
        QCOMPARE(store.saves, 4);
    }

    /// The rules' own events say where a sowing ends.
    void aNetworkIsShownAThreatToEveryOpposingPitInWhichASowingEnds() {
        for (const char* board : {"oware", "toguz-kumalak"}) {
            const RuleSet& rules = rulesOf(board);
            const Network& network = *rules.network();
            const int length = rules.newGame()->geometry().columns;
            int landings = 0;
            for (const auto& game : samplePositions(rules, 40)) {
                std::vector<std::size_t> rows;
                network.forEachRow(game->features(), [&](std::size_t row) { rows.push_back(row); });
                for (const LegalMove& move : game->legalMoves()) {
                    const std::vector<Event> events = game->preview(move).events;
                    const auto drop = std::ranges::find(events.rbegin(), events.rend(),
                                                        EventKind::Drop, &Event::kind);
                    const Hollow& last = game->geometry()[drop->to];
                    if (last.isPit() && last.owner != game->mover()) {
                        const int slot = length + 1 + static_cast<int>(drop->to) % length;
                        QVERIFY2(rows[slot] % Network::kindsOfThreat != 0,
                                 game->position().c_str());
                        ++landings;
                    }
                }
            }
            QVERIFY(landings > 20);
        }
    }

    void aNetworkIsShownWhichBaoPitsFaceSeedsAndWhetherTheHandIsEmpty() {
        const RuleSet& rules = rulesOf("bao");
        for (const auto& game : samplePositions(rules, 40)) {
            const Features features = game->features();
            const bool isMtaji = features.counts[32] == 0;
            std::vector<std::size_t> kinds;
            rules.network()->forEachRow(
                features, [&](std::size_t row) { kinds.push_back(row % Network::kindsOfThreat); });
            for (int pit = 0; pit < bao::rowLength; ++pit) {
                const int opposite = bao::ringLength + bao::facing(pit);
                QCOMPARE(kinds[pit] % 2 == 1, features.counts[opposite] > 0);
                QCOMPARE(kinds[opposite] % 2 == 1, features.counts[pit] > 0);
                QCOMPARE(kinds[pit] / 2 == 1, isMtaji);
            }
        }
    }

    void aPatternTellsApartAsManyCountsAsItHasRoomFor() {
        const Features features{{9, 0, 1, 2, 3, 4, 200}, 7};
        QCOMPARE((Network::Pattern{1, 6}.of(features)), 0b11'11'11'10'01'00U);
        QCOMPARE((Network::Pattern{0, 4}.of(features)), 0b010'001'000'111U);
    }

    void wanderingGamesRepeatFewerPositions() {
        const auto shipped = std::make_shared<const Network>(*rulesOf("bao").network());
        const auto shareOfRepeats = [&](const Variety& variety) {
            const Training plan{
                .rules = &rulesOf("bao"), .games = slowBuild ? 20 : 100, .variety = variety};
            std::set<std::string> distinct;
            double all = 0;
            for (const Sample& sample : plan.generation(shipped, 1, 1, 1, {})) {
                distinct.emplace(sample.features.counts.begin(),
                                 sample.features.counts.begin() + sample.features.size);
                ++all;
            }
            return 1 - static_cast<double>(distinct.size()) / all;
        };
        QVERIFY(2 * shareOfRepeats(wandering) < shareOfRepeats({}));
    }

    void theShippedWeightsBeatThoseOfTheFirstRelease() {
        if (slowBuild) {
            QSKIP("It takes minutes without optimisation.");
        }
        const Opponent master{.method = Method::Master, .thousands = 1};
        for (const char* board : {"oware", "bao", "toguz-kumalak"}) {
            const Entrant first(master, {.resources = {.network = firstWeightsOf(board)}});
            QVERIFY2((Match{&rulesOf(board), master, first, 200, 1, 4}.play(1).score() > 0.55),
                     board);
        }
    }

    void aSeedTrainsTheSameGuide() {
        Training plan{.generations = 1, .games = 4, .seed = 1};
        const std::vector<std::uint8_t> guide = trainKalahGuide(plan)->bytes();
        QVERIFY(must(Network::from(guide)).bytes() == guide);
        QVERIFY(trainKalahGuide(plan)->bytes() == guide);
        ++plan.seed;
        QVERIFY(trainKalahGuide(plan)->bytes() != guide);
    }
};

const mancala::test::Suite suite("training_test", mancala::test::runTest<TrainingTest>);

} // namespace training_test

#include "training_test.moc"
