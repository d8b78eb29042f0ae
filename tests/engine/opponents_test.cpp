#include "engine/game/prompt_turn.h"
#include "tests/engine/heap_game.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QRegularExpression>

#include <numeric>
#include <set>

namespace opponents_test {

using namespace mancala;
using namespace mancala::test;
using namespace std::chrono_literals;

namespace {

constexpr int deepestChecked = 3;

Report reportOf(const Game& game, const std::string& opponent, std::uint64_t seed = 1) {
    return *game.think(must(Opponent::parse(opponent)), seed);
}

std::vector<int> scoresIn(const Report& report) {
    std::vector<int> scores(report.candidates.size());
    std::ranges::transform(report.candidates, scores.begin(), &Candidate::score);
    return scores;
}

/// What a side has to its name, less what the other has. Where the aim is to leave the opponent
/// without a move, that is the seeds still in play.
Seeds leadOf(Side side, const Game& game, Scoring scoring) {
    const Geometry& board = game.geometry();
    const BoardView view = game.view();
    const bool inPlay = scoring == Scoring::ShortestWin && view.round == 0;
    const auto pits = static_cast<int>(std::ranges::count_if(board.hollows, &Hollow::isPit));
    const Seeds refill =
        std::accumulate(view.seeds.begin(), view.seeds.end(), 0) / std::max(pits, 1);
    BySide<Seeds> worth{{-view.southOwes, view.southOwes}};
    for (int index = 0; index < std::ssize(board.hollows); ++index) {
        const Hollow& hollow = board.hollows[index];
        const Mark mark = view.marks[index];
        const bool claimed = mark == Mark::SouthsClaim || mark == Mark::NorthsClaim;
        const bool won = hollow.kind == HollowKind::Store || claimed;
        const Side holder = holderOf(pitAt(index), board, view);
        worth[holder] += won != inPlay ? view.seeds[index] : 0;

        // What earlier rounds cost this row: seeds that it lacks, or that the other side has too.
        // In a match, a side can claim a pit of its own row only if that was annexed.
        const bool annexed =
            mark == Mark::Annexed || (claimed && view.round > 0 && holder == hollow.owner);
        worth[hollow.owner] -= (mark == Mark::Closed ? refill : 0) + (annexed ? 2 * refill : 0) +
                               (mark == Mark::HalfSold ? 10 : 0) + (mark == Mark::Sold ? 20 : 0);
    }
    for (const Pit place : view.largeCounters) {
        worth[board[place].owner] += board[place].isPit() ? 0 : 10;
    }
    return worth[side] - worth[!side];
}

/// Minimax as a textbook gives it, through the public interface: every score is for the root's
/// side, which maximises while the other minimises.
struct Textbook {
    Side root;
    int depth;
    Scoring scoring;
    std::uint64_t positions = 0;

    std::vector<int> scores(Game& game, int ply = 1) {
        std::vector<int> values;
        for (const std::string& move : legalNames(game)) {
            ++positions;
            const Turn turn = must(game.play(move));
            values.push_back(turn.outcome ? result(*turn.outcome, ply) : value(game, ply));
            game.undo();
        }
        return values;
    }

    int result(const Outcome& outcome, int ply) const {
        if (!outcome.winner) {
            return 0;
        }
        return outcome.winner == root ? 10000 - ply : ply - 10000;
    }

    int value(Game& game, int ply) {
        if (ply == depth) {
            return leadOf(root, game, scoring);
        }
        const std::vector<int> values = scores(game, ply + 1);
        return game.mover() == root ? std::ranges::max(values) : std::ranges::min(values);
    }
};

std::vector<Seeds> gainsIn(const Game& game) {
    std::vector<Seeds> gains;
    for (const LegalMove& move : game.legalMoves()) {
        gains.push_back(game.preview(move).gain);
    }
    return gains;
}

/// Each kind of board, and a game in which a move can keep the turn. Stops at the first failure.
void forEachPosition(const std::function<void(Game&, const RuleSet&)>& verify) {
    RuleSets all = ruleSetsOfEachKind();
    all.emplace_back(heapRules());
    for (const RuleSet& rules : all) {
        const std::size_t most =
            &rules == &heapRules() || (isOfFirstRelease(rules) && isUsual(rules)) ? 24 : 8;
        for (const auto& game : samplePositions(rules, slowBuild ? most / 4 : most)) {
            verify(*game, rules);
            if (QTest::currentTestFailed()) {
                qInfo("In %s, %s, at %s", rules.game.c_str(), rules.rules.c_str(),
                      game->position().c_str());
                return;
            }
        }
    }
}

void verifyReplies(const Candidate& candidate, const std::vector<Seeds>& gains) {
    QCOMPARE(candidate.replies.size(), gains.size());
    Seeds seen = 0;
    Seeds unseen = 0;
    for (std::size_t index = 0; index < gains.size(); ++index) {
        QCOMPARE(candidate.replies[index].gain, gains[index]);
        QCOMPARE(candidate.replies[index].examined, index < 5);
        Seeds& best = index < 5 ? seen : unseen;
        best = std::max(best, gains[index]);
    }
    QCOMPARE(candidate.missedReply() != nullptr, unseen > seen);
}

void verifyPruning(const Report& pruned, const Report& full) {
    QVERIFY(pruned.positions <= full.positions);
    QCOMPARE(pruned.move, full.move);
    QCOMPARE(pruned.chosen().bound, Bound::Exact);
    for (std::size_t index = 0; index < full.candidates.size(); ++index) {
        const Candidate& candidate = pruned.candidates[index];
        const int truth = full.candidates[index].score;
        if (candidate.bound == Bound::Exact) {
            QCOMPARE(candidate.score, truth);
        } else {
            QCOMPARE(candidate.bound, Bound::Upper);
            QVERIFY(truth <= candidate.score && candidate.score <= full.chosen().score);
        }
    }
}

using HeapSearch = Search<HeapGame>;

/// A function of the engine under its own name, which the preprocessor takes from the call.
struct NamedFunction {
    std::string_view name;
    std::function<std::optional<Report>(HeapSearch&)> choose;
};
#define CHOOSER(function, ...)                                                                     \
    NamedFunction {                                                                                \
        #function, [](HeapSearch& search) { return function(__VA_ARGS__); }                        \
    }
#define SCORER(function, ...)                                                                      \
    NamedFunction {                                                                                \
        #function, [](HeapSearch& search) {                                                        \
            return search.chooseBy(heapDepth,                                                      \
                                   [&](auto move, [[maybe_unused]] int best, Candidate& one) {     \
                                       one.score = function(search, move, heapDepth, __VA_ARGS__); \
                                   });                                                             \
        }                                                                                          \
    }

constexpr int heapDepth = 6;

} // namespace

class OpponentsTest : public QObject {
    Q_OBJECT

private slots:
    void everyOpponentListsTheLegalMovesAndChoosesABestOne() {
        forEachPosition([](const Game& game, const RuleSet&) {
            for (const Profile& profile : roster()) {
                if (profile.method > Method::AlphaBeta) { // these have tests of their own
                    continue;
                }
                const Report report =
                    *game.think({profile.method, profile.limits == Limits::None ? 0 : 2}, 7);
                std::vector<std::string> listed(report.candidates.size());
                std::ranges::transform(report.candidates, listed.begin(), &Candidate::move);
                QCOMPARE(listed, legalNames(game));
                QCOMPARE(report.chosen().score, std::ranges::max(scoresIn(report)));
            }
        });
    }

    void aSearchGainsWhatTheWatchedMoveDoesUnderEveryRuleSet() {
        for (const RuleSet& rules : ruleSets()) {
            Random lots(1);
            const std::unique_ptr<Game> game = rules.newGame();
            for (int ply = 0; ply < 30 && !game->outcome(); ++ply) {
                const Report report = reportOf(*game, "greedy");
                const Turn turn = game->playByLot(lots);
                QVERIFY2(report.of(turn.move).score == 5 * turn.gain, rules.game.c_str());
            }
        }
    }

    void greedyScoresFiveTimesTheGain() {
        forEachPosition([](const Game& game, const RuleSet&) {
            std::vector<int> expected = gainsIn(game);
            std::ranges::for_each(expected, [](int& gain) { gain *= 5; });
            const Report report = reportOf(game, "greedy");
            QCOMPARE(scoresIn(report), expected);
            QCOMPARE(report.positions, expected.size());
        });
    }

    void fiveRepliesSubtractsTheBestOfTheFirstFive() {
        forEachPosition([](Game& game, const RuleSet&) {
            const Report report = reportOf(game, "five-replies");
            std::uint64_t positions = 0;
            for (const Candidate& candidate : report.candidates) {
                const Turn turn = must(game.play(candidate.move));
                auto gains = game.mover() == turn.mover ? std::vector<Seeds>() : gainsIn(game);
                game.undo();
                verifyReplies(candidate, gains);
                positions += 1 + std::min<std::size_t>(gains.size(), 5);
                gains.resize(5);
                QCOMPARE(candidate.score, 5 * (turn.gain - std::ranges::max(gains)));
            }
            QCOMPARE(report.positions, positions);
        });
    }

    void fiveRepliesMissesASixthReplyThatMinimaxSees() {
        // After A, the sixth reply, f, ends in B and takes three.
        const auto game = gameAt("oware", "1-1-0-0-9-1-1-1-1-1-1-2-15-14-S");
        const Candidate candidate = reportOf(*game, "five-replies").candidates.front();
        QCOMPARE(candidate.move, "A");
        QCOMPARE(candidate.score, 0);
        QVERIFY(candidate.missedReply());
        QCOMPARE(candidate.missedReply()->move, "f");
        QCOMPARE(candidate.missedReply()->gain, 3);
        QCOMPARE(reportOf(*game, "minimax-2").candidates.front().score, 15 - (14 + 3));
    }

    void minimaxAgreesWithTheTextbookOnScoresAndPositions() {
        forEachPosition([](Game& game, const RuleSet& rules) {
            for (int depth = 1; depth <= deepestChecked; ++depth) {
                Textbook textbook{game.mover(), depth, rules.scoring};
                const Report report = *game.think({Method::Minimax, depth}, 1);
                QCOMPARE(scoresIn(report), textbook.scores(game));
                QCOMPARE(report.positions, textbook.positions);
                QCOMPARE(report.depth, depth);
            }
        });
    }

    void alphaBetaMatchesMinimaxWithTrueBoundsFromNoMorePositions() {
        forEachPosition([](const Game& game, const RuleSet&) {
            for (int depth = 1; depth <= deepestChecked + 1; ++depth) {
                verifyPruning(*game.think(alphaBetaAt(depth), depth),
                              *game.think({Method::Minimax, depth}, depth));
            }
        });
    }

    void alphaBetaReallyPrunes() {
        const auto game = rulesOf("oware").newGame();
        const std::uint64_t perftSum = 6 + 36 + 190 + 1014 + 5219 + 27332;
        QCOMPARE(reportOf(*game, "minimax-6").positions, perftSum);
        QVERIFY(reportOf(*game, "alphabeta-6").positions < perftSum / 4);
    }

    void aMoveThatKeepsTheTurnIsFollowedByTheSameSide() {
        // From ten, taking one keeps the turn and three more follow; taking three is answered.
        const auto game = heapRules().newGame();
        QCOMPARE(scoresIn(reportOf(*game, "minimax-2")), std::vector({4, 0}));
        QCOMPARE(reportOf(*game, "alphabeta-2").chosen().score, 4);
        const Report report = reportOf(*game, "five-replies");
        QCOMPARE(scoresIn(report), std::vector({5, 0}));
        QVERIFY(report.candidates.front().replies.empty());
    }

    void aQuickerWinScoresMore() {
        // From three, taking them all wins now; taking one lets North have the other two.
        const Report report = reportOf(*must(heapRules().open("3")), "minimax-5");
        QCOMPARE(scoresIn(report), std::vector({3 - 10000, 10000 - 1}));
        QCOMPARE(movesToResult(report.candidates[0].score), 3);
        QCOMPARE(movesToResult(report.candidates[1].score), 1);
        QVERIFY(!movesToResult(48));
    }

    void theSeedBreaksTies() {
        // No first move of Oware captures, so all six tie.
        const auto game = rulesOf("oware").newGame();
        for (const char* opponent : {"random", "greedy", "minimax-1", "alphabeta-1"}) {
            std::set<std::string> chosen;
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                const std::string move = reportOf(*game, opponent, seed).move;
                QCOMPARE(reportOf(*game, opponent, seed).move, move);
                chosen.insert(move);
            }
            QCOMPARE(chosen.size(), 6U);
        }
    }

    void seedsDrawTheSplitMix64Sequence() {
        Random lots(0);
        QCOMPARE(lots.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(lots.next(), 0x6e789e6aa1b965f4U);
    }

    /// This and the next need a game that is too large to search to its end.
    void aCancelledSearchStopsAndReportsNothing() {
        for (const RuleSet& rules : firstReleaseRuleSets()) {
            for (const Method method : {Method::Minimax, Method::AlphaBeta}) {
                std::atomic<bool> cancelled = false;
                int checks = 0;
                const SearchControl control{
                    .cancelled = &cancelled,
                    .onProgress = [&](const Progress&) { cancelled = ++checks >= 2; }};
                QVERIFY(!rules.newGame()->think({method, deepestSearch}, 1, control));
                QCOMPARE(checks, 2);
                QVERIFY(!thinkPromptly(*rules.newGame(), {method, 4}, 1, control));
                QVERIFY(!rules.newGame()->perft(deepestSearch, control, fastestPath()));
            }
        }
    }

    void withNoTimeAPromptTurnFallsBackAndSaysSo() {
        for (const RuleSet& rules : firstReleaseRuleSets()) {
            const auto game = rules.newGame();
            const auto report = thinkPromptly(*game, alphaBetaAt(40), 5, {}, 0ms);
            QVERIFY(report);
            QVERIFY(report->depth < 40);
            QCOMPARE(report->opponent, "alphabeta-" + std::to_string(report->depth));
            QCOMPARE(scoresIn(*report), scoresIn(reportOf(*game, report->opponent, 5)));
            QCOMPARE(thinkPromptly(*game, alphaBetaAt(4), 5, {}, 1h)->opponent, "alphabeta-4");
        }
    }

    void theStreakLadderStartsLowAndClimbsToMaster() {
        for (const RuleSet& rules : ruleSets()) {
            const Levels& levels = rules.levels;
            QVERIFY(levels.forStreak(0).depth <= 1);
            const auto reach = [](const Opponent& step) {
                return std::tuple(!step.isLimited(), step.thousands, step.depth);
            };
            for (auto step = levels.ladder.begin(); step != levels.ladder.end(); ++step) {
                const auto climbs = [&](const Opponent& later) {
                    if (later.method == step->method) {
                        return reach(later) > reach(*step);
                    }
                    if (later.method == Method::MonteCarlo || later.method == Method::FiveReplies) {
                        return step->method != Method::Master && step->depth < 2; // a half step
                    }
                    return step->method != Method::Master && later.method != Method::Random;
                };
                QVERIFY2(std::all_of(step + 1, levels.ladder.end(), climbs), rules.game.c_str());
            }
            QCOMPARE(levels.forStreak(std::numeric_limits<int>::max()).id(), "master");
        }
    }

    void eachLevelLooksFurtherThanTheOneBelow() {
        for (const RuleSet& rules : ruleSets()) {
            const auto reach = [](const Opponent& level) {
                return std::tuple(level.thousands, level.depth, level.skill == 0, level.method);
            };
            QVERIFY2(std::ranges::adjacent_find(rules.levels.named, std::greater_equal(), reach) ==
                         rules.levels.named.end(),
                     rules.game.c_str());
        }
    }

    void easyLosesCountAsPeopleDo() {
        for (const RuleSet& rules : ruleSets()) {
            QVERIFY2(rules.levels[Level::Easy].method == Method::Casual ||
                         rules.game == "bao-simple",
                     rules.game.c_str());
        }
    }

    void eachBoardHasItsPromisedDefaults() {
        const Levels& simple = rulesOf("bao-simple").levels;
        QCOMPARE(simple[Level::Easy].id(), "random");
        QCOMPARE(simple[Level::Normal].id(), "greedy");
        QCOMPARE(simple[Level::Hard].id(), "five-replies");
        QCOMPARE(simple.byDefault().id(), "greedy");
        QCOMPARE(rulesOf("bao-simple").scoring, Scoring::MostSeeds);
        QCOMPARE(rulesOf("bao").scoring, Scoring::ShortestWin);
        QVERIFY(rulesOf("oware").levels.streakByDefault);
        QCOMPARE(rulesOf("oware").levels.byDefault().id(), "alphabeta-1");
    }

    void onlyWellFormedIdsNameAnOpponent() {
        for (const char* id :
             {"random", "greedy", "five-replies", "minimax-1", "alphabeta-64", "master",
              "master-12", "master-50k", "monte-carlo", "monte-carlo-9k", "uci:a b"}) {
            QCOMPARE(must(Opponent::parse(id)).id(), id);
        }
        for (const char* id : {"",
                               "Greedy",
                               "greedy-2",
                               "minimax",
                               "minimax-",
                               "minimax-0",
                               "minimax-N",
                               "minimax-04",
                               "minimax--4",
                               "minimax_4",
                               "minimax-4x",
                               "alphabeta-65",
                               "alphabeta-4294967300",
                               "alphabeta-4k",
                               "master-",
                               "master-0k",
                               "master-k",
                               "masters",
                               "monte-carlo-9",
                               "uci",
                               "uci: "}) {
            QVERIFY2(!Opponent::parse(id), id);
        }
    }

    void theFunctionThatAProfileNamesPlaysAsThatOpponentAndNoOtherDoes() {
        const std::array functions{CHOOSER(chooseAtRandom, search),
                                   CHOOSER(chooseGreedily, search),
                                   CHOOSER(chooseByFiveReplies, search),
                                   CHOOSER(chooseByMonteCarlo, search, 1000),
                                   SCORER(minimax, 1),
                                   SCORER(alphaBeta, 1, Window{best, HeapSearch::infinity})};
        for (const char* id :
             {"random", "greedy", "five-replies", "monte-carlo-1k", "minimax-6", "alphabeta-6"}) {
            const Report played = reportOf(*heapRules().newGame(), id);
            std::vector<std::string_view> alike;
            for (const NamedFunction& function : functions) {
                const Line<HeapGame> line(HeapGame{}, HeapGame{}.start());
                const SearchControl control;
                HeapSearch search(line, 1, control);
                const Report direct = *function.choose(search);
                if (direct.positions == played.positions && scoresIn(direct) == scoresIn(played)) {
                    alike.push_back(function.name);
                }
            }
            QVERIFY2(alike == std::vector{must(Opponent::parse(id)).profile().function}, id);
        }
    }

    void eachProfileNamesAFunctionDefinedInItsSourceFile() {
        for (const Profile& profile : roster()) {
            QFile source(MANCALA_SOURCE_DIR "/" + QString(std::string(profile.source).c_str()));
            QVERIFY2(source.open(QIODevice::ReadOnly), qPrintable(source.fileName()));
            QVERIFY(!profile.function.ends_with("Profile") && !profile.function.empty());
            const QRegularExpression definition( // with no semicolon or brace before its body
                QString(R"(\n\w\S* %1\([^;{}]*\)( const)? \{)")
                    .arg(std::string(profile.function).c_str()));
            QVERIFY2(definition.match(QString::fromUtf8(source.readAll())).hasMatch(),
                     profile.id().c_str());
        }
    }
};

const mancala::test::Suite suite("opponents_test", mancala::test::runTest<OpponentsTest>);

} // namespace opponents_test

#include "opponents_test.moc"
