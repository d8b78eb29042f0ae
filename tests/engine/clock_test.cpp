#include "engine/analysis/offers.h"
#include "engine/analysis/review.h"
#include "engine/core/random.h"
#include "engine/match/match.h"
#include "engine/record/clock_notes.h"
#include "engine/record/writer.h"
#include "tests/engine/read_games.h"
#include "tests/suite.h"

namespace clock_test {

using namespace mancala;
using namespace mancala::test;
using namespace std::chrono_literals;

namespace {

GameClock clockOf(const char* text) {
    return GameClock(must(parseTimeControls(text)));
}

/// Plays its first legal move, and claims to have taken so long.
class Dawdler final : public Player {
public:
    explicit Dawdler(double seconds) : m_seconds(seconds) {}

    void reset() override {}
    void readClock(const std::optional<GameClock>& /*clock*/) override {}
    Result<Report> takeTurn(const RuleSet& /*rules*/, const Game& game, std::uint64_t /*seed*/,
                            const SearchControl& /*control*/) override {
        return Report{.move = game.legalMoves().front().name, .seconds = m_seconds};
    }

private:
    double m_seconds;
};

std::unique_ptr<Game> owareAt(const char* position) {
    return must(rulesOf("oware").open(position));
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    void aTimeControlIsReadAsPgnWritesIt() {
        QVERIFY((must(TimeControl::parse("900+5")) == TimeControl{15min, 5s}));
        QVERIFY((must(TimeControl::parse("1+0.01")) == TimeControl{1s, 10ms}));
        QVERIFY((must(TimeControl::parse("5:00d3")) == TimeControl{5min, 3s, true}));
        QVERIFY((must(TimeControl::parse("0,5")) == TimeControl{500ms}));
        for (const char* text : {"300", "1+0.01", "60d2.5", "900+5 60"}) {
            QCOMPARE(textOf(must(parseTimeControls(text))), text);
        }
        for (const char* text :
             {"", "0", "-5", "5+", "+5", "1e3", "86401", "40/7200", "1:2:3:4", "5.", "60 "}) {
            QVERIFY2(!parseTimeControls(text), text);
        }
    }

    void anIncrementComesOnceATurnAndIsSavedUp() {
        GameClock clock = clockOf("60+5 30");
        clock.charge(Side::South, 2s, false);
        QVERIFY(clock.left(Side::South) == 58s);
        clock.charge(Side::South, 1s, true);
        clock.charge(Side::North, 10s, true);
        QVERIFY(clock.left(Side::South) == 62s && clock.left(Side::North) == 20s);
        QVERIFY(clock.left(Side::North, 25s) == 0s);
    }

    void aDelayPassesFirstAndIsNotSavedUp() {
        GameClock clock = clockOf("60d5");
        QVERIFY(clock.left(Side::South, 4s) == 60s && clock.allowance(Side::South) == 65s);
        clock.charge(Side::South, 1s, true);
        QVERIFY(clock.allowance(Side::South) == 65s);
        clock.charge(Side::South, 4s, false);
        clock.charge(Side::South, 4s, true);
        QVERIFY(clock.left(Side::South) == 57s);
    }

    void aMachineThatOverrunsEveryBudgetALittleNeverRunsOut() {
        for (const char* control : {"1+0.01", "60", "10d0.1"}) {
            GameClock clock = clockOf(control);
            for (int move = 0; move < 400; ++move) {
                const auto spent = clock.budget(Side::South) + 2ms;
                QVERIFY2(spent < clock.allowance(Side::South), control);
                clock.charge(Side::South, spent, move % 3 != 0);
            }
        }
    }

    void aPlayerOfAMatchForfeitsOnTheMoveThatUsesUpItsTime() {
        const Match match{.rules = &rulesOf("oware"), .timeControl = TimeControl{10s, 1s}};
        Dawdler slow(4);
        Dawdler quick(0.5);
        const MatchGame game = *match.playGame(0, slow, quick, {});
        QCOMPARE(game.forfeit, "It ran out of time.");
        QCOMPARE(game.outcome.winner, Side::North);
        QCOMPARE(game.moves.size(), 4); // 10 s, then 7, then 4, which the third move takes whole
    }

    void timesSurviveBeingWrittenAndRead() {
        Random lots(5);
        for (const char* control : {"900+5", "600", "300d3", "900+5 700+2"}) {
            const RuleSet& rules = rulesOf("kalah"); // whose turns can have several moves
            const std::unique_ptr<Game> game = rules.newGame();
            Record record(rules, rules.start);
            std::vector<TimeControl::Time> spent;
            for (Record::Place place = Record::root; !game->outcome();) {
                const Turn turn = game->playByLot(lots);
                place = record.add(place, turn, *game);
                spent.emplace_back(std::chrono::milliseconds(lots.below(6000)));
            }
            noteClocks(record, must(parseTimeControls(control)), spent);
            const std::vector<MoveTime> read = timesOf(only(ogn::write(record)));
            QVERIFY2(std::ranges::equal(read, spent, {}, &MoveTime::spent), control);
        }
    }

    void anotherProgramsClocksAreRead() {
        const std::vector<MoveTime> times =
            timesOf(only("[TimeControl \"180+2\"]\n1. A {[%clk 0:03:01]} a {Hm [%clk 0:02:50.5]} "
                         "2. B {[%clk 2:40]} b"));
        QCOMPARE(times.size(), 4);
        QVERIFY(times[0].spent == 1s && times[1].spent == 11500ms && times[2].spent == 23s);
        QVERIFY(!times[3].spent && !times[3].left);
        QVERIFY(timesOf(only("1. A {No clock} a")).empty());
    }

    void anAgreedStopHasTheResultOfARepetition() {
        const AgreedStop stop = *owareAt("1-0-1-0-0-0-0-0-1-0-0-0-23-22-S")->agreedStop();
        QCOMPARE(stop.winner, Side::South);
        QVERIFY((stop.scores == BySide<Seeds>{{25, 23}}));
        QCOMPARE(rulesOf("omweso").newGame()->agreedStop()->winner, std::nullopt);
        QVERIFY(!rulesOf("kalah").newGame()->agreedStop());
        QVERIFY(
            !rulesOf("pallanguzhi", "match").newGame()->agreedStop()); // another round would follow
    }

    void aStopInAMatchEndsTheRoundAndIsKeptInAGameFile() {
        const RuleSet& rules = rulesOf("pallanguzhi", "match");
        const std::unique_ptr<Game> game = rules.newGame();
        Record record(rules, rules.start);
        Record::Place place = Record::root;
        const auto play = [&](const std::string& move) {
            const Turn turn = must(game->play(move));
            place = record.add(place, turn, *game);
        };
        play("A");
        const std::string before = game->position();
        play("stop");
        QCOMPARE(game->view().round, 2);
        QVERIFY(!seemsToCircle(*game));
        play(game->legalMoves().front().name);
        QCOMPARE(only(ogn::write(record)).mainLine(), game->moves());
        int judged = 0;
        QVERIFY(review(rules, *game, {}, [&](const ReviewedMove& move) {
            judged += move.appraisal.candidates.empty() ? 0 : 1;
        }));
        QCOMPARE(judged, 2);
        game->undo();
        game->undo();
        QCOMPARE(game->position(), before);
        QVERIFY(!rulesOf("nam-nam").newGame()->play("stop"));
        QVERIFY(!rulesOf("kalah").newGame()->play("stop"));
    }

    void theMachineTakesADrawOnlyIfItExpectsNoBetter() {
        const RuleSet& rules = rulesOf("oware");
        const auto southWins = owareAt("1-0-2-0-0-1-1-0-3-0-2-0-23-15-S");
        QVERIFY(*acceptsResult(rules, *southWins, Side::North, std::nullopt));
        QVERIFY(!*acceptsResult(rules, *southWins, Side::South, std::nullopt));
        QVERIFY(!*acceptsResult(rules, *southWins, Side::South, Side::North));
        QVERIFY(!*acceptsResult(rules, *rules.newGame(), Side::North, std::nullopt));
    }
};

const mancala::test::Suite suite("clock_test", mancala::test::runTest<ClockTest>);

} // namespace clock_test

#include "clock_test.moc"
