import QtQuick

// What the described games add to play: rule sets, races, set-ups, rounds and reversals.
WindowTest {
    name: "RuleSets"

    function test_a_rule_set_is_remembered_and_keeps_its_own_scores() {
        launch("games", "kalah");
        newGame(["ruleSet", "choice kalah:6-seeds"]);
        rest();
        compare(item("pit A").seeds, 6);
        play("B");
        restart("games", "kalah");
        compare(textOf("standing"), "6 seeds");
        contains(movesListed(), "B+1");
        click("resign");
        click("accept");
        compare(results().length, 1);
        compare(rowsOf("finishedGames")[0].board, "Kalah · 6 seeds");
        compare(rowsOf("record kalah:6-seeds/tallies")[0].losses, 1);
        verify(!shows("record kalah"));
    }

    function test_a_rule_sets_card_of_scores_has_its_board_and_opens_it() {
        driver.suspend({ game: "kalah:6-seeds", moves: ["B"] });
        launch("games", "oware");
        play("C");
        results();
        until(() => shows("record oware"), "the new game has its card");
        compare(["oware", "kalah:6-seeds"].map(board => item(`record ${board}/picture`).scene.seeds.count), [48, 72]);
        click("record kalah:6-seeds/play");
        rest();
        compare(controller.board, "kalah:6-seeds");
        click("tab games");
        contains(textOf("card kalah/standing"), "Go on");
    }

    function test_a_new_game_begins_while_the_keyboards_cursor_is_on_a_pit() {
        launch("games", "kalah");
        keyClick("c");
        rest();
        verify(item("pit C").hasCursor);
        keySequence("Ctrl+N");
        until(() => item("accept").activeFocus, "the sheet has the keyboard");
        keyClick(Qt.Key_Return);
        rest();
        compare(item("pit C").seeds, 4);
        compare(movesListed(), "");
    }

    function test_eight_rule_sets_and_a_warning_fit_the_smallest_window() {
        launch("games", "kalah");
        play("C");
        window.width = window.minimumWidth;
        window.height = window.minimumHeight;
        until(() => window.page.width === window.minimumWidth, "the page has narrowed");
        click("newGame");
        contains(textOf("warning"), "will be dropped");
        const sheet = reach(item("accept")).parent.parent.parent.parent;
        verify(sheet.height > 400 && sheet.height <= window.height, "its height is " + sheet.height);
    }

    function test_a_position_goes_to_the_opponents_with_its_rule_set() {
        resumeUnder("kalah", "3-seeds", {});
        readOn();
        click("compareHere");
        compare(window.page.comparison.position, "3-3-3-3-3-3-3-3-3-3-3-3-0-0-S");
        compare(window.page.comparison.error, "");
    }

    function test_a_last_seed_in_the_store_moves_again() {
        launch("games", "kalah");
        play("C");
        compare(textOf("narration"), "You sow 4 seeds, as far as the store. That earns another move.");
        compare(pitsWhere("A B C D E F", "playable"), "A B D E F");
    }

    function test_in_a_race_the_first_handful_waits_while_the_other_side_chooses() {
        resume({ game: "congkak" });
        play("B");
        compare(item("pit B").seeds, 0);
        compare(item("pit C").seeds, 8);
        compare(pitsWhere("a b c", "playable"), "b c");
        restart("games", "congkak");
        contains(controller.position, "race=8@B");
        play("c");
        verify(item("pit C").seeds !== 8);
        contains(textOf("narration"), "both sides sow at once");
    }

    function test_a_free_set_up_is_laid_out_seed_by_seed_before_play_begins() {
        launch("games", "omweso");
        newGame(["rules omweso:free-set-up"]);
        rest();
        pointAway();
        contains(textOf("message"), "Lay out your seeds");
        for (let seed = 0; seed < 32; ++seed)
            play(seed < 20 ? "B1" : "A4");
        compare([item("pit B1").seeds, item("pit A4").seeds], [20, 12]);
        verify(controller.position.endsWith("-0-0-S"));
        compare(pitsWhere("A3 A4 B1 B2", "playable"), "A4 B1");
    }

    function test_a_reversal_is_chosen_on_the_board_in_mid_relay() {
        resume({ game: "omweso", start: "5-0-7-0-0-5-2-0-0-5-0-0-0-11-0-0-0-7-0-8-0-0-5-0-0-9-0-0-0-0-0-0-0-0-S" });
        play("A6");
        compare([item("choice 0").label, item("choice 1").label], ["Forward", "Reverse"]);
        click("choice 1");
        rest();
        contains(movesListed(), "A6r");
    }

    function test_an_endless_move_that_loses_is_played_only_after_a_warning() {
        resume({ game: "hawalis", opponent: "random", start: "0-2-1-0-1-0-1-1-0-1-0-2-1-0-0-0-0-0-0-0-0-1-0-0-0-1-0-0-26-18-S" });
        play("A2");
        contains(textOf("message"), "an endless move loses");
        compare(movesListed(), "");
        play("A2");
        compare(textOf("verdict"), "The machine wins");
    }

    function test_a_match_goes_on_to_a_round_in_which_the_loser_has_closed_pits() {
        resumeUnder("dakon", "match", { start: "0-0-0-0-0-1-0-0-0-0-0-0-0-0-62-35-S" });
        contains(textOf("standing"), "Round 1");
        play("F");
        contains(textOf("narration"), "South wins the round.");
        contains(textOf("standing"), "Round 2");
        compare(pitsWhere("a b c d e f g", "mark"), "a b");
        play("a");
        contains(textOf("message"), "a could not be filled");
    }

    function test_a_debt_is_shown_and_a_mandarin_counts_beside_the_pebbles() {
        resume({ game: "o-an-quan", start: "0-0-0-0-1-0-0-1-0-0-0-1-43-4-S-N-B-0-0", moves: ["ER"] });
        compare(textOf("standing"), "North owes 1");
        compare([item("pit Q").largeCounters, item("pit q").largeCounters], [0, 10]);
    }

    function test_streak_games_of_a_solved_start_begin_from_different_openings() {
        launch("games", "dakon");
        const starts = new Set();
        for (let game = 0; game < 12; ++game) {
            newGame(["mode 0"]);
            rest();
            starts.add(controller.position);
        }
        verify(starts.size > 1);
        verify(!starts.has("7-7-7-7-7-7-7-7-7-7-7-7-7-7-0-0-S"));
    }

    function test_the_window_closes_quietly_with_a_dialog_open() {
        launch("games", "kalah");
        click("newGame");
        compare(question(), "New game");
        quit();
    }
}
