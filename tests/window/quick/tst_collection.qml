import QtQuick
import Mancala
import "Positions.js" as Positions

WindowTest {
    readonly property string clubFile: `[Event "Accra Open"] [Date "2025.03.01"] [White "<b>Ama</b>"] [Black "Kofi"] [Result "1-0"]
1. A a 2. F b 1-0

[Event "Accra Open"] [Date "2025.03.02"] [White "Kofi"] [Black "Yaw"] [Result "1/2-1/2"]
1. A b 1/2-1/2

[Event "Friendly"] [Date "2024.12.24"] [White "Yaw"] [Black "Efua"] [Result "0-1"]
1. F f 2. A 0-1
`

    name: "Collection"

    function idle() {
        until(() => !window.page.fileActions.collection.busy && !window.page.fileActions.importer.running, "the collection has answered");
    }

    function importFile(text: string) {
        driver.write("club.pgn", text);
        clickAndChoose("import", "club.pgn");
        idle();
    }

    function launchWithGames() {
        launch("collection", "");
        importFile(clubFile);
    }

    function listed(): string {
        idle();
        return shows("collectedGames") ? rowsOf("collectedGames").map(row => row.south).join(" ") : "";
    }

    function explored(): string {
        idle();
        return rowsOf("continuations").map(row => `${row.move} ${row.games}`).join(", ");
    }

    function test_a_file_is_imported_once_and_searched_sorted_and_exported() {
        launchWithGames();
        compare(textOf("importNews"), "Added 3 games.");
        importFile(clubFile + '\n[Event "x"]\n1. A A\n');
        contains(textOf("importNews"), "Added 0 games. 3 duplicates left out. 1 game could not be read.");
        compare(listed(), "Yaw Kofi <b>Ama</b>");
        click("sort date");
        compare(listed(), "Kofi <b>Ama</b> Yaw");
        replaceText("filter player", "kof");
        compare(listed(), "Kofi <b>Ama</b>");
        pick("filter result", "lost");
        compare(listed(), "<b>Ama</b>");
        clickAndChoose("exportFound", "found.ogn");
        idle();
        compare(driver.read("found.ogn").match(/\[White .*\]/g), ['[White "<b>Ama</b>"]']);
        replaceText("filter from", "03/04/2025");
        keyClick(Qt.Key_Return);
        contains(textOf("dateFault"), "is not a date");
    }

    function test_a_file_that_names_no_board_asks_for_one() {
        launch("collection", "");
        driver.write("club.pgn", "1 2 1");
        clickAndChoose("import", "club.pgn");
        until(() => question() === "Which game is this?", "the board is asked for");
        click("accept");
        until(() => {
            if (shows("accept"))
                click("accept");
            return shows("importNews");
        }, "it is imported");
        compare(textOf("importNews"), "Added 1 game.");
    }

    function test_sets_are_kept_and_deleting_is_undone() {
        launchWithGames();
        click("collected 0/sets");
        type("Best");
        click("accept");
        idle();
        click("collected 1/delete");
        compare(listed(), "Yaw <b>Ama</b>");
        click("undoDelete");
        compare(listed(), "Yaw Kofi <b>Ama</b>");
        click("deleteFound");
        compare(listed(), "");

        restart("collection", "");
        pick("filter shelf", "bin");
        idle();
        click("deleteFound");
        idle();
        pick("filter shelf", "set:Best");
        compare(listed(), "Yaw");
    }

    function test_an_own_game_keeps_its_notes_and_review_and_its_mistake_comes_back() {
        resume({ game: "oware", opponent: "alphabeta-3", start: Positions.owareTrap });
        play("D");
        click("review");
        const review = item("analysis").review;
        until(() => review.done === 2 && !review.running, "the review is done");
        idle();
        click("stepOn");
        item("analysis").analysis.setComment("Too hasty");
        click("save");
        idle();
        compare(textOf("fileName"), "In your collection");

        restart("collection", "");
        contains(textOf("collected 0/about"), "with notes · reviewed");
        click("collected 0/open");
        const again = item("analysis").review;
        until(() => again.done === 2, "the review is shown");
        click("stepOn");
        compare(item("analysis").analysis.comment, "Too hasty");

        click("tab collection");
        click("view mistakes");
        const puzzles = item("mistakes").puzzles;
        click("pit D");
        until(() => puzzles.stage === Exercise.Wrong, "D is refused");
        contains(textOf("feedback"), "That is what you played in the game.");
        click("tryAgain");
        click("pit B");
        until(() => puzzles.stage === Exercise.Solved, "B is taken");
        compare(textOf("progress"), "1 of 1 done");
    }

    function test_own_games_join_the_imported_ones() {
        driver.recordStreak("oware", 2);
        launchWithGames();
        compare(listed(), "Yaw Kofi <b>Ama</b> Player Player");
        pick("filter shelf", "own");
        compare(listed(), "Player Player");
    }

    function test_the_explorer_follows_the_board_and_leads_to_the_games() {
        launchWithGames();
        click("tab study");
        click("view analysis");
        click("panel explorer");
        compare(explored(), "A 2, F 1");
        click("continuation A");
        compare(explored(), "a 1, b 1");
        compare(item("continuation b").draws, 1);
        click("ownOnly");
        idle();
        contains(textOf("reached"), "No game");
        click("ownOnly");
        idle();
        click("allGames");
        compare(listed(), "Kofi <b>Ama</b>");
        click("collected 1/open");
        compare(item("analysis").analysis.position, "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
        compare(textOf("players"), "<b>Ama</b> v Kofi");
    }

    function test_a_line_of_the_repertoire_is_drilled() {
        driver.write("in.ogn", "1. F f 2. A b");
        launchWith({ firstFile: driver.folder() + "/in.ogn" });
        click("toEnd");
        click("panel explorer");
        click("learnAsNorth");
        click("toStart");
        idle();
        verify(item("continuation F").inRepertoire);

        click("tab collection");
        click("view repertoire");
        const drill = item("repertoire").drill;
        const answer = (pit, stage) => {
            until(() => drill.stage === Exercise.Asking, "a move is asked for");
            click("pit " + pit);
            until(() => drill.stage === stage, `${pit} is judged`);
        };
        answer("a", Exercise.Wrong);
        click("tryAgain");
        answer("f", Exercise.Asking);
        answer("b", Exercise.Solved);
        compare(textOf("progress"), "0 of 1 done");
        click("next");
        answer("f", Exercise.Asking);
        answer("b", Exercise.Solved);
        compare(textOf("progress"), "1 of 1 done");
        click("removeLine");
        click("accept");
        until(() => shows("nothingYet"), "the repertoire is empty");
    }

    function test_a_restored_backup_brings_its_collection() {
        launchWithGames();
        clickAndChoose("backUp", "backup.sqlite");
        contains(textOf("backupNotice"), "backed up");
        click("deleteFound");
        compare(listed(), "");
        clickAndChoose("restore", "backup.sqlite");
        click("accept");
        until(() => listed() === "Yaw Kofi <b>Ama</b>", "the games are back");
    }
}
