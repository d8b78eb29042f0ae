import QtQuick
import QtTest
import Mancala
import Mancala.Testing

// A person at the real window, with an empty data folder for each test.
TestCase {
    id: test

    readonly property TestDriver driver: TestDriver {}
    property Main window: null
    readonly property PlayController controller: window?.page?.controller ?? null

    function init() {
        failOnWarning(/.*/);
        driver.clear();
        Language.use("en");
    }

    function cleanup() {
        quit();
        Endgames.folder = ""; // a table being built would outlive its folder, and miss its lock file
        Learning.folder = "";
    }

    function rowsFor(games: var): var {
        return Array.from(games, game => ({ tag: game, game }));
    }

    function oneBoardOfEachKind(): var {
        return rowsFor(driver.oneBoardOfEachKind(""));
    }

    // tryVerify looks only every 50 ms. The limit is just a guard against hanging.
    function until(condition: var, what: string) {
        const limit = Date.now() + 60000;
        while (!condition()) {
            if (Date.now() > limit)
                fail("Gave up waiting until " + what);
            wait(1);
        }
    }

    function launch(page: string, game: string) {
        launchWith({ firstPage: page, firstGame: game });
    }

    function launchWith(options: var) {
        const main = Qt.createComponent("qrc:/Mancala/Main.qml");
        compare(main.errorString(), "");
        window = main.createObject(null, Object.assign({ dataFolder: driver.folder() }, options));
        window.requestActivate();
        until(() => window.active, "the window is active");
        rest();
        driver.layOut(everything());
    }

    // Gives the player a game of their own, or another rule file for it.
    function addOwnGame(id: string, rules: var) {
        driver.write(`games/${id}/entry.json`, '{"name": "My game"}');
        driver.write(`games/${id}/rules/standard.json`, JSON.stringify(rules));
        driver.readOwnGames();
    }

    function resume(saved: var) {
        driver.suspend(saved);
        launch("games", saved.game);
    }

    function resumeUnder(game: string, rules: string, saved: var) {
        driver.write("settings.ini", `[General]\npace=0\n[${game}]\nrules=${rules}\n`);
        driver.suspend(Object.assign({ game: game + ":" + rules }, saved));
        launch("games", game);
    }

    function quit() {
        window?.destroy();
        until(() => window === null, "the window has gone");
    }

    function restart(page: string, game: string) {
        quit();
        launch(page, game);
    }

    function rest() {
        until(() => controller ? controller.atRest && controller.storeModel.current : window.settled, "the page is at rest");
    }

    // A game's prose is built after its board, and only some tests need to wait for it.
    function readOn() {
        until(() => window.settled, "the whole page is built");
    }

    // The item that holds the page and the dialogs over it.
    function everything(): Item {
        let top = window.contentItem;
        while (top.parent)
            top = top.parent;
        return top;
    }

    // A path is object names, each inside the last: "answer 0/stop".
    function all(path: string): var {
        let found = [everything()];
        for (const name of path.split("/"))
            found = found.reduce((inside, item) => inside.concat(driver.itemsNamed(item, name)), []);
        return found;
    }

    function shows(path: string): bool {
        return all(path).length > 0;
    }

    function item(path: string): Item {
        until(() => shows(path), path + " is shown");
        return all(path)[0];
    }

    function textOf(path: string): string {
        return item(path).text;
    }

    // What a screen reader says of it.
    function spoken(path: string): string {
        return item(path).Accessible.name;
    }

    function contains(text: string, part: string) {
        verify(text.includes(part), `"${text}" should contain "${part}"`);
    }

    function rowsOf(path: string): var {
        const view = item(path);
        driver.layOut(window.contentItem);
        return Array.from({ length: view.count }, (_, row) => view instanceof ListView ? view.itemAtIndex(row) : view.itemAt(row));
    }

    function reach(target: Item): Item {
        driver.layOut(everything());
        let ancestor = target;
        while (ancestor && ancestor !== window.page)
            ancestor = ancestor.parent;
        if (ancestor)
            window.page.reveal(target);
        return target;
    }

    function click(path: string) {
        const target = reach(item(path));
        verify(target.enabled, path + " is enabled");
        mouseClick(target);
    }

    // Presses a button that opens a file dialog, and answers that with a file in the data folder.
    function clickAndChoose(path: string, file: string) {
        click(path);
        driver.chooseFile(file);
        window.requestActivate();
        until(() => window.active, "the window is active again");
    }

    function replaceText(path: string, text: string) {
        click(path);
        keyClick(Qt.Key_A, Qt.ControlModifier);
        type(text);
    }

    function chooseGame(path: string, game: string) {
        click(path);
        type(game);
        click("board " + game);
    }

    // Scrolls the page down until the card has been made.
    function cardOf(game: string): string {
        until(() => {
            if (!shows("card " + game))
                window.page.scrollTo(window.page.scrolled + window.page.height);
            return shows("card " + game);
        }, "the card of " + game + " is made");
        return "card " + game;
    }

    function pick(path: string, value: string) {
        click(path);
        click("choice " + value);
    }

    function type(text: string) {
        for (const character of text)
            keyClick(character);
    }

    function tap(path: string) {
        const target = reach(item(path));
        touchEvent(target).press(0, target).commit();
        touchEvent(target).release(0, target).commit();
    }

    function pointAt(path: string) {
        mouseMove(reach(item(path)));
    }

    function pointAway() {
        mouseMove(window.contentItem, 1, 1);
    }

    function play(pit: string) {
        click("pit " + pit);
        rest();
    }

    function enterByClicks(move: var) {
        if (move.pit)
            click("pit " + move.pit);
        for (const choice of move.choices)
            click("choice " + choice);
    }

    function pitsWhere(names: string, flag: string): string {
        return names.split(" ").filter(name => item("pit " + name)[flag]).join(" ");
    }

    // The heading of the open dialog, or nothing.
    function question(): string {
        return shows("accept") ? item("accept").parent.parent.Accessible.name : "";
    }

    function newGame(options: var) {
        click("newGame");
        options.forEach(option => click(option));
        click("accept");
    }

    function movesListed(): string {
        return rowsOf("moves").map(row => `${row.south} ${row.north}`).join(" ").trim();
    }

    // Each finished game on the Scores page, newest first, without its date and board.
    function results(): var {
        click("tab scores");
        rest();
        return shows("finishedGames") ? rowsOf("finishedGames").map(row => row.cells.slice(2).join(" | ")) : [];
    }
}
