import QtQuick
import Mancala

// A board's rule file may be corrected, or its folder removed, after games were played on it.
WindowTest {
    name: "ChangedBoards"

    // Under the first rules D makes 2 in a, and takes it. Under the second it does not.
    readonly property string taken: "1-1-1-0-0-1-1-1-2-0-N"

    function rules(makes: int): var {
        return {
            format: 1,
            board: { rows: 2, columns: 4 },
            start: { each: 1 },
            captures: [{ if: { in: "opposing", makes }, take: "landing-pit" }],
            endings: [{ when: "mover-stuck", rest: "owners" }, { when: { occurs: 2 }, rest: "owners" }]
        };
    }

    function beginUnderFirstRules() {
        addOwnGame("mine", rules(2));
        launch("games", "mine");
        newGame(["mode 2"]);
        rest();
        play("D");
        compare(movesListed(), "D+2");
    }

    function finishUnderFirstRules() {
        beginUnderFirstRules();
        click("resign");
        click("accept");
        rest();
        quit();
    }

    function showYourGames() {
        launch("study", "");
        click("view games");
        until(() => !item("yourGames").finder.searching, "the store has answered");
    }

    function exportAll(): string {
        clickAndChoose("exportAll", "out.ogn");
        until(() => textOf("gamesNotice") === "Saved 1 game as out.ogn.", "it is saved");
        return driver.read("out.ogn");
    }

    function openExported() {
        quit();
        launchWith({ firstFile: driver.folder() + "/out.ogn" });
    }

    function checkTheCaptureIsReplayed() {
        click("toEnd");
        compare(item("analysis").analysis.position, taken);
    }

    function test_a_game_resumes_under_its_own_rules_and_the_next_has_the_new_ones() {
        beginUnderFirstRules();
        quit();
        addOwnGame("mine", rules(3));
        launch("games", "mine");
        compare(movesListed(), "D+2");
        compare(textOf("standing"), "Earlier rules");
        click("undo");
        play("D");
        compare(movesListed(), "D+2");

        newGame([]);
        rest();
        play("D");
        compare(movesListed(), "D");
        compare(textOf("standing"), "");
    }

    function test_a_finished_game_is_reviewed_and_exported_under_its_own_rules() {
        finishUnderFirstRules();
        addOwnGame("mine", rules(3));
        showYourGames();
        contains(exportAll(), "1. D+2");
        click("found 0/review");
        until(() => item("analysis").review.done === 1, "it is reviewed");
        contains(textOf("fileNotice"), "rules have changed");
        checkTheCaptureIsReplayed();
        openExported();
        checkTheCaptureIsReplayed();
    }

    function test_a_finished_game_on_a_board_that_is_gone_is_listed_and_exported() {
        finishUnderFirstRules();
        driver.removeOwnGames();
        showYourGames();
        pick("filter board", "mine:standard");
        until(() => !item("yourGames").finder.searching, "the store has answered");
        contains(item("found 0").notes, "board unavailable");
        verify(!item("found 0/review").enabled);
        exportAll();
        openExported();
        checkTheCaptureIsReplayed();
        verify(shows("keepRules") && !shows("playFromHere"));

        addOwnGame("mine", rules(3));
        openExported();
        checkTheCaptureIsReplayed();
    }

    function test_an_unfinished_game_waits_for_its_board_to_come_back() {
        beginUnderFirstRules();
        quit();
        driver.removeOwnGames();
        launch("games", "oware");
        play("A");
        results();
        quit();
        addOwnGame("mine", rules(2));
        launch("games", "mine");
        compare(movesListed(), "D+2");
    }

    function test_a_files_game_on_an_unknown_board_is_listed_and_saved_again() {
        const unknown = '[Variant "Nonesuch standard"]\n\n1. Q7 z3 *\n';
        driver.write("in.ogn", '[Variant "Oware Abapa"]\n\n1. F *\n\n' + unknown);
        launchWith({ firstFile: driver.folder() + "/in.ogn" });
        click("pit A");
        click("panel file");
        compare(item("fileGame 1").title, "A game whose board is unavailable");
        click("fileGame 1");
        verify(!shows("board"));
        click("save");
        until(() => textOf("fileNotice").startsWith("Saved"), "it is saved");
        contains(driver.read("in.ogn"), "( 1. A )");
        contains(driver.read("in.ogn"), unknown);
    }

    function test_a_players_own_game_has_a_first_lesson() {
        addOwnGame("mine", rules(2));
        launch("study", "mine");
        compare(textOf("stepTitle"), "Your pits");
        click("toGamePage");
        rest();
        compare(controller.board, "mine");
    }
}
