import QtQuick
import "Positions.js" as Positions

WindowTest {
    readonly property string owarePits: "A B C D E F a b c d e f"
    // After these, a capture from A5 can end in the house.
    readonly property var baoOpening: ["A6L*", "a6R", "A4R", "a6R"]

    name: "Board"

    function choices(): var {
        item("choice 0");
        return all("choice 0").concat(all("choice 1")).map(choice => choice.spoken);
    }

    function choose(spoken: string) {
        click("choice " + choices().indexOf(spoken));
    }

    function test_only_pits_that_feed_are_lit_and_another_says_why_not() {
        resume({ game: "oware", start: Positions.owareMustFeed });
        compare(pitsWhere(owarePits, "playable"), "B D");
        click("pit A");
        contains(textOf("message"), "The other side has no seeds: you must feed");
        click("pit F");
        compare(textOf("message"), "F is empty.");
        click("pit c");
        compare(textOf("message"), "That pit is on the other side. Choose one that is lit.");
        compare(controller.position, Positions.owareMustFeed);
    }

    function test_bao_refuses_a_quiet_move_when_there_is_a_capture() {
        resume({ game: "bao", moves: ["A6L*", "a6R"] });
        compare(pitsWhere("A1 A2 A3 A4 A5 A6 A7 A8", "playable"), "A4");
        click("pit A7");
        contains(textOf("message"), "You can capture, so you must");
        verify(!shows("choice 0"));
    }

    function test_pointing_at_a_pit_previews_where_it_ends_and_what_it_takes() {
        resume({ game: "oware", start: Positions.owareChain });
        pointAt("pit E");
        compare(pitsWhere(owarePits, "isLanding"), "d");
        compare(["b", "c", "d"].map(pit => item("pit " + pit).captured), [2, 3, 2]);
        compare(spoken("message"), "This move captures 7 seeds. From E to d. Captured from b, c and d.");
        pointAway();
        compare(pitsWhere(owarePits, "isLanding"), "");
        compare(textOf("message"), "South to move.");
    }

    function test_the_keyboard_cursor_previews_its_pit() {
        resume({ game: "oware", start: Positions.owareChain });
        for (let presses = 0; presses < 5; ++presses)
            keyClick(Qt.Key_Right);
        compare(pitsWhere(owarePits, "hasCursor"), "E");
        compare(pitsWhere(owarePits, "captured"), "b c d");
        compare(spoken("message"), "This move captures 7 seeds. From E to d. Captured from b, c and d.");
        compare(controller.position, Positions.owareChain);
    }

    function test_a_pit_is_played_by_its_letter_or_its_number() {
        resume({ game: "oware" });
        keyClick("f");
        rest();
        keyClick("6");
        rest();
        compare(controller.position, "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
        compare(movesListed(), "F f");
        compare(spoken("narration"), "North sows 4 seeds, as far as the dotted ring. From f to D.");
    }

    function test_taps_play_a_pit_and_make_its_choice() {
        resume({ game: "bao" });
        tap("pit A6");
        tap("choice " + choices().indexOf("Sow towards A5"));
        rest();
        compare(movesListed(), "A6L*");
    }

    function test_bao_asks_which_way_to_sow() {
        resume({ game: "bao" });
        click("pit A6");
        compare(choices(), ["Sow towards A5", "Sow towards A7"]);
        pointAway();
        contains(textOf("message"), "Choose which way to sow");
        pointAt("choice 1");
        contains(spoken("message"), "From A6 to B8.");
        choose("Sow towards A7");
        rest();
        compare(movesListed(), "A6R*");
    }

    function test_bao_asks_for_the_kichwa_and_then_about_safari_data(): var {
        return [{ tag: "stop", choice: "Stop", move: "A5R", said: "The sowing stops in the house." },
                { tag: "safari", choice: "Safari", move: "A5R>", said: "The sowing goes on safari." }];
    }

    function test_bao_asks_for_the_kichwa_and_then_about_safari(row: var) {
        resume({ game: "bao", moves: baoOpening });
        click("pit A5");
        compare(choices().sort(), ["Enter at A1", "Enter at A8"]);
        choose("Enter at A8");
        compare(choices(), ["Stop", "Safari"]);
        choose(row.choice);
        rest();
        verify(movesListed().endsWith(row.move + "+2"), movesListed());
        contains(textOf("narration"), row.said);
    }

    function test_escape_puts_back_the_seeds_of_a_half_made_move() {
        resume({ game: "bao", moves: baoOpening });
        const counts = () => ["A5", "a4"].map(pit => item("pit " + pit).seeds);
        click("pit A5");
        item("choice 0");
        compare(counts(), [9, 0]);
        keyClick(Qt.Key_Escape);
        verify(!shows("choice 0"));
        compare(counts(), [8, 1]);
        verify(item("pit A5").playable);
    }

    function test_seeds_are_sown_one_at_a_time_at_the_chosen_speed() {
        resume({ game: "oware" });
        click("options");
        click("pace 80");
        click("accept");
        const arrivals = [];
        for (const name of ["D", "E", "F", "a"])
            item("pit " + name).seedsChanged.connect(() => arrivals.push(name + controller.scene.stepDuration));
        play("C");
        compare(arrivals, ["D80", "E80", "F80", "a80"]);
    }

    function test_skip_ends_the_sowing_at_once() {
        driver.write("settings.ini", "[General]\npace=1000\n");
        resume({ game: "oware" });
        click("pit C");
        compare(item("pit a").seeds, 4);
        click("skip");
        compare(item("pit a").seeds, 5);
        verify(!shows("skip"));
        compare(pitsWhere(owarePits, "playable"), "a b c d e f");
    }

    function test_aids_mark_threats_and_kroo_cost_nothing_and_are_remembered() {
        // North's f would make two in A; C holds a kroo.
        resume({ game: "oware", opponent: "greedy", start: "1-4-12-4-4-4-4-0-0-0-0-1-7-7-S" });
        compare(pitsWhere(owarePits, "tag"), "");
        click("options");
        click("markThreats");
        click("markFullLaps");
        click("accept");
        restart("games", "oware");
        compare(pitsWhere(owarePits, "tag"), "A C");
        compare([item("pit A").tag, item("pit C").tag], ["at risk", "kroo"]);
        verify(!controller.assisted);
    }
}
