#include "engine/endgame/endgame_table.h"
#include "engine/master/transposition_table.h"
#include "tests/engine/master_reports.h"
#include "tests/suite.h"

namespace timed_master_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Those on which a `master` with no limit searches by fractions of a ply.
constexpr std::array fractionalBoards{"oware", "bao", "toguz-kumalak"};

/// It is hurried after so many positions, so that no clock decides the answer.
Report timedTurn(const Game& game, std::uint64_t positions, SearchOptions searchOptions = {}) {
    std::atomic<bool> hurry = false;
    searchOptions.movetime = std::chrono::hours(1);
    searchOptions.hooks.hurry = &hurry;
    if (!searchOptions.resources.transpositions) {
        searchOptions.resources.transpositions = std::make_shared<TranspositionTable>(1 << 16);
    }
    const auto watch = [&](const Progress& progress) { hurry = progress.positions >= positions; };
    return *game.think({Method::Master}, 1, {.onProgress = watch}, searchOptions);
}

std::vector<int> scoresIn(const Report& report) {
    std::vector<int> scores(report.candidates.size());
    std::ranges::transform(report.candidates, scores.begin(), &Candidate::score);
    return scores;
}

} // namespace

class TimedMasterTest : public QObject {
    Q_OBJECT

private slots:
    void itReportsLegalLines() {
        for (const char* board : fractionalBoards) {
            for (const auto& game : samplePositions(rulesOf(board), slowBuild ? 4 : 12)) {
                verifyReport(*game, timedTurn(*game, 10'000), 1);
                verifyReport(*game, timedTurn(*game, 10'000, {.lines = 3}), 3);
                QVERIFY2(!QTest::currentTestFailed(), game->position().c_str());
            }
        }
    }

    void severalThreadsAndAMemoryOfOtherPositionsStillGiveLegalLines() {
        for (const char* board : fractionalBoards) {
            const SearchOptions searchOptions{
                .threads = 3,
                .resources = {.transpositions = std::make_shared<TranspositionTable>(1)}};
            for (const auto& game : samplePositions(rulesOf(board), 4)) {
                verifyReport(*game, timedTurn(*game, 20'000, searchOptions), 1);
            }
        }
    }

    void itFindsTheResultsThatAlphaBetaProves() {
        for (const char* board : fractionalBoards) {
            int proved = 0;
            for (int seed = 0; seed < (slowBuild ? 2 : 8); ++seed) {
                Random lots(seed);
                const auto game = rulesOf(board).newGame();
                while (!game->outcome()) {
                    playByLot(*game, lots);
                }
                for (int back = 0; back < 4; ++back) {
                    game->undo();
                    const int truth = game->think(alphaBetaAt(4), 1)->chosen().score;
                    if (movesToResult(truth)) {
                        ++proved;
                        QCOMPARE(timedTurn(*game, 50'000).chosen().score, truth);
                    }
                }
            }
            QVERIFY2(proved >= 2, board);
        }
    }

    void aRepetitionEndsALineOnlyByTheWayThatRepeats() {
        // After "d", South's only move lets North bring back the first position, and win 25-23.
        const auto game = gameAt("oware", "0-0-0-0-0-1-0-0-0-0-0-1-22-24-S");
        for (const char* move : {"F", "f", "A", "a", "B", "b", "C", "c", "D", "d"}) {
            must(game->play(move));
        }
        const SearchOptions searchOptions{
            .resources = {.transpositions = std::make_shared<TranspositionTable>(1 << 16)}};
        QCOMPARE(timedTurn(*game, 20'000, searchOptions).chosen().score, 2 - winScore);
        const auto fresh = gameAt("oware", game->position());
        QCOMPARE(timedTurn(*fresh, 20'000, searchOptions).chosen().score, 12 - winScore);
    }

    void aWinFromATableSaysSo() {
        const auto table =
            std::make_shared<EndgameTable>(*EndgameTable::build(EndgameRules::Abapa, 6));
        const auto game = gameAt("oware", "1-1-1-1-1-0-1-0-0-0-0-0-23-19-S");
        const Candidate told = timedTurn(*game, 2000, {.resources = {.endgames = table}}).chosen();
        QVERIFY(told.score >= tableWinScore);
        QVERIFY(movesToResult(told.score) || (told.table && told.table->least > 0));
    }

    void itPlaysTheSameWithAndWithoutVectors() {
        for (const char* board : fractionalBoards) {
            for (const auto& game : samplePositions(rulesOf(board), 3)) {
                const Report plain =
                    timedTurn(*game, 5000, {.resources = {.path = Path::Portable}});
                const Report fast = timedTurn(*game, 5000);
                QCOMPARE(fast.positions, plain.positions);
                QCOMPARE(scoresIn(fast), scoresIn(plain));
            }
        }
    }

    void itsMemorySparesWorkOnTheNextTurnUntilItIsCleared() {
        const auto game = rulesOf("bao").newGame();
        const auto memory = std::make_shared<TranspositionTable>(1 << 16);
        const auto positionsToDepthTen = [&] {
            std::uint64_t positions = 0;
            const auto note = [&](const Report& report) {
                positions = report.depth == 10 ? report.positions : positions;
            };
            timedTurn(*game, 50'000,
                      {.resources = {.transpositions = memory}, .hooks = {.onDepth = note}});
            return positions;
        };
        const std::uint64_t afresh = positionsToDepthTen();
        QVERIFY(2 * positionsToDepthTen() < afresh);
        memory->clear();
        QCOMPARE(positionsToDepthTen(), afresh);
    }
};

const mancala::test::Suite suite("timed_master_test", mancala::test::runTest<TimedMasterTest>);

} // namespace timed_master_test

#include "timed_master_test.moc"
