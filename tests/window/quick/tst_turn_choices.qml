import QtQuick
import Mancala

// Turns that go on after the sowing, on small boards with one seed to a pit.
WindowTest {
    name: "TurnChoices"

    function addGame(parts: var) {
        addOwnGame("mine", Object.assign({
            format: 1,
            board: { rows: 2, columns: 4 },
            start: { each: 1 },
            endings: [{ when: "mover-stuck", rest: "owners" }, { when: { occurs: 2 }, rest: "owners" }]
        }, parts));
    }

    // Making two in the other row takes them, and any one pit more.
    function addFreeCapture() {
        addGame({ captures: [{ if: { in: "opposing", makes: 2 }, take: "landing-pit", free: 1 }] });
    }

    function nextHint(): string {
        const label = controller.hintLabel;
        pointAway();
        click("hint");
        until(() => controller.hintLabel !== label, "the hint is given");
        return controller.entry.message;
    }

    function test_a_free_capture_is_asked_for_listed_and_taken_back_with_its_sowing() {
        addFreeCapture();
        resume({ game: "mine" });
        play("D");
        compare(controller.caption.prompt, "South chooses 1 more pit to take.");
        play("b");
        compare(movesListed(), "D+2  ↳ bx+1");
        compare(controller.caption.prompt, "North to move.");
        click("undo");
        compare(movesListed(), "");
        click("redo");
        compare(movesListed(), "D+2  ↳ bx+1");
    }

    function test_the_machine_makes_its_own_choices_and_its_whole_turn_is_told() {
        addFreeCapture();
        resume({ game: "mine", opponent: "greedy", north: true, start: "1-1-1-1-1-0-2-1-0-0-S" });
        compare(movesListed(), "D+2  ↳ cx+2");
        verify(/^The machine captures .* The machine captures .*Captured from c\./.test(spoken("narration")), spoken("narration"));
    }

    function test_against_the_machine_the_player_is_told_that_the_turn_goes_on() {
        addFreeCapture();
        resume({ game: "mine", opponent: "greedy", moves: ["D"] });
        contains(controller.caption.prompt, "Your turn goes on. Choose 1 more pit");
    }

    function test_a_hint_counts_the_whole_turn_and_names_the_pit_to_take() {
        addFreeCapture();
        resume({ game: "mine", start: "0-1-0-1-1-0-2-1-0-2-S" });
        compare(nextHint(), "There is a move that takes 4 seeds.");
        play("D");
        compare(nextHint(), "The best choice takes 2 seeds in the rest of this turn.");
        nextHint();
        compare(spoken("message"), "Take the pit with the thick ring. c.");
    }

    function test_a_choice_to_stop_is_asked_for_and_hinted_at() {
        addGame({
            sow: { relay: { from: "landing-pit", "may-stop": "C" } },
            captures: [{ if: { in: "own", makes: 1, facing: "occupied" }, take: "facing-pit" }]
        });
        resume({ game: "mine", moves: ["B"] });
        compare(controller.caption.prompt, "South chooses whether to stop or to sow on.");
        nextHint();
        click("hint"); // there is no pit to name, so the line comes second
        verify(/^Master suggests this.*From C /.test(spoken("message")), spoken("message"));
    }
}
