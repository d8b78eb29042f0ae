#include "archive/weights/weights_cache.h"
#include "engine/analysis/appraisal.h"
#include "engine/analysis/odds.h"
#include "engine/boards/rule_file.h"
#include "engine/network/network.h"
#include "engine/training/training.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QTemporaryDir>

namespace weights_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Each is a rule set of its own, so nothing that one learns reaches another test.
RuleSet houseRules(int seeds = 3) {
    return must(ruleSetFrom(
        fillIn(R"({"format": 1, "board": {"rows": 2, "columns": 4}, "start": {"each": %1},
        "captures": [{"if": {"in": "opposing", "makes": [2, 4]}, "take": "landing-pit"}],
        "endings": [{"when": "mover-stuck", "rest": "owners"}, {"when": {"occurs": 2}, "rest": "owners"}]})",
               {std::to_string(seeds)}),
        {}));
}

Taught lessonOn(const RuleSet& rules) {
    return {100, 1, 20, 0.75, std::make_shared<const Network>(*Training{&rules, 1, 2}.run(1))};
}

int spreadOf(const RuleSet& rules, const Opponent& opponent) {
    return rules.newGame()
        ->think(opponent, 1, {}, {.movetime = std::chrono::milliseconds(1)})
        ->spread;
}

} // namespace

class WeightsTest : public QObject {
    Q_OBJECT

private slots:
    void weightsAreKeptOnlyIfTheyWinTheirMatch() {
        const RuleSet rules = houseRules();
        std::vector<double> shares;
        const Taught taught =
            *SelfTeaching{&rules, 0.3, 1, [&](double share) { shares.push_back(share); }}.run();
        QVERIFY(taught.positions > 0 && taught.games >= 20 && taught.games % 2 == 0);
        QCOMPARE(taught.network != nullptr, taught.score >= 0.55);
        QVERIFY(std::ranges::is_sorted(shares) && shares.front() >= 0 && shares.back() <= 1);
    }

    void teachingStopsWhenItIsCancelled() {
        const RuleSet rules = houseRules();
        std::atomic<bool> cancelled = false;
        int asked = 0;
        const SelfTeaching teaching{&rules, 3600, 1, [&](double) { cancelled = ++asked >= 50; }};
        QVERIFY(!teaching.run(&cancelled));
        QVERIFY(asked < 60);
    }

    void onlyRulesWithAnOpponentAndNoWeightsAreTaught() {
        QVERIFY(SelfTeaching::isWantedFor(houseRules()));
        QVERIFY(!SelfTeaching::isWantedFor(rulesOf("oware")));
        QVERIFY(!SelfTeaching::isWantedFor(rulesOf("tchuka-ruma")));
    }

    void learnedWeightsServeMasterAndReviewsButNoLimitedOpponent() {
        const QTemporaryDir folder;
        const WeightsCache cache{EndgameCache(folder.path())};
        const RuleSet rules = houseRules();
        QVERIFY(!cache.apply(rules));
        QVERIFY(!Odds(rules, *appraise(*rules.newGame(), 1)).isFitted());
        const Taught taught = lessonOn(rules);
        QVERIFY(!cache.save(rules, taught));

        const RuleSet again = houseRules();
        QVERIFY(cache.apply(again)->network->bytes() == taught.network->bytes());
        QCOMPARE(spreadOf(again, {Method::Master}), taught.network->shape.spread);
        QCOMPARE(spreadOf(again, {Method::Master, 2}), 0);
        QVERIFY(Odds(again, *appraise(*again.newGame(), 1)).isFitted());
        QVERIFY(!cache.load(houseRules(4)));
    }

    void aLostMatchIsRememberedWithoutItsWeights() {
        const QTemporaryDir folder;
        const WeightsCache cache{EndgameCache(folder.path())};
        const RuleSet rules = houseRules();
        QVERIFY(!cache.save(rules, {100, 1, 40, 0.45}));
        QCOMPARE(cache.apply(rules)->score, 0.45);
        QCOMPARE(spreadOf(rules, {Method::Master}), 0);
    }

    void aDamagedFileIsPassedOver() {
        const QTemporaryDir folder;
        const WeightsCache cache{EndgameCache(folder.path())};
        const RuleSet rules = houseRules();
        QVERIFY(!cache.save(rules, lessonOn(rules)));
        QFile file(cache.pathOf(rules));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(file.size() / 2));
        file.write("slip");
        file.flush();
        QVERIFY(!cache.load(rules));
        for (const qint64 size : {file.size() / 2, qint64{3}, qint64{0}}) {
            QVERIFY(file.resize(size));
            QVERIFY(!cache.load(rules));
        }
    }

    void aFolderThatCannotBeMadeIsReported() {
        const QTemporaryDir folder;
        QFile inTheWay(folder.filePath("cache"));
        QVERIFY(inTheWay.open(QIODevice::WriteOnly));
        const auto trouble = WeightsCache(EndgameCache(folder.path())).save(houseRules(), {});
        QVERIFY(trouble &&
                trouble->english().starts_with("What Master learned could not be saved."));
    }
};

const mancala::test::Suite suite("weights_test", mancala::test::runTest<WeightsTest>);

} // namespace weights_test

#include "weights_test.moc"
