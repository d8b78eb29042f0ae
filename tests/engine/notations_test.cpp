#include "engine/record/variant.h"
#include "tests/engine/read_games.h"
#include "tests/suite.h"

namespace notations_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Writes a move from its name and the board before it, without the readers' help.
using Speller = std::function<std::string(const Turn& turn, const BoardView& before)>;

struct SpeltGame {
    std::string text;
    std::vector<std::string> moves;
};

SpeltGame spelt(const RuleSet& rules, std::uint64_t seed, const Speller& spell) {
    Random lots(seed);
    const std::unique_ptr<Game> game = rules.newGame();
    std::string text;
    while (!game->outcome() && game->moves().size() < 120) {
        const BoardView before = game->view();
        text += spell(playByLot(*game, lots), before) + ' ';
    }
    return {text, game->moves()};
}

/// From 0, in its owner's sowing order.
int offsetOf(const Turn& turn) {
    const char first = turn.move.front();
    return first <= '9' ? first - '1' : first - (turn.mover == Side::South ? 'A' : 'a');
}

/// Both pits are counted round the board from 0. Oware passes over the pit that it lifts. The
/// other two put the first seed back, unless it is the only one.
std::pair<int, int> firstAndLast(const Turn& turn, const BoardView& before, int pitsEach) {
    const int ring = 2 * pitsEach;
    const int first = offsetOf(turn) + (turn.mover == Side::South ? 0 : pitsEach);
    const int seeds = before.seeds[first];
    const int steps = pitsEach == 6 ? (seeds - 1) % (ring - 1) + 1 : std::max(1, seeds - 1);
    return {first, (first + steps) % ring};
}

std::string tagged(const RuleSet& rules, const std::string& moves) {
    return "[Variant \"" + variantOf(rules) + "\"]\n\n" + moves;
}

constexpr std::uint64_t seedsTried = slowBuild ? 3 : 25;

void readsBack(const RuleSet& rules, const Speller& spell) {
    for (std::uint64_t seed = 0; seed < seedsTried; ++seed) {
        const SpeltGame game = spelt(rules, seed, spell);
        const FiledGame read = gamesIn(tagged(rules, game.text)).at(0);
        QVERIFY2(read.remarks.empty(),
                 qPrintable(game.text.c_str() + gist(tagged(rules, game.text))));
        QCOMPARE(read.record->mainLine(), game.moves);
    }
}

} // namespace

class NotationsTest : public QObject {
    Q_OBJECT

private slots:
    void eachSidesPitsAreNumberedFromZeroOrOne() {
        for (const char* game :
             {"oware", "kalah", "mangala", "bohnenspiel", "bestemshe", "toguz-kumalak", "dakon"}) {
            for (const int first : {0, 1}) {
                readsBack(rulesOf(game), [&](const Turn& turn, const BoardView&) {
                    return std::to_string(offsetOf(turn) + first);
                });
            }
        }
    }

    void kalahIsNumberedRoundTheBoard() {
        readsBack(rulesOf("kalah", "6-seeds"), [](const Turn& turn, const BoardView&) {
            return std::to_string(offsetOf(turn) + (turn.mover == Side::South ? 1 : 8));
        });
        QCOMPARE(gist("[Variant \"Kalah\"]\n3-6 9 1-0"), "kalah: C F b");
        QCOMPARE(gist("[Variant \"Kalah\"]\n1 8 2-6"), "kalah: A a B F");
        QCOMPARE(only("[Variant \"Kalah\"]\n6 9 30-18").tag("Result"), "30-18");
        QVERIFY(gist("[Variant \"Kalah\"]\n6 9 8 7").contains("\"7\" is not a move"));
    }

    void owareIsWrittenByFirstAndLastPit() {
        readsBack(rulesOf("oware"), [](const Turn& turn, const BoardView& before) {
            const auto [first, last] = firstAndLast(turn, before, 6);
            const Seeds total = before.seeds[turn.mover == Side::South ? 12 : 13] + turn.gain;
            return std::to_string(10 * (first % 6 + 1) + last % 6 + 1) +
                   (turn.gain > 0 ? " (" + std::to_string(total) + ')' : "");
        });
        QCOMPARE(
            gist("[Variant \"Oware\"]\n1. 31 43"),
            "line 2, move 1... 43: The last seed falls elsewhere: from that pit the move is 42.");
    }

    void digitsAreMovesHoweverTheyAreLaidOut() {
        const std::string kalah = "[Variant \"Kalah\"]\n";
        for (const char* moves :
             {"6, 2, 1, 2.", "6 2 1.\n2.", "1\t6\n2\t2\n3\t1\n4\t2\n", "1. 6 2 1 2. 2 3."}) {
            QCOMPARE(shapeOf(only(kalah + moves)), "(F(b(a(B))))");
        }
        for (const char* moves : {"1. 76 98 2. 99 34.", "1. 76 - 98\n2. 99 - 34",
                                  "1. 76-98 2. 99-34 1-0", "1 76 98\n2 99 34"}) {
            QCOMPARE(gist(moves), "toguz-kumalak: 76 98 99 34");
        }
        QCOMPARE(gist("1 f1c2\n2 e2a1"), "oware: F b");
        QCOMPARE(gist(kalah + "3-6"), "kalah: C F");
        QCOMPARE(gist(kalah + "1. 3-6"), "kalah: C F");
        QVERIFY(gist(kalah + "[6, 2, 1, 2]").contains("Take them off this list of moves."));
        QVERIFY(gist(kalah + "6; 2; 1; 2").contains("The rest of this line is a comment"));
    }

    void aMistypedDigitIsTheOneThatIsNamed() {
        const std::string kalah = "[Variant \"Kalah\"]\n6 2 1 2 6 2 3 4 ";
        QVERIFY(gist(kalah + "1 3 3 4 2 9").contains(" 9: \"9\" is not a move"));
        QVERIFY(gist(kalah + "13 3 4 2 2").contains(" 13: \"13\" is not a move"));
        QCOMPARE(gist("1. 64 98 2. 99 34 3. 91 34"),
                 "line 1, move 1. 64: From S6 you can play only 65.");
    }

    void aBracketIsATotalOnlyAfterACaptureThatMakesIt() {
        QCOMPARE(shapeOf(only("1. 76 (10) 98")), "(76(98))");
        QCOMPARE(shapeOf(only("1. 76 (21) 98")), "(76(98))(21)");
        QVERIFY(gist("1. 76 (12) 98").endsWith("making the store 12, but makes it 10."));
    }

    void playStrategysSquaresRunFromSouthsLeft() {
        for (const char* game : {"oware", "toguz-kumalak", "bestemshe"}) {
            const int pits = rulesOf(game).newGame()->geometry().columns;
            const auto square = [&](int pit) {
                return std::string{static_cast<char>('a' + (pit < pits ? pit : 2 * pits - 1 - pit)),
                                   pit < pits ? '1' : '2'};
            };
            readsBack(rulesOf(game), [&](const Turn& turn, const BoardView& before) {
                const auto [first, last] = firstAndLast(turn, before, pits);
                return square(first) + square(last);
            });
        }
        QCOMPARE(gist("1. f1c2 e2a1"), "oware: F b");
        QVERIFY(gist("[Variant \"Oware\"]\n1. f1d2").endsWith("the move is f1c2."));
    }

    void playStrategysFenListsNorthFirstAndBackwards() {
        const auto position = [](const char* game, const char* fen) {
            const auto opened = openTyped(rulesOf(game), fen);
            return opened ? (*opened)->position() : opened.error().english();
        };
        QCOMPARE(position("oware", "7S,3S,12S,2,3S/5S,1,6S,2S,1S,5S 2 2 S 13"),
                 "5-0-6-2-1-5-3-0-0-12-3-7-2-2-S");
        QCOMPARE(position("toguz-kumalak", "9S,9S,t,6/3,t,4,9S 70 65 N 40"),
                 "0-0-0-0-0-0-0-0-9-0-0-0-0-0-0-0-9-9-70-65-N-7-4");
        QVERIFY(position("oware", "4S,4S/4S,4S 0 0 S 1").find("two rows of 6 pits") !=
                std::string::npos);
        QVERIFY(position("oware", "6/6 0 0 S 1").find("0 seeds") != std::string::npos);
    }

    void kibasSignsAreDecidedForTheWholeGame() {
        readsBack(rulesOf("bao"), [](const Turn& turn, const BoardView&) {
            QString move = turn.move.c_str();
            move.replace('>', '+').replace('R', '>').replace('L', '<').replace("**", "*");
            return move.toStdString() + (turn.outcome ? "#" : "");
        });
        QCOMPARE(gist("1. 6>** 6<* 2. 5> 3>"), "bao: A6R* a6L* A5R a3R");
        QVERIFY(gist("1. 6R* 6L* 2. 5> 3>").startsWith("line 1, move 2. 5>:"));
    }

    void pitsThatCouldBeCountedEitherWayAreAskedAbout() {
        const std::string text = "[Variant \"Oware\"]\n4 2 3 3";
        FiledGames games = must(FiledGames::index(text));
        const Reading fromZero{&rulesOf("oware"), 0};
        QVERIFY((games.game(0).choices == std::vector<Reading>{{&rulesOf("oware"), 1}, fromZero}));
        games.choose(fromZero);
        QCOMPARE(shapeOf(games.game(0).record.value()), "(E(c(D(d))))");
        QCOMPARE(gist(text, {{.firstPit = 1}}), "oware: D b C c");
        QCOMPARE(gist("[Variant \"Bestemshe\"]\n4 2"), "bestemshe: 43 22");
    }

    void digitsWithoutABoardNeverOpenOnAnotherInSilence() {
        for (const RuleSet& rules : firstReleaseRuleSets()) {
            const bool oneRow = rules.newGame()->geometry().rows == 2 && rules.game != "o-an-quan";
            for (std::uint64_t seed = 0; oneRow && seed < (slowBuild ? 1U : 4U); ++seed) {
                const std::string digits =
                    spelt(rules, seed, [](const Turn& turn, const BoardView&) {
                        return std::to_string(offsetOf(turn) + 1);
                    }).text.substr(0, 12 << seed);
                const FiledGame read = gamesIn(digits).at(0);
                const auto isOurs = [&](const Reading& one) {
                    return one.rules->game == rules.game;
                };
                QVERIFY2(read.record
                             ? read.record->rules().game == rules.game && !read.remarks.empty()
                             : std::ranges::any_of(read.choices, isOurs),
                         qPrintable((variantOf(rules) + ": " + digits).c_str() + gist(digits)));
            }
        }
    }

    void aChosenBoardHoldsForEveryGameThatFitsIt() {
        FiledGames games = must(FiledGames::index("5 6 2 3 4 5 *\n\n6 2 1 *"));
        QVERIFY(!games.game(0).record && !games.game(1).record);
        games.choose({&rulesOf("kalah")});
        QCOMPARE(shapeOf(games.game(1).record.value()), "(F(b(a)))");
        QCOMPARE(games.game(0).record.value().rules().game, "kalah");
    }

    void aNamedBoardIsKeptOnceTheGameHasBegunOnIt() {
        const ogn::ReadOptions kalah{{&rulesOf("kalah")}};
        QCOMPARE(gist("1. C a", kalah),
                 "line 1, move 1... a: a is North's pit, and South is to move.");
        QCOMPARE(gist("1. 76 98", kalah),
                 "toguz-kumalak: 76 98 ? line 1: These moves are not legal in Kalah 4-seeds, and "
                 "have been read as Toguz Kumalak Tournament.");
        QCOMPARE(gist("[Variant \"Oware\"]\n1. C a", kalah), "oware: C a");
    }

    void theBoardThatIsOpenIsOnlyTriedFirst() {
        const ogn::ReadOptions kalah{.likely = &rulesOf("kalah")};
        QCOMPARE(gist("1. C F", kalah), "kalah: C F");
        QCOMPARE(gist("1. C a", kalah), "oware: C a ? line 1: These moves are not legal in Kalah "
                                        "4-seeds, and have been read as Oware Abapa.");
        QCOMPARE(gist("1. 76 98", kalah), "toguz-kumalak: 76 98");
        QVERIFY(gist("5 6 2 3", kalah).contains("more than one board"));
    }

    void aGameThatCannotTellTakesTheBoardOfThoseAroundIt() {
        const QString read =
            gist("[Round \"1\"]\n1-0\n\n1. 76 98 *\n\n1. 21 *\n\n[Round \"2\"]\n0-1");
        QCOMPARE(read, "toguz-kumalak: | toguz-kumalak: 76 98 | toguz-kumalak: 21 ? line 6: The "
                       "game does not name its board. It has been read as Toguz Kumalak "
                       "Tournament, like the games beside it. | toguz-kumalak:");
        QVERIFY(gist("1. 21").contains("Toguz Kumalak Tournament, Bestemshe Standard."));
    }

    void aTagIsAdvisedOnlyWhereItWouldHelp() {
        const FiledGame kalah = gamesIn("1. C F b").at(0);
        QVERIFY(kalah.remarks.back().text().find("[Variant \"Kalah 4-seeds\"]") !=
                std::string::npos);
        QVERIFY(kalah.choices.front().rules == &rulesOf("kalah"));
        QVERIFY(!gist("1. 7L 9").contains("Variant"));
        QVERIFY(!gist("1. F oops").contains("Variant"));
    }
};

const mancala::test::Suite suite("notations_test", mancala::test::runTest<NotationsTest>);

} // namespace notations_test

#include "notations_test.moc"
