import QtQuick
import "Positions.js" as Positions

WindowTest {
    name: "Play"

    function test_undo_warns_once_and_redo_restores_both_moves() {
        launch("games", "oware");
        verify(!item("undo").enabled);
        play("C");
        const reached = controller.position;
        click("undo");
        compare(question(), "Mark this game as assisted?");
        click("reject");
        compare(controller.position, reached);
        verify(!controller.assisted);

        click("undo");
        click("accept");
        compare(controller.position, Positions.owareStart);
        contains(textOf("against"), "assisted");
        click("redo");
        compare(controller.position, reached);
        verify(!item("redo").enabled);
        keySequence("Ctrl+Z");
        compare(question(), "");
        compare(controller.position, Positions.owareStart);
        play("A");
        verify(!item("redo").enabled);
    }

    function test_enter_on_a_warning_does_the_harmless_thing() {
        resume({ game: "oware", opponent: "greedy", moves: ["F", "f"] });
        click("resign");
        compare(question(), "Resign this game?");
        keyClick(Qt.Key_Return);
        compare(question(), "");
        verify(controller.underWay);
    }

    function test_a_hint_warns_gives_the_idea_the_pit_and_the_move_and_marks_the_game_for_good() {
        resume({ game: "oware", opponent: "greedy", start: Positions.owareWin });
        click("hint");
        compare(question(), "Mark this game as assisted?");
        click("accept");
        pointAway();
        until(() => textOf("message") === "You can win with this move.", "the idea is given");
        verify(!item("pit F").isOrigin);
        click("hint");
        compare(spoken("message"), "Start from the pit with the thick ring. F.");
        verify(item("pit F").isOrigin && !item("pit a").isLanding);
        click("hint");
        verify(/^Master suggests this.*From F /.test(spoken("message")), spoken("message"));
        verify(item("pit a").isLanding);
        compare(controller.position, Positions.owareWin);
        restart("games", "oware");
        contains(textOf("against"), "assisted");
    }

    function test_a_hint_is_not_hidden_by_the_preview_under_the_keyboard_cursor() {
        resume({ game: "oware", opponent: "greedy", start: Positions.owareWin, assisted: true });
        keyClick(Qt.Key_Right);
        click("hint");
        until(() => textOf("message") === "You can win with this move.", "the hint is shown");
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Right);
        contains(spoken("message"), "From C to E.");
    }

    function test_resigning_is_a_loss_with_no_score() {
        resume({ game: "oware", opponent: "greedy", moves: ["F", "f"] });
        click("resign");
        click("accept");
        compare(textOf("verdict"), "The machine wins");
        compare(textOf("reason"), "You resigned.");
        compare(results(), ["Greedy | Lost | – | resigned"]);
    }

    function test_a_result_stands_when_its_moves_are_stepped_through() {
        resume({ game: "oware", opponent: "greedy", start: Positions.owareWin });
        play("F");
        compare(item("best").value, "28");
        click("undo");
        compare(question(), "");
        compare(controller.position, Positions.owareWin);
        click("redo");
        compare(textOf("verdict"), "You win, 28 to 20");
        compare(results(), ["Greedy | Won | 28 seeds | "]);
    }

    function test_north_sits_at_the_bottom_and_the_machine_moves_first() {
        launch("games", "oware");
        verify(item("pit A").y > item("pit a").y);
        newGame(["north"]);
        rest();
        verify(item("pit a").y > item("pit A").y);
        verify(/^[A-F]$/.test(movesListed()), movesListed());
        compare(pitsWhere("A B C D E F a b c d e f", "playable"), "a b c d e f");
        verify(!item("undo").enabled);
    }

    function test_a_win_as_north_is_the_players_win() {
        resume({ game: "oware", opponent: "greedy", north: true, start: "2-2-2-0-1-0-0-4-0-0-0-3-12-22-N" });
        play("f");
        compare(textOf("verdict"), "You win, 35 to 13");
        compare(results(), ["Greedy | Won | 35 seeds | "]);
    }

    function test_two_people_take_turns_undo_freely_and_keep_no_record() {
        launch("games", "oware");
        newGame(["mode 2"]);
        compare(textOf("against"), "Two people");
        verify(!shows("thinking"));
        play("F");
        play("f");
        click("undo");
        compare(question(), "");
        compare(movesListed(), "F");
        click("resign");
        click("accept");
        compare(textOf("reason"), "North resigned.");
        compare(results(), ["Two people | South won | – | resigned"]);
        compare(rowsOf("record oware/tallies"), []);
    }

    function test_the_simple_board_has_its_own_levels_and_starts_at_normal() {
        launch("games", "bao-simple");
        compare(textOf("against"), "against Normal · Greedy");
        compare([item("best").name, item("best").value], ["Most seeds", "–"]);
        for (const [level, opponent] of [["Easy", "random"], ["Normal", "greedy"], ["Hard", "five-replies"]]) {
            newGame(["level " + level]);
            compare(controller.opponent, opponent);
        }
        restart("games", "bao-simple");
        compare(controller.opponent, "five-replies");
    }

    function test_any_opponent_can_be_chosen_at_any_depth() {
        launch("games", "oware");
        newGame(["mode 1", "method minimax", "shallower"]);
        play("C");
        compare(textOf("against"), "against Minimax 3");
        contains(textOf("thinking/summary"), "3 moves ahead");
    }

    function test_dropping_a_free_game_leaves_no_result() {
        resume({ game: "oware", opponent: "greedy", moves: ["F", "f"] });
        newGame([]);
        compare(question(), "");
        restart("games", "oware");
        compare(controller.position, Positions.owareStart);
        compare(results(), []);
    }

    function test_a_damaged_store_is_set_aside_with_a_notice_and_play_goes_on() {
        const rubbish = "This is not a database. ".repeat(100);
        driver.write("scores.sqlite", rubbish);
        launch("games", "oware");
        contains(textOf("notice"), "damaged");
        compare(driver.read(/kept as (.+\.sqlite)/.exec(textOf("notice"))[1]), rubbish);
        play("C");
        const reached = controller.position;
        click("dismiss");
        verify(!shows("notice"));
        restart("games", "oware");
        compare(controller.position, reached);
        verify(!shows("notice"));
    }

    function test_a_saved_game_that_cannot_be_replayed_gives_way_to_a_new_one() {
        resume({ game: "oware", opponent: "greedy", moves: ["F", "F"] });
        contains(textOf("notice"), "could not be replayed");
        compare(controller.position, Positions.owareStart);
        play("C");
        const reached = controller.position;
        restart("games", "oware");
        compare(controller.position, reached);
    }
}
