import QtQuick
import QtQuick.Templates as T
import Mancala
import "../window/quick"

// Seeded clicks and keys all over the app, without waiting for the machine to finish thinking.
WindowTest {
    id: test

    readonly property int rounds: 10
    readonly property int actionsInARound: 1000
    readonly property var keys: [
        Qt.Key_Tab, Qt.Key_Tab, Qt.Key_Backtab, Qt.Key_Return, Qt.Key_Space, Qt.Key_Escape, Qt.Key_Backspace, Qt.Key_Left, Qt.Key_Right, Qt.Key_Up,
        Qt.Key_Down, Qt.Key_PageDown, Qt.Key_Home, Qt.Key_A, Qt.Key_C, Qt.Key_F, Qt.Key_1, Qt.Key_4, Qt.Key_7, Qt.Key_Minus
    ]
    readonly property var shortcuts: [Qt.Key_Z, Qt.Key_Y, Qt.Key_N, Qt.Key_H, Qt.Key_C, Qt.Key_V, Qt.Key_Left, Qt.Key_Right, Qt.Key_End, Qt.Key_Plus, Qt.Key_Minus, Qt.Key_Minus]
    readonly property int actionsInAVisit: 50
    readonly property var tabs: ["games", "games", "games", "study", "study", "study", "study", "opponents", "opponents", "compare", "scores", "settings"]
    readonly property var views: ["lessons", "puzzles", "endings", "analysis", "analysis", "games", "position", "roster", "blindSpot", "arena"]
    property real lots: 1
    property var visits: ({})

    name: "Soak"

    function below(limit: int): int {
        lots = lots * 48271 % 2147483647;
        return Math.floor(lots / 2147483647 * limit);
    }

    function pressOneOf(controls: var) {
        if (controls.length > 0) {
            const target = reach(controls[below(controls.length)]);
            const middle = target.mapToItem(window.contentItem, target.width / 2, target.height / 2);
            mouseClick(window.contentItem, Math.max(0, Math.min(middle.x, window.width - 1)), Math.max(0, Math.min(middle.y, window.height - 1)));
        }
    }

    function pressAControl() {
        const dialog = stage.controlsIn(window.T.Overlay.overlay);
        pressOneOf(dialog.length > 0 ? dialog : stage.controlsIn(below(12) === 0 ? window.contentItem : window.page));
    }

    function allNamed(kind: string, names: var): var {
        return Array.from(names).reduce((found, name) => found.concat(all(kind + " " + name)), []);
    }

    // Left to chance, the walk would stay on the pages with the most links and the fewest ways out.
    function visitAnotherPage() {
        keyClick(Qt.Key_Escape);
        pressOneOf(all("tab " + tabs[below(tabs.length)]));
        wait(40);
        pressOneOf(allNamed("view", views).concat(allNamed("card", stage.boards())));
    }

    function act() {
        const kind = below(100);
        if (kind < 60)
            pressAControl();
        else if (kind < 70)
            mouseClick(window.contentItem, below(window.width), below(window.height));
        else if (kind < 93)
            keyClick(keys[below(keys.length)]);
        else if (kind < 98)
            keyClick(shortcuts[below(shortcuts.length)], Qt.ControlModifier);
        else
            keyClick(Qt.Key_Left, Qt.AltModifier);
        if (stage.dismissDialogs())
            window.requestActivate();
        wait(below(10) === 0 ? 40 : 0);
        const page = String(window.page).split("_")[0];
        visits[page] = (visits[page] ?? 0) + 1;
    }

    // On the same page each time, once what has been let go is really gone.
    function heapAtRest(): real {
        for (let presses = 0; presses < 4; ++presses) {
            keyClick(Qt.Key_Escape);
            keyClick(Qt.Key_Minus, Qt.ControlModifier);
        }
        keyClick(Qt.Key_F1);
        // Lets go of the endgame tables, which would hide a leak smaller than themselves.
        Endgames.folder = window.dataFolder;
        for (let passes = 0; passes < 3; ++passes) {
            gc();
            wait(200);
        }
        return stage.heapMegabytes();
    }

    function test_random_clicks_and_keys() {
        stage.isolate();
        stage.write("settings.ini", "[General]\npace=80\n[oware]\nstreak=false\nopponent=master\n[bao]\nopponent=master\n");
        stage.recordStreak("kalah", 3);
        launch("games", "oware");
        const heap = [];
        for (let round = 0; round < rounds; ++round) {
            for (let action = 0; action < actionsInARound; ++action) {
                if (action % actionsInAVisit === 0)
                    visitAnotherPage();
                act();
            }
            heap.push(heapAtRest());
            console.info(`${(round + 1) * actionsInARound} actions: ${heap[round].toFixed(1)} MB`);
        }
        console.info(JSON.stringify(visits));
        verify(Object.keys(visits).length >= 10, "every page was visited");
        verify(Math.min(visits.GamePage, visits.StudyPage, visits.OpponentsPage) >= 1000, "the pages with boards had their share");
        // Caches of fonts and pictures fill in the first half, and each has a bound.
        verify(heap[rounds - 1] < 1.05 * Math.max(...heap.slice(0, rounds / 2)), "memory has stopped growing");
    }
}
