import QtQuick
import Mancala

WindowTest {
    name: "Pages"

    function test_the_rules_are_one_press_from_the_board() {
        launch("games", "kalah");
        readOn();
        click("howToPlay");
        const top = item("howPlayed").mapToItem(window.page, 0, 0).y;
        verify(top >= 0 && top < 60, "the rules begin at " + top);
        keyClick(Qt.Key_Return);
        verify(item("lessons"));
    }

    function test_the_catalogue_has_a_card_for_every_game_of_the_library() {
        launch("games", "");
        click("way catalogue");
        rest();
        driver.layOut(everything());
        keyClick(Qt.Key_End);
        until(() => item("cards").count === driver.gameCount(), "every card is made");
        const listed = rowsOf("cards").filter(card => card.hasBoard).map(card => card.game);
        compare(listed.sort(), Array.from(driver.boards()).sort());
        tap("card oware");
        compare(textOf("title"), "Oware");
        compare(window.title, "Oware – Mancala Archive");
    }

    function test_back_and_forward_retrace_the_pages() {
        launch("games", "");
        verify(!item("back").enabled);
        click("card oware");
        readOn();
        click("related bao");
        compare(textOf("title"), "Bao");
        click("back");
        compare(textOf("title"), "Oware");
        keySequence("Alt+Left");
        verify(shows("card oware"));
        keySequence("Alt+Right");
        click("forward");
        compare(textOf("title"), "Bao");
        verify(!item("forward").enabled);
    }

    function test_the_mouses_own_buttons_go_back_and_forward() {
        launch("games", "");
        click("tab scores");
        mouseClick(window.contentItem, 5, 300, Qt.BackButton);
        verify(shows("card oware"));
        mouseClick(window.contentItem, 5, 300, Qt.ForwardButton);
        verify(shows("noScores"));
    }

    function test_a_new_page_replaces_those_that_were_ahead() {
        launch("games", "");
        click("tab scores");
        click("back");
        click("tab opponents");
        verify(!item("forward").enabled);
        click("back");
        verify(shows("card oware"));
    }

    function test_the_theme_is_remembered() {
        launch("games", "");
        const wasDark = item("theme").on;
        click("theme");
        restart("games", "");
        compare(item("theme").on, !wasDark);
    }

    function test_a_games_page_scrolls_to_its_end_and_every_diagram_plays_data(): var {
        return rowsFor(driver.oneBoardOfEachKind("page"));
    }

    function test_a_games_page_scrolls_to_its_end_and_every_diagram_plays(row: var) {
        launch("games", row.game);
        readOn();
        const buttons = all("playDiagram");
        const generated = all("ruleBook/playDiagram").length;
        verify(generated > 0);
        compare(buttons.length - generated, driver.diagramsWithMoves(row.game));
        for (const button of buttons) {
            reach(button);
            const board = () => driver.itemsNamed(button.parent.parent.parent, "diagramBoard")[0];
            until(board, "the diagram in view has its board");
            const scene = board().scene;
            mouseClick(button);
            compare(button.text, "Put back");
            verify(scene.sowing);
            scene.skip();
            wait(0);
            mouseClick(button);
            compare(button.text, "Show the move");
        }
        keyClick(Qt.Key_End);
        fuzzyCompare(window.page.scrolled + window.page.height, window.page.length, 1);
        wait(50); // to draw the end of the page
        keyClick(Qt.Key_Home);
        compare(window.page.scrolled, 0);
    }
}
