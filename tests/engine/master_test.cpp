#include "engine/analysis/bench.h"
#include "engine/endgame/endgame_table.h"
#include "engine/game/prompt_turn.h"
#include "engine/library/shipped_files.h"
#include "engine/master/transposition_table.h"
#include "engine/match/match.h"
#include "engine/network/network.h"
#include "tests/engine/master_reports.h"
#include "tests/suite.h"

namespace master_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Changes with the search, the weights or the rules. Replace it only after a match has shown that
/// the change is no worse.
constexpr std::uint64_t benchSignature = 321'576;

Opponent masterWith(int thousands) {
    return {.method = Method::Master, .thousands = thousands};
}

void verifyPathsAgree(const Network& network, std::span<const Features> positions) {
    for (const Path path : {Path::Portable, Path::Vector, Path::Wide}) {
        if (path > fastestPath()) {
            return;
        }
        std::vector<int> together(positions.size());
        network.correctAll(positions, together, path);
        for (std::size_t index = 0; index < positions.size(); ++index) {
            const int plain = network.correction(positions[index], Path::Portable);
            QCOMPARE(network.correction(positions[index], path), plain);
            QCOMPARE(together[index], plain);
        }
    }
}

double scoreOf(const RuleSet& rules, const Entrant& first, const Entrant& second, int games) {
    return Match{&rules, first, second, games, 1, 4}.play(1).score();
}

} // namespace

class MasterTest : public QObject {
    Q_OBJECT

private slots:
    void itReportsLegalLinesOnEveryBoard() {
        for (const RuleSet& rules : ruleSets()) {
            for (const auto& game :
                 samplePositions(rules, slowBuild || !isOfEachKind(rules) ? 3 : 10)) {
                verifyReport(*game, *game->think(masterWith(3), 1), 1);
                verifyReport(*game, *game->think({Method::Master, 3}, 1, {}, {.lines = 3}), 3);
                QVERIFY2(!QTest::currentTestFailed(), game->position().c_str());
            }
        }
    }

    void itFindsTheResultsThatAlphaBetaProves() {
        int proved = 0;
        for (const RuleSet* rules : firstGames()) {
            const auto game = std::move(samplePositions(*rules, 2).back());
            for (int back = 0; back < 3; ++back, game->undo()) {
                const int truth = game->think(alphaBetaAt(3), 1)->chosen().score;
                if (movesToResult(truth)) {
                    ++proved;
                    QCOMPARE(game->think(masterWith(30), 1)->chosen().score, truth);
                }
            }
        }
        QVERIFY(proved >= 10);
    }

    void aRepetitionOfTheGameSoFarIsSeenAsTheEnd() {
        // After "d", South's only move lets North bring back the first position, and win 25-23.
        const auto game = gameAt("oware", "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S");
        for (const char* move : {"F", "f", "A", "a", "B", "b", "C", "c", "D", "d"}) {
            must(game->play(move));
        }
        const SearchOptions searchOptions{
            .resources = {.transpositions = std::make_shared<TranspositionTable>(1 << 16)}};
        QCOMPARE(game->think({Method::Master, 20}, 1, {}, searchOptions)->chosen().score,
                 2 - winScore);
        // With no history the same board circles for twelve moves, whatever was remembered.
        const auto fresh = gameAt("oware", game->position());
        QCOMPARE(fresh->think({Method::Master, 20}, 1, {}, searchOptions)->chosen().score,
                 12 - winScore);
    }

    void itKeepsToItsLimits() {
        const auto game = rulesOf("oware").newGame();
        QCOMPARE(game->think({Method::Master, 9}, 1)->depth, 9);
        const std::uint64_t positions = game->think(masterWith(20), 1)->positions;
        QVERIFY(positions >= 20'000 && positions < 20'020);
    }

    void hurriedOrOutOfTimeItStillAnswersButCancelledItDoesNot() {
        const auto game = rulesOf("bao").newGame();
        const std::atomic<bool> set = true;
        QCOMPARE(game->think({Method::Master}, 1, {}, {.hooks = {.hurry = &set}})->depth, 1);
        QCOMPARE(thinkPromptly(*game, {Method::Master}, 1, {}, {})->opponent, "master");
        QVERIFY(!game->think({Method::Master}, 1, {.cancelled = &set}));
    }

    void itTellsOfEachDepthInTurn() {
        std::vector<int> depths;
        SearchOptions searchOptions;
        searchOptions.hooks.onDepth = [&](const Report& report) { depths.push_back(report.depth); };
        rulesOf("oware").newGame()->think({Method::Master, 4}, 1, {}, searchOptions);
        QCOMPARE(depths, (std::vector{1, 2, 3, 4}));
    }

    void severalThreadsAndATinyMemoryStillGiveLegalLines() {
        const SearchOptions searchOptions{
            .threads = 3, .resources = {.transpositions = std::make_shared<TranspositionTable>(1)}};
        for (const char* board : {"oware", "bao", "congkak"}) {
            for (const auto& game : samplePositions(rulesOf(board), 4)) {
                verifyReport(*game, *game->think(masterWith(20), 1, {}, searchOptions), 1);
            }
        }
    }

    void aScoreFromATableSaysSo() {
        const auto table =
            std::make_shared<EndgameTable>(*EndgameTable::build(EndgameRules::Kalah, 8));
        const auto game = gameAt("kalah", "1-1-0-1-1-0-1-0-1-0-1-1-22-18-S");
        const Candidate told =
            game->think({Method::Master, 2}, 1, {}, {.resources = {.endgames = table}})->chosen();
        QVERIFY(told.table && told.table->least == told.table->most);
        const int truth = game->think(alphaBetaAt(deepestSearch), 1)->chosen().score;
        QVERIFY(truth != 0 && (truth > 0) == (told.table->likely > 0));
        QVERIFY(std::abs(told.score) >= tableWinScore);
        QVERIFY(!game->think({Method::Master, 2}, 1)->chosen().table);
    }

    void theBenchHasItsSignatureWithAndWithoutVectors() {
        QCOMPARE(*runBench(fastestPath()), benchSignature);
        if (!slowBuild) {
            QCOMPARE(*runBench(Path::Portable), benchSignature);
        }
    }

    void everyShippedNetworkFitsItsBoardAndBeatsTheHandWrittenEvaluation() {
        std::vector<ShippedFile> files(shippedFiles().begin(), shippedFiles().end());
        std::erase_if(files, [](const ShippedFile& file) { return !file.path.ends_with(".net"); });
        QVERIFY(files.size() >= 13);
        for (const ShippedFile& file : files) {
            const QString path = QString::fromStdString(std::string(file.path));
            const RuleSet& rules = rulesOf(path.section('/', 1, 1).toStdString(),
                                           path.section('/', 3).section('.', 0, 0).toStdString());
            const Network* network = rules.network();
            if (network == nullptr) {
                QFAIL(qPrintable(path + " is not a network, or is for other rules."));
            }
            const std::vector<std::uint8_t> bytes = network->bytes();
            QVERIFY(std::string(bytes.begin(), bytes.end()) == file.bytes);
            std::vector<Features> positions;
            for (const auto& game : samplePositions(rules, 20)) {
                QCOMPARE(network->shape.slotCount, game->features().size);
                positions.push_back(game->features());
            }
            verifyPathsAgree(*network, positions);
            if (!slowBuild) {
                const Entrant handWritten(masterWith(1), {.resources = {.network = nullptr}});
                QVERIFY2(scoreOf(rules, masterWith(1), handWritten, 100) > 0.55,
                         rules.game.c_str());
            }
        }
    }

    void weightsBooksAndProofsStayUnderFortyMegabytes() {
        std::size_t bytes = 0;
        for (const ShippedFile& file : shippedFiles()) {
            const bool counts = file.path.ends_with(".net") || file.path.ends_with(".guide") ||
                                file.path.ends_with("census.json") ||
                                file.path.find("/books/") != std::string_view::npos;
            bytes += counts ? file.bytes.size() : 0;
        }
        QVERIFY(bytes > 0 && bytes < 40'000'000);
    }

    void damagedWeightsAreRefused() {
        const std::vector<std::uint8_t> weights = rulesOf("oware").network()->bytes();
        const std::span<const std::uint8_t> whole = weights;
        for (const std::size_t size : {std::size_t{0}, std::size_t{20}, std::size_t{36},
                                       std::size_t{100}, whole.size() - 1}) {
            QVERIFY(!Network::from(whole.first(size)));
        }
        QVERIFY(!Network::from(whole.subspan(1)));
        for (const Network::Pattern beyond :
             {Network::Pattern{-1, 6}, {9, 6}, {0, 0}, {0, 1}, {0, 9}}) {
            Network damaged = *rulesOf("oware").network();
            damaged.patterns.at(0) = beyond;
            QVERIFY(!Network::from(damaged.bytes()));
        }
    }
};

const mancala::test::Suite suite("master_test", mancala::test::runTest<MasterTest>);

} // namespace master_test

#include "master_test.moc"
