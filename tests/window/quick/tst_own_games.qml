import QtQuick
import Mancala

// Games that the user has put into the data folder.
WindowTest {
    name: "OwnGames"

    function smallRules(seeds: int): string {
        return JSON.stringify({
            format: 1,
            name: "Pebbles",
            title: "Two pits",
            board: { rows: 2, columns: 2, stores: "sown" },
            start: { each: seeds },
            captures: [{ if: { in: "own", makes: 1, facing: "occupied" }, take: ["facing-pit", "landing-pit"] }],
            endings: [{ when: "row-empty", rest: "owners" }]
        });
    }

    function addGame(id: string, entry: var, rules: string) {
        driver.write(`games/${id}/entry.json`, JSON.stringify(entry));
        driver.write(`games/${id}/rules/standard.json`, rules);
    }

    function addPebbles(seeds: int) {
        addGame("pebbles", { name: "Pebbles" }, smallRules(seeds));
        driver.readOwnGames();
    }

    function headings(): var {
        const inside = root => Array.from(root.children).filter(child => child.visible).reduce((found, child) => found.concat(child instanceof Section ? [child.title] : [], inside(child)), []);
        return inside(window.page);
    }

    function test_a_game_of_two_files_has_a_page_with_nothing_empty_or_dead() {
        addPebbles(2);
        launch("games", "");
        const card = cardOf("pebbles");
        reach(item(card));
        compare(textOf(card + "/why"), "Played on 4 pits, with 8 seeds.");
        click(card);
        readOn();
        compare(textOf("title"), "Pebbles");
        compare(headings(), ["How it is played", "What is playing against you"]);
        compare(["learn", "solve", "inEnglish"].filter(shows), ["learn"]);
        click("print");
        clickAndChoose("toPdf", "page.pdf");
        verify(driver.pagesOf("page.pdf") >= 1);
        click("handout board");
        clickAndChoose("toPdf", "board.pdf");
        verify(driver.pagesOf("board.pdf") >= 2);
    }

    function test_what_an_entry_decides_is_listed_as_plain_text() {
        addGame("pebbles", { name: "Pebbles", decisions: ["South <b>begins</b>."] }, smallRules(2));
        driver.readOwnGames();
        launch("games", "pebbles");
        readOn();
        compare(textOf("decision"), "South <b>begins</b>.");
        compare(item("decision").textFormat, Text.PlainText);
    }

    function test_a_bad_folder_is_named_on_the_home_page_and_costs_only_itself() {
        addGame("bad-entry", { name: "Bad", colour: "<b>red</b>" }, smallRules(2));
        addGame("bad-rules", { name: "Worse" }, smallRules(2).replace("row-empty", "never"));
        addPebbles(2);
        launch("games", "");
        contains(textOf("faultCount"), "2 game folders");
        const faults = all("fault").map(fault => fault.text).sort();
        contains(faults[0], "bad-entry/entry.json");
        contains(faults[1], "bad-rules/rules/standard.json");
        compare(rowsOf("ownCards").map(card => card.game), ["pebbles"]);
        click("tab compare");
        click("first/game");
        type("worse");
        compare(item("boards").count, 0);
    }

    function test_a_link_to_a_game_that_is_not_here_is_left_out() {
        const page = driver.shippedFile("kalah/page.en.md");
        const sources = JSON.parse(driver.shippedFile("kalah/entry.json")).sources;
        addGame("copy", { name: "Copy", sources, related: [{ game: "gone", reason: "Lost." }] }, driver.shippedFile("kalah/rules/4-seeds.json"));
        driver.write("games/copy/page.en.md", page.replace(/\(game:[a-z-]+\)/g, "(game:gone)"));
        driver.readOwnGames();
        launch("games", "copy");
        readOn();
        verify(page.includes("(game:") && shows("playDiagram"));
        verify(!all("prose").some(prose => prose.text.includes("game:")));
        verify(!headings().includes("Related boards"));
    }

    function test_no_page_reads_other_games_for_its_first_frame_data(): var {
        return [["games", ""], ["games", "oware"], ["opponents", ""], ["study", "oware"], ["scores", ""], ["settings", ""]].map(([page, game]) => ({ tag: page + " " + game, page, game }));
    }

    function test_no_page_reads_other_games_for_its_first_frame(row: var) {
        launch(row.page, row.game);
        readOn();
        quit();
        addPebbles(2);
        const before = driver.gamesRead();
        window = Qt.createComponent("qrc:/Mancala/Main.qml").createObject(null, { dataFolder: driver.folder(), firstPage: row.page, firstGame: row.game });
        compare(driver.gamesRead(), before);
        driver.boards();
        verify(driver.gamesRead() > before);
    }

    function test_a_board_that_has_gone_keeps_its_scores() {
        addPebbles(2);
        driver.recordStreak("pebbles", 2);
        driver.recordStreak("oware", 1);
        driver.removeOwnGames();
        launch("scores", "");
        compare(rowsOf("records").map(record => record.board), ["oware", "pebbles:standard"]);
        verify(shows("record pebbles:standard/unavailable") && !shows("record pebbles:standard/play"));
        compare(item("record pebbles:standard/streak").value, "2");
        compare(rowsOf("finishedGames").filter(row => row.notes.includes("board unavailable")).length, 2);
        quit();
        addPebbles(2);
        launch("scores", "");
        compare(item("record pebbles/streak").value, "2");
        verify(shows("record pebbles/play"));
    }

    function openRoster() {
        launch("opponents", "pebbles");
        click("view roster");
    }

    function test_ratings_are_computed_on_request_and_kept_for_those_rules_alone() {
        addPebbles(2);
        openRoster();
        compare(textOf("rate"), "Rate the opponents");
        verify(!shows("chart") && rowsOf("ratings").every(row => row.interval === ""));
        click("rate");
        const rated = item("chart").ratings.points.length;
        compare(rowsOf("ratings").filter(row => row.interval !== "").length, rated + 2);
        verify(!shows("rate"));
        const ratings = rowsOf("ratings").map(row => row.name + row.rating);
        quit();

        openRoster();
        item("chart");
        compare(rowsOf("ratings").map(row => row.name + row.rating), ratings);
        quit();

        addPebbles(3);
        openRoster();
        compare(textOf("rate"), "Rate the opponents");
    }

    function test_rating_is_stopped_and_taken_up_again() {
        addPebbles(9);
        openRoster();
        click("rate");
        until(() => !textOf("rateProgress").startsWith("0 "), "some games are played");
        click("rate");
        until(() => textOf("rateProgress").startsWith("Paused after "), "it has stopped");
        const paused = textOf("rateProgress");
        quit();
        openRoster();
        compare(textOf("rateProgress"), paused);
        compare(textOf("rate"), "Resume");
    }
}
