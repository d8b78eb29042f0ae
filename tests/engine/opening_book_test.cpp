#include "engine/analysis/book_making.h"
#include "engine/boards/rule_file.h"
#include "engine/oracle/board_oracle.h"
#include "engine/oracle/book_proving.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace opening_book_test {

using namespace mancala;
using namespace mancala::test;

namespace {

/// Each move that leads to another of the book's positions has the score of the best move there.
void verifyBook(const OpeningBook& book, const RuleSet& rules) {
    QVERIFY(book.movesIn(*rules.newGame()) != nullptr);
    for (const auto& [position, moves] : book.positions) {
        const std::unique_ptr<Game> game = must(rules.open(position));
        QVERIFY2(book.movesIn(*game) != nullptr, position.c_str());
        QVERIFY2(std::ranges::is_sorted(moves, std::greater(), &OpeningBook::Move::score),
                 position.c_str());
        for (const auto& [name, score] : moves) {
            const Side mover = must(game->play(name)).mover;
            if (const OpeningBook::Moves* next = book.movesIn(*game)) {
                QVERIFY2(score == (game->mover() == mover ? 1 : -1) * next->front().score,
                         position.c_str());
            }
            game->undo();
        }
    }
}

/// Stops the making each time that the book has doubled, and goes on from its file.
template <class Make>
OpeningBook madeInPieces(OpeningBook book, const Make& make) {
    while (!make(book, SearchControl{.mostPositions = 2 * book.positions.size() + 2})) {
        book = must(OpeningBook::from(book.text(), "book.json"));
    }
    return book;
}

} // namespace

class OpeningBookTest : public QObject {
    Q_OBJECT

private slots:
    /// If this fails, see "Opening books" in docs/master.md.
    void theShippedBooksAreForTheirRulesAndAgreeWithThemselves() {
        for (const RuleSet* rules :
             {&rulesOf("oware"), &rulesOf("bao"), &rulesOf("toguz-kumalak"), &rulesOf("kalah")}) {
            const std::shared_ptr<const OpeningBook> book = bookOf(*rules);
            QVERIFY2(book, rules->game.c_str());
            QCOMPARE(book->isProved(), rules->game == "kalah");
            verifyBook(*book, *rules);
        }
        QVERIFY(!bookOf(rulesOf("oware", "awari")));
    }

    void aBookOfSearchesIsTheSameHoweverOftenItIsStopped() {
        const RuleSet& rules = rulesOf("mangala");
        const auto grow = [&](OpeningBook& book, const SearchControl& control) {
            return growBook(book, rules, 12, control);
        };
        OpeningBook whole{rules.digest, 1};
        QVERIFY(grow(whole, {}));
        QCOMPARE(whole.positions.size(), 12U);
        verifyBook(whole, rules);
        QVERIFY(madeInPieces({rules.digest, 1}, grow) == whole);
    }

    void aBookOfProofsIsTheSameHoweverOftenItIsStopped() {
        const RuleSet rules = must(ruleSetFrom(ruleFileOf({4, 3}), {}));
        const auto prove = [&](OpeningBook& book, const SearchControl& control) {
            return proveBook(book, rules, 1, 1, control);
        };
        OpeningBook whole{rules.digest};
        QVERIFY(prove(whole, {}));
        verifyBook(whole, rules);
        QCOMPARE(whole.movesIn(*rules.newGame())->front().score, 6);
        QVERIFY(madeInPieces({rules.digest}, prove) == whole);
    }

    void masterPlaysFromTheBookOnlyIfAskedToAndInAShortTurn() {
        const RuleSet& rules = rulesOf("oware");
        const std::unique_ptr<Game> game = rules.newGame();
        SearchOptions options{.movetime = std::chrono::milliseconds(1),
                              .resources = {.oracle = std::make_shared<BoardOracle>(rules)}};
        QVERIFY(!game->think({Method::Master}, 1, {}, options)->fromBook);
        options.usesBook = true;
        const Report report = *game->think({Method::Master}, 1, {}, options);
        QVERIFY(report.fromBook && report.chosen().scored && report.chosen().line.size() > 1);
        QCOMPARE(report.candidates.size(), 6U);
        QVERIFY(!game->think({Method::Master, 2}, 1, {}, options)->fromBook);
    }

    void anEntryWithAnIllegalMoveIsPassedOverAndASlipIsNamed() {
        const RuleSet& rules = rulesOf("oware");
        const OpeningBook book{rules.digest, 1, {{rules.start, {{"a", 0}}}}};
        QVERIFY(book.movesIn(*rules.newGame()) == nullptr);
        const Result<OpeningBook> read = OpeningBook::from(
            R"({"digest": "x", "thousands": 1, "positions": [["p", ["A", "good"]]]})", "b.json");
        QVERIFY(!read && read.error().english().starts_with("b.json, line 1"));
    }
};

const mancala::test::Suite suite("opening_book_test", mancala::test::runTest<OpeningBookTest>);

} // namespace opening_book_test

#include "opening_book_test.moc"
