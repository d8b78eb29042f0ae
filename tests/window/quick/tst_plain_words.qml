import QtQuick
import Mancala

// What is said around the board, as a person at the table would say it.
WindowTest {
    name: "PlainWords"

    function test_a_board_without_stores_shows_the_count_that_decides_it() {
        launch("games", "omweso");
        compare(textOf("decider"), "Seeds on each side: You 32, Machine 32. Whoever has nothing left to play loses.");
        verify(!shows("store"));
        restart("games", "bao");
        contains(textOf("decider"), "front row: You 10, Machine 10.");
        restart("games", "kalah");
        verify(!shows("decider"));
    }

    function test_a_move_is_marked_on_the_board_and_its_pits_are_named_only_to_a_screen_reader() {
        resume({ game: "toguz-kumalak", moves: ["76"] });
        compare(textOf("narration"), "South captures 10 seeds.");
        compare(spoken("narration"), "South captures 10 seeds. From S7 to N6. Captured from N6.");
        verify(item("pit S7").wasOrigin && item("pit N6").wasLanding);
        compare(item("pit N6").wasCaptured, 10);
        pointAt("pit N1");
        verify(!item("pit S7").wasOrigin, "a preview takes the place of those marks");
    }

    function test_the_machine_and_you_are_who_sow() {
        resume({ game: "oware", opponent: "greedy", moves: ["A", "a"] });
        compare(textOf("narration"), "The machine sows 4 seeds, as far as the dotted ring.");
    }

    function test_the_thinking_panel_leads_with_a_plain_sentence() {
        resume({ game: "oware", opponent: "random" });
        play("A");
        compare(textOf("thinking/lead"), "It picked a move by chance.");
    }

    function test_a_move_that_master_never_tried_has_no_score() {
        resume({ game: "oware", opponent: "master", start: "1-4-4-4-4-1-1-1-1-0-0-1-3-23-N" });
        verify(controller.over);
        const scores = rowsOf("thinking/candidates").filter(row => row).map(row => row.score);
        compare(scores[0], "win in 1");
        verify(scores.length > 1 && scores.slice(1).every(score => !score.includes("≤ win")), scores.join());
    }

    function test_congkak_is_shown_in_sevens_before_its_first_move_is_sown() {
        launch("games", "congkak");
        contains(textOf("narration"), "The rules fix the first move");
        controller.preferences.pace = 1000;
        controller.playAgain();
        until(() => controller.scene.sowing, "the prescribed move begins");
        compare(all("pit A").concat(all("pit G")).map(pit => pit.seeds), [7, 7]);
        controller.scene.skip();
        rest();
        compare([item("pit A").seeds, item("pit G").seeds].sort(), [0, 8]);
    }

    function test_a_board_without_puzzles_says_so_and_offers_to_find_some() {
        launch("study", "tsoro");
        click("view puzzles");
        compare(textOf("findPuzzles"), "Find puzzles");
        verify(!shows("next"));
    }

    function test_a_written_course_says_which_pits_are_yours_and_how_the_game_ends() {
        launch("study", "kalah");
        contains(item("basics").value, "you sit at the bottom");
        contains(item("basics").value, "Play stops as soon as");
    }

    function test_a_review_speaks_to_you_and_plays_a_mistake_out() {
        resume({ game: "oware", opponent: "greedy", start: "4-4-4-4-1-0-1-0-6-4-4-4-6-6-S" });
        play("D");
        click("resign");
        click("accept");
        click("review");
        until(() => item("analysis").review.done > 0 && !item("analysis").review.running, "the review is done");
        contains(textOf("reviewSummary"), "You: ");
        contains(textOf("reviewSummary"), "Machine: ");
        verify(!/South|North/.test(textOf("reviewSummary") + item("analysis").analysis.standing));
        const review = item("analysis").review;
        click("turningPoint 0/explain");
        until(() => review.stage === Exercise.Wrong, "the line has been played");
        verify(review.played > 1);
        click("showAnswer");
        contains(review.entry.message, "Master suggests");
    }

    function test_a_duel_says_where_it_turned_and_is_reviewed_at_one_press() {
        launch("opponents", "kalah");
        verify(!shows("positionField"));
        click("view arena");
        click("north");
        type("random");
        click("choice random");
        click("watch");
        contains(textOf("turningPoint"), "by Random.");
        click("toTurningPoint");
        compare(item("arena").duel.ply, item("arena").duel.turningPly);
        click("reviewDuel");
        until(() => textOf("reviewSummary").includes("Random: "), "the review is done");
    }
}
