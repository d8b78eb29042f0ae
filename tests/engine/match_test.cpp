#include "engine/match/match.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <set>

namespace match_test {

using namespace mancala;
using namespace mancala::test;

namespace {

Match matchOn(const RuleSet& rules) {
    const int games = isUsual(rules) ? 9 : 3;
    return {.rules = &rules,
            .first = Opponent{Method::Greedy},
            .second = Opponent{Method::Random},
            .games = games};
}

std::vector<MatchGame> gamesOf(const Match& match, int jobs = 1) {
    std::vector<MatchGame> played(match.games);
    match.play(jobs, {},
               [&](const MatchGame& game, const MatchTally&) { played[game.index] = game; });
    return played;
}

/// Replays a game of `greedy`'s, and says whether each move of that side took the most it could.
bool tookTheMost(Side side, Game& game, const std::vector<std::string>& moves) {
    return std::ranges::all_of(moves, [&](const std::string& name) {
        Seeds most = 0;
        for (const LegalMove& move : game.legalMoves()) {
            most = std::max(most, game.preview(move).gain);
        }
        const Turn turn = must(game.play(name));
        return turn.mover != side || turn.gain == most;
    });
}

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void sidesSwapAndTheTallyIsForTheFirstOpponent() {
        for (const RuleSet& rules : ruleSetsOfEachKind()) {
            const Match match = matchOn(rules);
            MatchTally expected;
            for (const MatchGame& played : gamesOf(match)) {
                const Side side = played.index % 2 == 0 ? Side::South : Side::North;
                const auto game = rules.newGame();
                QVERIFY(tookTheMost(side, *game, played.moves));
                QVERIFY(game->outcome() == played.outcome);
                expected.wins += played.outcome.winner == side ? 1 : 0;
                expected.losses += played.outcome.winner == !side ? 1 : 0;
                expected.moves += played.moves.size();
            }
            expected.draws = match.games - expected.wins - expected.losses;
            const MatchTally tally = match.play(1);
            QCOMPARE(std::tuple(tally.wins, tally.draws, tally.losses, tally.moves),
                     std::tuple(expected.wins, expected.draws, expected.losses, expected.moves));
            QCOMPARE(tally.pairs.pairs(), match.games / 2);
        }
    }

    void fourMovesOfLookaheadScoreFourFifthsAgainstRandom_data() {
        QTest::addColumn<QString>("game");
        for (const RuleSet* rules : firstGames()) {
            QTest::newRow(rules->game.c_str()) << QString::fromStdString(rules->game);
        }
    }
    void fourMovesOfLookaheadScoreFourFifthsAgainstRandom() {
        QFETCH(const QString, game);
        const Match match{&rulesOf(game.toStdString()), alphaBetaAt(4), Opponent{Method::Random},
                          slowBuild ? 10 : 40, 1};
        const MatchTally tally = match.play(1);
        const double score = (tally.wins + tally.draws / 2.0) / tally.games();
        QVERIFY2(score >= 0.8, qPrintable(QString::number(score)));
    }

    void aDrawIsNeitherAWinNorALoss() {
        MatchTally tally;
        tally.add({.outcome = {std::nullopt, Ending::Repetition}});
        QCOMPARE(std::tuple(tally.wins, tally.draws, tally.losses), std::tuple(0, 1, 0));
    }

    void anyNumberOfJobsPlaysTheSameGames() {
        for (const RuleSet& rules : ruleSetsOfEachKind()) {
            const Match match = matchOn(rules);
            const std::vector<MatchGame> alone = gamesOf(match, 1);
            QVERIFY(gamesOf(match, 3) == alone);
            QVERIFY(gamesOf(match, 20) == alone);
        }
    }

    void anotherSeedPlaysOtherGames() {
        const Match match = matchOn(rulesOf("oware"));
        Match other = match;
        other.seed = match.seed + 1;
        std::set<std::vector<std::string>> distinct;
        for (int index = 0; index < match.games; ++index) {
            distinct.insert({match.playGame(index)->moves, other.playGame(index)->moves});
        }
        QCOMPARE(distinct.size(), 18U);
    }

    void eachPairSharesAnOpeningOfItsOwn() {
        Match match = matchOn(rulesOf("oware"));
        match.games = 8;
        match.openingMoves = 6;
        std::vector<MatchGame> played = gamesOf(match);
        std::set<std::vector<std::string>> openings;
        for (MatchGame& game : played) {
            game.moves.resize(6);
            openings.insert(game.moves);
            QCOMPARE(game.moves, played[game.index / 2 * std::size_t{2}].moves);
        }
        QCOMPARE(openings.size(), 4U);
    }

    void anOpeningLongerThanTheGameStillGivesALegalGame() {
        Match match = matchOn(rulesOf("bao"));
        match.openingMoves = 100'000;
        for (const MatchGame& played : gamesOf(match)) {
            const auto game = match.rules->newGame();
            for (const std::string& move : played.moves) {
                must(game->play(move));
            }
            QVERIFY(game->outcome() == played.outcome);
        }
    }

    /// These two would otherwise circle their last seeds for hours.
    void aGameThatGoesNowhereIsDecidedByTheStores() {
        if (slowBuild) {
            QSKIP("It takes a thousand searches.");
        }
        const Match match{&rulesOf("nam-nam"),
                          *Opponent::parse("monte-carlo-10k"),
                          {*Opponent::parse("master-25k"), {.resources = {.network = nullptr}}},
                          8,
                          1,
                          4};
        QCOMPARE(match.playGame(6)->outcome.ending, Ending::QuietLimit);
    }

    void aCancelledMatchCountsOnlyItsFinishedGames() {
        std::atomic<bool> cancelled = false;
        const MatchTally tally =
            matchOn(rulesOf("oware"))
                .play(1, {.cancelled = &cancelled}, [&](const MatchGame&, const MatchTally& soFar) {
                    cancelled = soFar.games() == 3;
                });
        QCOMPARE(tally.games(), 3);
    }
};

const mancala::test::Suite suite("match_test", mancala::test::runTest<MatchTest>);

} // namespace match_test

#include "match_test.moc"
