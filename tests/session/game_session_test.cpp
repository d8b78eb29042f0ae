#include "app/session/board_id.h"
#include "app/session/game_session.h"
#include "archive/qt_text.h"
#include "tests/archive/catalogue/own_games.h"
#include "tests/suite.h"

namespace game_session_test {

using namespace mancala;

namespace {

GameSession sessionAfter(const QString& game, const QStringList& moves, Side player = Side::South) {
    GameSession session(boardNamed(game), {PlayMode::Free, {Method::Greedy}, player}, 0);
    for (const QString& move : moves) {
        session.play(move);
    }
    return session;
}

/// North wins with the last of these.
QStringList shortestBao() {
    return {"A6L*", "a6R", "A4R", "a6R", "A5R>", "a5R"};
}

/// One seed to a pit. Making two in the other row takes them, and any one pit more.
constexpr auto withFreeCapture = R"({"format": 1,
    "board": {"rows": 2, "columns": 4}, "start": {"each": 1},
    "captures": [{"if": {"in": "opposing", "makes": 2}, "take": "landing-pit", "free": 1}],
    "endings": [{"when": "mover-stuck", "result": "stuck-side-loses"},
                {"when": {"occurs": 2}, "result": "draw"}]})";

} // namespace

class GameSessionTest : public QObject {
    Q_OBJECT

private slots:
    void theMachineTakesTheSideThatThePlayerLeaves() {
        const GameSession session = sessionAfter("oware", {}, Side::North);
        QVERIFY(session.participant(Side::North).isPerson());
        QCOMPARE(session.toMove().machine->id(), "greedy");

        const GameSession pair(boardNamed("oware"), {PlayMode::TwoPeople, {Method::Greedy}}, 0);
        QVERIFY(pair.participant(Side::South).isPerson());
        QVERIFY(pair.participant(Side::North).isPerson());
        QVERIFY(pair.saved().opponent.isEmpty());
    }

    void matchMeBeginsAQuickForcedWinFromABalancedOpeningThatStillCounts() {
        const RuleSet& rules = boardNamed("dakon");
        const GameSession session(rules, {.opponent = {Method::Greedy}, .matched = true}, 0);
        QVERIFY(session.game().start() != rules.start && !session.isAssisted());
        SavedGame helped = session.saved();
        helped.assisted = true;
        QVERIFY(!beganFromAPosition(helped, rules));

        const GameSession chosen(
            rules, {.opponent = {Method::Greedy}, .start = session.game().start()}, 0);
        QVERIFY(chosen.isAssisted() && chosen.isFromAPosition());
    }

    void eachNewGameHasItsOwnIdAndSeed() {
        const SavedGame first = sessionAfter("oware", {}).saved();
        const SavedGame second = sessionAfter("oware", {}).saved();
        QVERIFY(first.id != second.id);
        QVERIFY(first.seed != second.seed);
    }

    void undoGoesBackToThePersonsTurnButNeverPastTheMachinesOpening() {
        GameSession session = sessionAfter("oware", {"F", "f", "A"}, Side::North);
        session.undo();
        QCOMPARE(session.saved().moves, QStringList{"F"});
        QVERIFY(session.saved().assisted);
        QVERIFY(!session.canUndo());
        session.redo();
        QCOMPARE(session.saved().moves, (QStringList{"F", "f", "A"}));
    }

    void aBaoWinScoresTheWinnersMovesAndALossScoresNothing() {
        const FinishedGame won = *sessionAfter("bao", shortestBao(), Side::North).result();
        QCOMPARE(won.verdict, Verdict::Win);
        QCOMPARE(won.score, std::optional(3));
        const FinishedGame lost = *sessionAfter("bao", shortestBao(), Side::South).result();
        QCOMPARE(lost.verdict, Verdict::Loss);
        QVERIFY(!lost.score);
    }

    void playingOnFromAFinishedGameBeginsAnotherAssistedOne() {
        GameSession session = sessionAfter("bao", shortestBao());
        const QString finished = session.saved().id;
        session.undo();
        QVERIFY(!session.result()->game.assisted);
        session.play("A5L");
        QVERIFY(!session.result());
        QVERIFY(session.saved().id != finished);
        QVERIFY(session.saved().assisted);
    }

    void aSavedGameResumesAsItWasOrSaysWhyNot() {
        SavedGame saved = sessionAfter("oware", {"F", "f"}).saved();
        QCOMPARE(GameSession::resume(saved)->saved(), saved);
        QCOMPARE(toQt(GameSession::resume(saved)->game().position()),
                 "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
        saved.moves.append("F");
        QCOMPARE(translated(GameSession::resume(saved).error()), "F is empty.");
        saved.opponent = "oracle";
        QVERIFY(translated(GameSession::resume(saved).error()).contains("oracle"));
    }

    void undoAndRedoTakeATurnWithItsChoices() {
        const test::OwnGames own;
        own.add("mine", withFreeCapture);
        const QStringList round{"D", "bx", "d", "Bx"};
        GameSession session = sessionAfter("mine", round);
        QCOMPARE(session.latestTurn().size(), 2);
        QCOMPARE(session.latestTurn().front().turn.move, "d");
        session.undo();
        QVERIFY(session.saved().moves.isEmpty());
        session.redo();
        QCOMPARE(session.saved().moves, round);
    }

    void aTurnThatIsHalfPlayedResumesAndCanBeTakenBack() {
        const test::OwnGames own;
        own.add("mine", withFreeCapture);
        Result<GameSession> session = GameSession::resume(sessionAfter("mine", {"D"}).saved());
        QVERIFY(session->toMove().isPerson());
        QCOMPARE(session->game().view().choice, Choice::FreeCapture);
        session->undo();
        QVERIFY(!session->canUndo());
        session->redo();
        QCOMPARE(session->saved().moves, QStringList{"D"});
    }

    void aShortestWinCountsNoChoiceWithinATurn() {
        const test::OwnGames own;
        own.add("mine", withFreeCapture);
        SavedGame saved = sessionAfter("mine", {}).saved();
        saved.start = "1-0-0-1-1-0-1-0-4-0-S";
        saved.moves = QStringList{"D", "cx"};
        const Result<GameSession> session = GameSession::resume(saved);
        QVERIFY(session);
        QCOMPARE(session->result()->verdict, Verdict::Win);
        QCOMPARE(session->result()->score, std::optional(1));
    }

    void aSavedGameKeepsItsRulesWhenTheirFileIsCorrected() {
        const test::OwnGames own;
        own.add("mine", withFreeCapture);
        const SavedGame saved = sessionAfter("mine", {"D", "bx"}).saved();
        own.add("mine", test::smallRules());
        const Result<GameSession> session = GameSession::resume(saved);
        QVERIFY(isSuperseded(session->rules()));
        QCOMPARE(session->saved(), saved);
        own.remove("mine");
        QVERIFY(translated(GameSession::resume(saved).error()).contains("not available"));
    }

    void betweenTwoPeopleWhoeverIsToMoveResigns() {
        GameSession session(boardNamed("oware"), {PlayMode::TwoPeople}, 0);
        session.play("F");
        session.concede(Finish::Resigned);
        QCOMPARE(session.result()->verdict, Verdict::Win); // South's, at the bottom
        QVERIFY(!session.result()->score);
    }
};

const mancala::test::Suite suite("game_session_test", mancala::test::runTest<GameSessionTest>);

} // namespace game_session_test

#include "game_session_test.moc"
