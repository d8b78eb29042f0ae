import QtQuick
import Mancala
import "Positions.js" as Positions

WindowTest {
    // Five seeds are left, which can go round with no capture.
    readonly property string circling: "1-1-1-0-0-0-1-1-0-0-0-0-23-20-S"

    name: "Clocks"

    function test_each_side_has_its_own_time_and_the_next_game_has_the_same() {
        launch("games", "kalah");
        click("newGame");
        click("mode 0");
        verify(!shows("clock"));
        click("mode 1");
        pick("clock", "custom");
        replaceText("firstClock/minutes/field", "soon");
        verify(!item("accept").enabled);
        replaceText("firstClock/minutes/field", "20");
        replaceText("secondClock/minutes/field", "1:30");
        click("delay");
        click("accept");
        rest();
        compare([textOf("nearClock"), textOf("farClock")], ["20:00", "1:30"]);
        compare(spoken("farClock"), "The machine has 1 minute and 30 seconds left.");
        verify(!controller.clock.nearFace.running);
        play("A");
        verify(controller.clock.nearFace.running && !controller.clock.farFace.running);

        newGame([]);
        rest();
        compare(controller.clock.farFace.control, "90 s, 5 s delay");
    }

    function test_no_clock_runs_while_seeds_are_sown() {
        driver.suspend({ game: "oware", moves: ["A", "a"], clock: "900+5" });
        launch("games", "oware");
        controller.scene.pace = 5000;
        click("pit B");
        verify(controller.scene.sowing && !controller.clock.nearFace.running && !controller.clock.farFace.running);
        click("skip");
        verify(controller.clock.farFace.running);
    }

    function test_a_resumed_game_has_its_time_and_says_when_it_is_low() {
        resume({ game: "oware", opponent: "greedy", moves: ["A", "a"], clock: "900", thinking: 839500 });
        verify(!controller.clock.nearFace.running);
        compare(textOf("nearClock"), "1:00");
        click("resumeClock");
        until(() => textOf("timeNews") === "You have 1 minute left.", "the minute is announced");
        keyClick(Qt.Key_T, Qt.ControlModifier);
        contains(textOf("timeNews"), "The machine has 15 minutes left.");
    }

    function test_running_out_loses_and_the_review_has_the_times() {
        resume({ game: "oware", opponent: "greedy", moves: ["A", "a"], clock: "60", thinking: 59900 });
        click("resumeClock");
        until(() => controller.over && !controller.entry.open, "the time is up");
        compare([textOf("verdict"), textOf("reason")], ["The machine wins", "You ran out of time."]);
        click("review");
        compare(rowsOf("timeGraph/bars").length, 2);
        click("copyGame");
        for (const part of ['[TimeControl "60"]', '[Termination "time forfeit"]', "[%clk 0:01:00]"])
            contains(driver.clipboard(), part);
        contains(results()[0], "on time");
    }

    function test_the_machine_declines_a_draw_early_and_takes_one_when_it_is_lost() {
        resume({ game: "oware", opponent: "greedy", moves: ["A", "a"] });
        click("offerDraw");
        verify(!shows("other"));
        click("accept");
        until(() => controller.entry.message === "The machine would rather play on.", "it declines");
        quit();

        resume({ game: "oware", opponent: "greedy", start: Positions.owareWin, assisted: true });
        click("offerDraw");
        click("accept");
        until(() => controller.over, "it agrees");
        compare([textOf("verdict"), textOf("reason")], ["A draw", "A draw was agreed."]);
    }

    function test_two_people_stop_a_circling_game_with_the_result_of_its_rules() {
        resume({ game: "oware", start: circling, moves: "A a B b C c D d E e F f".split(" ") });
        click("offerDraw");
        contains(textOf("terms"), "wins, 25 to 23");
        click("other");
        compare(textOf("verdict"), "South wins, 25 to 23");
        click("review");
        click("copyGame");
        contains(driver.clipboard(), '[Result "25-23"]');
    }

    function test_a_stop_in_a_match_ends_only_the_round_and_the_match_goes_on() {
        addOwnGame("rounds", {
            format: 1,
            board: { rows: 2, columns: 6 },
            start: { each: 4 },
            captures: [{ if: { in: "opposing", makes: [2, 3] }, take: "landing-pit" }],
            endings: [{ when: "mover-stuck", rest: "owners" }, { when: { occurs: 3 }, rest: "owners" }],
            rounds: { pits: "transfer" }
        });
        resume({ game: "rounds", start: circling, moves: "A a B b C c D d E e F f".split(" ") });
        click("offerDraw");
        contains(textOf("terms"), "South wins this round, and the next one begins.");
        click("other");
        rest();
        verify(!controller.over);
        contains(controller.caption.narration, "The round is stopped by agreement.");
        contains(controller.caption.standing, "Round 2");
        const position = controller.position;
        restart("games", "rounds");
        compare(controller.position, position);
        controller.undo();
        contains(controller.caption.standing, "Round 1");
        quit();
        driver.removeOwnGames();
    }

    function test_a_game_is_played_from_the_analysis_board_beside_the_one_under_way() {
        driver.suspend({ game: "oware", opponent: "alphabeta-1", streak: true, moves: ["A", "a"] });
        launch("study", "oware");
        click("view analysis");
        click("pit F");
        click("playFromHere");
        until(() => question() === "Play from this position", "an opponent is asked for");
        verify(!shows("mode 0"));
        click("method greedy");
        click("accept");
        rest();
        compare(controller.position, "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N");
        verify(controller.playsNorth && controller.assisted);
        compare(controller.opponent, "greedy");
        play("a");
        until(() => shows("otherGames"), "the streak game is still there");
    }

    function test_a_game_is_played_from_a_diagram() {
        launch("games", "kalah");
        readOn();
        const position = item("playFromHere").position;
        click("playFromHere");
        click("accept");
        rest();
        compare(controller.position, position);
    }

    function test_a_game_is_played_from_a_set_up_position_and_from_a_retry() {
        driver.write("in.ogn", `[FEN "${Positions.owareTrap}"] 1. D e`);
        launchWith({ firstFile: driver.folder() + "/in.ogn" });
        click("panel review");
        click("startReview");
        click("turningPoint 0/retry");
        click("playFromHere");
        click("accept");
        rest();
        compare(controller.position, Positions.owareTrap);

        click("back");
        click("editPosition");
        replaceText("positionText/field", Positions.owareChain);
        click("playFromHere");
        click("accept");
        rest();
        compare(controller.position, Positions.owareChain);
    }
}
