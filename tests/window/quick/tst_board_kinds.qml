import QtQuick

// One board of each kind that has a shape or a choice of its own, played as a person would.
WindowTest {
    readonly property string katroLoneSeed: "0-0-0-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-1-2-1-7-4-27-2-1-2-6-0-7-0-3-2-1-5-0-0-0-S"

    name: "BoardKinds"

    function launchAt(width: int, height: int, saved: var) {
        resume(saved);
        window.width = width;
        window.height = height;
        until(() => window.page.width === width, "the window has its size");
        driver.layOut(everything());
    }

    // The list of moves, without what each gained.
    function played(): string {
        return movesListed().replace(/\+\d+/g, "");
    }

    function choices(): var {
        item("choice 0");
        return [0, 1, 2].reduce((found, index) => found.concat(all("choice " + index)), []).map(choice => choice.spoken);
    }

    function test_every_pit_of_a_large_board_is_on_screen_and_large_enough_to_press_data(): var {
        const boards = { "en-gehe": 80, "katro": 36, "moruba": 48, "sat-gol": 7 };
        const rows = [];
        for (const game of Object.keys(boards)) {
            rows.push({ tag: game + " 1280", game, pits: boards[game], width: 1280, height: 720 });
            rows.push({ tag: game + " 800", game, pits: boards[game], width: 800, height: 600 });
        }
        return rows;
    }

    function test_every_pit_of_a_large_board_is_on_screen_and_large_enough_to_press(row: var) {
        launchAt(row.width, row.height, { game: row.game });
        const pits = Array.from(driver.controlsIn(item("board"))).filter(hollow => hollow.isPit);
        compare(pits.length, row.pits);
        for (const pit of pits) {
            const corner = pit.mapToItem(null, pit.width, pit.height);
            verify(pit.width >= 24, `${pit.name} is ${pit.width} wide`); // WCAG 2.2's least target
            verify(corner.x <= row.width && corner.y <= row.height, pit.name + " is on screen");
        }
    }

    function test_a_folded_board_is_played_in_either_band_and_the_cursor_crosses_the_cut() {
        resume({ game: "en-gehe" });
        play("A33");
        type("20");
        rest();
        compare(played(), "A33 a20");
        keyClick(Qt.Key_Left);
        verify(item("pit a21").hasCursor);
    }

    function test_a_number_that_could_go_on_waits_for_enter() {
        resume({ game: "en-gehe" });
        type("3");
        verify(item("pit A3").hasCursor);
        contains(spoken("message"), "From A3 ");
        compare(played(), "");
        keyClick(Qt.Key_Return);
        rest();
        compare(played(), "A3");
    }

    function test_on_small_pits_numerals_stand_for_the_seeds_and_a_count_for_the_hand() {
        launchAt(800, 600, { game: "katro" });
        verify(item("board").numeralsOnly);
        verify(!shows("hand"));
        click("pit C3");
        compare(choices(), ["Sow towards C2", "Sow towards C4"]);
        verify(shows("hand"));
        compare(controller.scene.inHand, 2);
    }

    function test_a_lone_seed_steps_forwards_and_then_chooses_its_way() {
        resume({ game: "katro", start: katroLoneSeed });
        click("pit B6");
        item("choice 0");
        pointAway();
        contains(textOf("message"), "may step forwards");
        click("choice " + choices().indexOf("Step forwards into A6"));
        compare(choices().length, 2);
        click("choice 0");
        rest();
        contains(movesListed(), "B6FL");
    }

    function test_on_a_ring_the_cursor_goes_to_the_only_pit_that_may_be_played() {
        const ring = "A B C D E F G";
        resume({ game: "sat-gol" });
        compare(pitsWhere(ring, "playable"), ring);
        type("a");
        rest();
        const next = pitsWhere(ring, "playable");
        compare(next.length, 1);
        compare(pitsWhere(ring, "hasCursor"), next);
        keyClick(Qt.Key_Return);
        rest();
        compare(played(), "A " + next);
    }

    function test_a_free_capture_is_made_by_pressing_opposing_pits() {
        resume({ game: "msuwa" });
        play("A5");
        compare(textOf("pitsToCapture"), "Take 2 more pits");
        compare(item("pit b3").Accessible.description, "can be captured");
        click("pit B2");
        contains(textOf("message"), "Choose a pit of the other side's");
        play("b3");
        contains(spoken("narration"), "South captures 2 seeds. b3. Captured from b3.");
        compare(textOf("pitsToCapture"), "Take 1 more pit");
        play("a1");
        verify(!shows("pitsToCapture"));
        compare(item("pit b4").Accessible.description, "can be played");
    }

    function test_stopping_or_sowing_on_is_asked_at_once_data(): var {
        return [{ tag: "stop", choice: 0, said: "South stops" }, { tag: "sow on", choice: 1, said: "South sows 4 seeds" }];
    }

    function test_stopping_or_sowing_on_is_asked_at_once(row: var) {
        resumeUnder("tsoro", "musoro", {});
        play("B3");
        compare(choices(), ["Stop", "Sow on"]);
        keyClick(Qt.Key_Escape);
        click("choice " + row.choice);
        rest();
        contains(textOf("narration"), row.said);
        verify(!shows("choice 0"));
    }

    function test_a_game_for_one_offers_no_opponent() {
        launch("games", "tchuka-ruma");
        compare(textOf("against"), "");
        compare(["thinking", "showThinking"].filter(shows), []);
        play("C");
        click("newGame");
        rest();
        compare(item("pit C").seeds, 2);
    }

    function test_the_rest_of_a_set_up_is_scattered_at_one_press() {
        launch("games", "lib-al-aqil");
        play("A");
        verify(!shows("hint"));
        click("finishSetUp");
        rest();
        verify(!controller.settingUp && shows("hint"));
        const pits = ["A", "B", "C", "D", "E", "F"].map(name => item("pit " + name).seeds);
        verify(pits.filter(seeds => seeds > 0).length > 1);
    }

    function test_only_a_pit_that_goes_either_way_asks_which() {
        resume({ game: "um-el-bagara" });
        click("pit C");
        compare(choices(), ["Sow towards B", "Sow towards D"]);
        keyClick(Qt.Key_Escape);
        play("A");
        contains(spoken("narration"), "From A to a.");
    }

    function test_where_the_opposing_row_is_lifted_its_pits_are_the_lit_ones() {
        resume({ game: "tap-urdy" });
        compare(pitsWhere("A B C a b c", "playable"), "a b c");
        click("pit A");
        compare(textOf("message"), "A move of yours cannot begin at A.");
        type("2");
        rest();
        compare(played(), "b");
    }
}
