import QtQuick
import QtQuick.Templates as T
import QtTest
import Mancala
import "Positions.js" as Positions

WindowTest {
    id: test

    readonly property SignalSpy heard: SignalSpy {
        target: Sounds
        signalName: "played"
    }

    name: "Access"

    function everyView(): var {
        const views = [["games", ""], ["games", "bao"], ["compare", ""], ["glossary", ""], ["bibliography", ""], ["scores", ""], ["settings", ""], ["about", ""]];
        for (const view of ["position", "roster", "blindSpot", "arena"])
            views.push(["opponents", "oware", view]);
        for (const view of ["lessons", "puzzles", "endings", "analysis", "games"])
            views.push(["study", "oware", view]);
        for (const view of ["collection", "repertoire", "mistakes", "house-rules", "which"])
            views.push(["collection", "", view]);
        return views.map(([page, game, view]) => ({ tag: [page, game, view].join(" "), page, game, view }));
    }

    function visit(row: var, options: var) {
        driver.recordStreak("oware", 1);
        launchWith(Object.assign({ firstPage: row.page, firstGame: row.game }, options));
        if (row.view)
            click("view " + row.view);
        readOn();
        driver.layOut(window.contentItem);
    }

    function shownIn(root: Item): var {
        return Array.from(root.children).filter(child => child.visible).reduce((found, child) => found.concat([child], shownIn(child)), []);
    }

    function contrast(one: color, other: color): real {
        const linear = level => level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
        const light = colour => 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b) + 0.05;
        return Math.max(light(one) / light(other), light(other) / light(one));
    }

    function test_contrast_meets_wcag_aa_in_both_themes() {
        for (const forcedTheme of ["light", "dark"]) {
            launchWith({ forcedTheme });
            for (const ground of ["paper", "card", "tint", "greenTint", "accentTint"]) {
                for (const ink of ["ink", "muted", "accent", "green"])
                    verify(contrast(Theme[ink], Theme[ground]) >= 4.5, `${ink} on ${ground}, ${forcedTheme}`);
            }
            verify(contrast(Theme.edge, Theme.card) >= 3 && contrast(Theme.edge, Theme.paper) >= 3);
            for (const badge of ["gold", "ember", "woodInk", "mint"])
                verify(contrast(Theme[badge], Theme.woodDark) >= 4.5, badge);
            quit();
        }
    }

    function test_a_pits_numeral_stands_out_from_every_wood_data(): var {
        return rowsFor(driver.oneBoardOfEachLook());
    }

    function test_a_pits_numeral_stands_out_from_every_wood(row: var) {
        launch("games", row.game);
        const picture = grabImage(window.contentItem);
        const numerals = all("board/numeral");
        const hollows = shownIn(item("board")).filter(one => one instanceof Hollow);
        verify(hollows.length > 0);
        compare(numerals.length, hollows.length);
        for (const numeral of numerals) {
            const corner = numeral.mapToItem(null, 0, 0);
            const ground = picture.pixel(corner.x - 1, corner.y + numeral.height / 2);
            verify(contrast(numeral.color, ground) >= 4.5, numeral.parent.name);
            // A thin stroke never reaches its full colour, but it has to be there.
            let strongest = 1;
            for (let y = 0; y < numeral.height; ++y) {
                for (let x = 0; x < numeral.width; ++x)
                    strongest = Math.max(strongest, contrast(picture.pixel(corner.x + x, corner.y + y), ground));
            }
            verify(strongest >= 3, `${numeral.parent.name} is drawn at ${strongest}`);
        }
    }

    function test_tab_reaches_every_control_and_each_has_a_name_data(): var {
        return everyView();
    }

    function test_tab_reaches_every_control_and_each_has_a_name(row: var) {
        visit(row, {});
        // The rows of a long list are all alike, and there are more with every game.
        if (shows("pick country")) {
            item("pick country").picked("Barbados");
        } else if (shows("narrow")) {
            click("narrow");
            type(row.page === "glossary" ? "kroo" : "muyaka");
        }
        driver.layOut(window.contentItem);
        const controls = () => shownIn(window.contentItem).filter(one => one.enabled && one.activeFocusOnTab);
        const reached = new Set();
        for (let presses = 0; presses < 2 * controls().length + 10 && !controls().every(one => reached.has(one)); ++presses) {
            keyClick(Qt.Key_Tab);
            reached.add(window.activeFocusItem);
            const focused = window.activeFocusItem;
            const top = focused.mapToItem(null, 0, 0).y;
            verify(top + focused.height > 0 && top < window.height, `${focused} is in sight`);
            verify(focused.Accessible.name || focused.text, `${focused} has a name`);
        }
        compare(controls().filter(one => !reached.has(one)).map(String), []);
    }

    function test_nothing_runs_off_the_side_data(): var {
        const sizes = [{ width: 800, height: 600, size: 100, language: "fr" }, { width: 1280, height: 720, size: 200, language: "sw" }];
        return everyView().reduce((rows, row) => rows.concat(sizes.map(size => Object.assign({}, row, size, { tag: row.tag + " " + size.language }))), []);
    }

    function test_nothing_runs_off_the_side(row: var) {
        driver.write("settings.ini", `[General]\npace=0\nmuted=true\ntextSize=${row.size}\n`);
        Language.use(row.language);
        visit(row, { width: row.width, height: row.height });
        compare(Theme.scale, row.size / 100);
        const overhanging = shownIn(window.contentItem).filter(one => {
            const reach = one instanceof Text ? (one.elide === Text.ElideNone ? one.contentWidth : 0) : one instanceof T.Control ? one.width : 0;
            const left = one.mapToItem(null, 0, 0).x;
            return reach > 0 && one.opacity > 0 && (left < 0 || left + reach > window.width);
        });
        compare(overhanging.map(one => one.text ?? String(one)), []);
    }

    function test_a_link_in_prose_is_followed_from_the_keyboard() {
        launch("games", "bao");
        readOn();
        const paragraph = all("prose").find(one => one.text.includes("game:bao-simple"));
        paragraph.forceActiveFocus(Qt.TabFocusReason);
        for (let presses = 0; presses < 20 && !textOf("chosenLink").endsWith("First Steps to Bao"); ++presses)
            keyClick(Qt.Key_Right);
        keyClick(Qt.Key_Return);
        compare(controller.game, "bao-simple");
    }

    function test_the_settings_take_effect_and_are_kept() {
        driver.write("settings.ini", "[General]\nmuted=true\n");
        launch("games", "");
        keyClick(Qt.Key_F1);
        verify(shows("keys"));
        ["reducedMotion", "numeralsOnly", "largeTargets"].forEach(click);
        restart("games", "oware");
        compare(controller.scene.pace, 0);
        verify(shownIn(item("board")).every(one => !(one instanceof SeedPicture)));
        const small = shownIn(window.contentItem).filter(one => one instanceof T.Button && one.height < 44 && one.mapToItem(null, 0, 0).y < window.height);
        compare(small.map(one => one.text), []);
        for (let presses = 0; presses < 5; ++presses)
            keyClick(Qt.Key_Plus, Qt.ControlModifier);
        compare(Theme.scale, 2);
    }

    function test_sowing_capture_and_result_sound_without_a_device_until_muted() {
        driver.write("settings.ini", "[General]\npace=80\n");
        heard.clear();
        resume({ game: "oware", opponent: "greedy", start: Positions.owareWin, assisted: true });
        play("F");
        const cues = Array.from(heard.signalArguments, signalled => signalled[0]);
        compare([...new Set(cues)], [Sounds.Drop, Sounds.Capture, Sounds.Win]);
        keyClick(Qt.Key_M, Qt.ControlModifier);
        click("undo");
        play("F");
        compare(heard.count, cues.length);
    }
}
