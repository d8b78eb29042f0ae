import QtQuick
import Mancala

WindowTest {
    name: "Master"

    function test_the_panel_follows_the_search_and_then_shows_its_line() {
        driver.suspend({ game: "bao", opponent: "master", start: "0-0-0-1-7-0-2-0-0-0-0-0-0-0-0-0-0-0-0-0-6-3-2-1-0-0-0-0-0-0-0-0-21-21-S-1-1-0" }); // beyond its book
        launch("games", "bao");
        readOn();
        enterByClicks(driver.goodMove("bao", controller.position));
        until(() => shows("thinking/summary") && textOf("thinking/summary").startsWith("Thinking: "), "it shows its depth so far");
        contains(textOf("thinking/line"), "Best line: a");
        rest();
        contains(textOf("thinking/summary"), "Depth ");
        contains(textOf("thinking/line"), "Best line: " + controller.searchReport.move);
        verify(!shows("endgameStatus"));
    }

    function test_it_plays_while_its_table_is_built_and_the_building_can_be_stopped() {
        resume({ game: "oware", opponent: "master", north: true });
        compare(rowsOf("moves").length, 1);
        contains(textOf("endgameStatus"), "Building the endgame table: ");
        click("endgameButton");
        until(() => textOf("endgameStatus") === "Playing without the endgame table.", "it has stopped");
        click("endgameButton");
        until(() => Endgames.building, "it is building again");
    }

    function test_the_smallest_window_shows_its_work_without_a_scroll() {
        const isInSight = name => item(name).mapToItem(null, 0, item(name).height).y <= window.height;
        driver.suspend({ game: "oware", opponent: "master", north: true });
        launchWith({ firstPage: "games", firstGame: "oware", width: 800, height: 600 });
        verify(isInSight("endgameStatus") && isInSight("endgameButton"));
        quit();
        launchWith({ firstPage: "opponents", firstGame: "bestemshe", width: 800, height: 600 });
        click("view learning");
        driver.layOut(everything());
        verify(isInSight("teach"));
    }

    function test_a_value_from_the_table_says_so() {
        const ending = { game: "kalah", opponent: "master", north: true, start: "2-1-3-1-2-1-2-1-3-1-2-1-14-14-S" };
        resume(ending);
        until(() => !Endgames.building, "the table is ready");
        until(() => {
            if (controller.entry.open && !shows("tableNote"))
                enterByClicks(driver.goodMove("kalah", controller.position));
            return shows("tableNote");
        }, "a value comes from the table");
        contains(textOf("tableNote"), "From the endgame table: that line ends on ");
    }

    function test_it_teaches_itself_a_new_board_beside_play_and_remembers_it() {
        const seconds = Learning.seconds;
        const board = { game: "i", opponent: "master", north: true };
        resume(board);
        compare(rowsOf("moves").length, 1);
        contains(textOf("learningStatus"), "Master is teaching itself I: ");
        click("learningButton");
        compare(textOf("learningStatus"), "Master has not practised I.");
        Learning.seconds = 0.5;
        click("learningButton");
        Learning.seconds = seconds;
        until(() => !Learning.running, "it has learned");
        verify(/^(Master has learned I,|Practice made Master no better at I,)/.test(textOf("learningStatus")));
        quit();
        Learning.folder = "";

        resume(board);
        verify(!shows("learningStatus"));
    }

    function test_a_proved_win_is_called_so() {
        launch("opponents", "dakon");
        window.page.comparison.setPosition("7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S");
        click("prove");
        until(() => shows("proof"), "it is proved");
        contains(textOf("proof"), "South wins with perfect play, beginning with ");
        contains(textOf("estimate"), "Plays ");
    }

    function test_the_census_leads_from_a_game_to_the_table_and_to_a_winning_line() {
        launch("games", "dakon");
        readOn();
        contains(textOf("provedResult"), "The first player wins. That is proved");
        click("whoWins/copyCommand");
        compare(driver.clipboard(), "mancala-engine solve dakon --rules one-round");
        click("allResults");
        verify(/^Proved for \d+ of \d+ sets of rules\.$/.test(textOf("tally")));
        verify(all("verdict").every(one => one.text !== "Not proved"));
        click("withUnproved");
        verify(all("verdict").some(one => one.text === "Not proved"));
        click("withUnproved");
        const first = all("stepThrough")[0];
        const line = Array.from(first.parent.line);
        mouseClick(reach(first));
        rest();
        click("copyGame");
        contains(driver.clipboard(), "1. " + line[0]);
    }

    function test_perfect_is_offered_on_kalah_alone_and_says_what_it_has_proved() {
        launch("games", "oware");
        click("newGame");
        click("mode 1");
        verify(shows("method master") && !shows("method perfect"));
        quit();
        resume({ game: "kalah", opponent: "perfect", north: true });
        compare(textOf("thinking/lead"), "It has proved that it wins by at least 8 seeds.");
        click("newGame");
        click("method perfect");
        click("accept");
        compare(controller.opponent, "perfect");
    }

    function test_the_true_values_are_help_and_can_be_played() {
        resume({ game: "kalah", opponent: "greedy" });
        verify(!shows("value C"));
        click("trueValues/toggle");
        compare(question(), "Mark this game as assisted?");
        click("accept");
        until(() => shows("value C") && item("value C").best, "every move is proved");
        compare(textOf("value C"), "+8");
        compare(spoken("value C"), "C: wins by 8");
        verify(controller.assisted);
        click("value C");
        until(() => shows("value F") && item("value F").best && !shows("value C"), "it has moved");
        controller.playAgain();
        until(() => !shows("value F"), "the next game is not helped unasked");
    }

    function test_it_opens_from_its_book_and_the_explorer_shows_that() {
        resume({ game: "bao", opponent: "master", north: true });
        compare(textOf("thinking/lead"), "It took this move from its opening book.");
        quit();
        launch("study", "kalah");
        click("view analysis");
        click("panel explorer");
        compare(item("book C").score, "wins by 8");
        click("book C");
        until(() => !shows("book C") && item("book F").score === "wins by 8", "it goes on");
    }

    function test_a_student_watches_a_network_learn() {
        launch("opponents", "bestemshe");
        click("view learning");
        click("teach");
        until(() => rowsOf("generations").length > 0, "a generation has played");
        click("teach");
        const first = rowsOf("generations")[0];
        compare(first.title, "After 6 games");
        verify(first.low <= first.score && first.figure === Math.round(100 * first.score) + "%");
        compare(textOf("teach"), "Begin again");
    }

    function test_puzzles_are_found_for_a_game_that_has_none_and_are_kept() {
        launch("study", "bestemshe");
        click("view puzzles");
        click("findPuzzles");
        until(() => item("puzzles").puzzles.finder.progress > 0, "one is found");
        click("findPuzzles");
        const start = item("puzzles").puzzles.start;
        verify(start !== "" && !shows("findPuzzles"));
        restart("study", "bestemshe");
        click("view puzzles");
        compare(item("puzzles").puzzles.start, start);
    }

    function test_the_top_of_the_streak_is_master() {
        driver.recordStreak("oware", 30);
        launch("games", "oware");
        compare(controller.opponent, "master");
    }
}
