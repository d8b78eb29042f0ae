import QtQuick
import Mancala

WindowTest {
    name: "HouseRules"

    function open(game: string) {
        driver.readOwnGames();
        launch("house-rules", game);
    }

    // By the arrow keys.
    function answer(question: string, value: string) {
        const picker = item(`question ${question}/answer`);
        const wanted = Array.from(picker.options).findIndex(option => option.value === value);
        picker.forceActiveFocus();
        while (picker.value !== value)
            keyClick(wanted < picker.currentIndex ? Qt.Key_Up : Qt.Key_Down);
    }

    function writtenRules(): string {
        return all("ruleBook/rule").map(rule => rule.text).join(" ");
    }

    function test_the_board_the_rules_and_the_trial_follow_the_answers() {
        open("kalah");
        compare(textOf("nearestAccount"), "These are its very rules.");
        answer("columns", "4");
        verify(shows("variantBoard/pit D") && !shows("variantBoard/pit E"));
        contains(writtenRules(), "two rows of four pits");
        rest();
        contains(textOf("nearest"), "Nearest recorded game");
        const findings = rowsOf("findings");
        verify(findings.length >= 3);
        compare([findings[findings.length - 1].topic, findings[findings.length - 1].figure], ["Can it go on for ever?", "No"]);
        verify(shows("ruleBook/playDiagram") && !shows("playFromHere"));
    }

    function test_a_senseless_answer_says_why_beneath_itself() {
        open("kalah");
        answer("stores", "aside");
        contains(textOf("question stores/fault"), "What if the seeds only go round and round?");
        verify(!item("saveVariant").enabled);
        click("topic 3");
        answer("circling", "owners");
        verify(!shows("fault") && item("saveVariant").enabled);
    }

    function test_a_saved_variant_is_played_changed_and_shared() {
        open("oware");
        answer("columns", "4");
        click("saveVariant");
        compare(textOf("variantNews"), "Give your game a name first.");
        replaceText("variantName/field", "Nana <i>");
        click("saveVariant");
        clickAndChoose("shareVariant", "shared.json");
        click("playVariant");
        rest();
        compare(controller.game, "nana-i");
        play("A");
        const position = controller.position;

        click("back");
        answer("columns", "5");
        compare(textOf("saveVariant"), "Replace its rules");
        click("saveVariant");
        click("playVariant");
        rest();
        compare(controller.position, position);
        newGame([]);
        until(() => shows("board/pit E"), "the next game has the new rules");

        click("back");
        clickAndChoose("openRuleFile", "shared.json");
        compare(item("question columns").answer, "4");
        compare(textOf("variantName/field"), "Nana <i>");
    }

    function test_a_saved_variant_has_a_printed_sheet() {
        open("oware");
        answer("columns", "4");
        replaceText("variantName/field", "Ours");
        click("saveVariant");
        click("playVariant");
        readOn();
        click("print");
        clickAndChoose("toPdf", "ours.pdf");
        verify(driver.pagesOf("ours.pdf") >= 2);
    }

    function test_a_saved_variant_has_a_lesson_and_can_be_removed() {
        open("kalah");
        replaceText("variantName/field", "Ours");
        click("saveVariant");
        window.page.navigator.go("study", "ours", "lessons");
        rest();
        verify(textOf("stepTitle") !== "");
        click("view analysis");
        click("tab collection");
        click("view house-rules");
        click("removeVariant");
        click("accept");
        verify(!shows("playVariant") && !item("back").enabled);
        window.page.fileActions.showAnalysis();
        verify(shows("keepRules"));
    }

    function test_a_games_page_leads_here_and_asks_before_a_draft_is_lost() {
        open("oware");
        answer("seeds", "3");
        window.page.navigator.go("games", "kalah", "");
        readOn();
        click("makeVariant");
        until(() => question() === "Start again?", "it asks");
        click("accept");
        contains(textOf("original"), "Kalah");
    }

    function test_a_few_answers_name_the_game_or_begin_its_rules() {
        launch("games", "");
        click("whichGame");
        for (const chip of ["rows/answer 2", "stores/answer sown", "relay/answer none", "capture/answer facing"])
            click("question " + chip);
        rest();
        compare(rowsOf("guesses")[0].game, "kalah");
        click("guess kalah");
        compare(controller.game, "kalah");

        click("back");
        click("question columns/answer 11");
        rest();
        contains(textOf("verdict"), "No recorded game fits");
        click("toHouseRules");
        compare(item("question columns").answer, "11");
        verify(shows("variantBoard/pit K"));
    }
}
