import QtQuick
import Mancala
import "Positions.js" as Positions

WindowTest {
    id: test

    readonly property string heading: '[Variant "Oware Abapa"]\n\n'

    name: "Analysis"

    function board(): AnalysisBoard {
        return item("analysis").analysis;
    }

    function openBoard(game: string) {
        launch("study", game);
        click("view analysis");
    }

    function openFile(text: string) {
        driver.write("in.ogn", text);
        launchWith({ firstFile: driver.folder() + "/in.ogn" });
    }

    function saved(file: string): string {
        until(() => !window.page.fileActions.documentModel.tasks.saving, "the file is saved");
        return driver.read(file);
    }

    function move(pit: string) {
        click("pit " + pit);
        until(() => board().entry.open, "the move is sown");
    }

    function test_both_sides_are_played_with_variations_and_comments_and_saved() {
        openBoard("oware");
        move("F");
        move("f");
        keyClick(Qt.Key_Left);
        move("a");
        click("commentField");
        type("Or {this}");
        pick("mark", "!?");
        clickAndChoose("save", "out.ogn");
        compare(saved("out.ogn"), heading + "1. F f ( 1... a!? { Or &#123;this&#125; } ) *\n");
        contains(textOf("fileNotice"), "Aualé drops variations");

        click("promote");
        click("panel details");
        replaceText("tag South/field", "Ama");
        clickAndChoose("exportPlain", "plain.ogn");
        compare(driver.read("plain.ogn"), '[Variant "Oware Abapa"]\n[South "Ama"]\n\n1. F a { Or &#123;this&#125; } *\n');
        click("remove");
        click("save");
        contains(saved("out.ogn"), "\n1. F f *");
    }

    function test_a_typed_tag_does_not_stay_on_the_next_game() {
        openFile("1. F f");
        click("panel details");
        replaceText("tag South/field", "Ama");
        replaceText("tag North/field", "Kofi");
        compare(textOf("players"), "Ama v Kofi");
        driver.setClipboard("1. A a");
        click("paste");
        click("other");
        until(() => textOf("tag South/field") === "", "the field is empty");
    }

    function test_the_best_lines_are_live_and_can_be_played() {
        openFile(`[FEN "${Positions.owareWin}"]`);
        until(() => shows("line 0") && item("line 0").score === "win in 1", "the win is seen");
        click("line 0");
        until(() => textOf("message").includes("South wins."), "it is played");
        click("showLines");
        click("toStart");
        verify(!shows("line 0"));
    }

    function test_flipping_keeps_each_store_with_its_owner() {
        openFile(`[FEN "${Positions.owareWin}"]`);
        const stores = () => all("board/store").sort((one, other) => one.x - other.x).map(store => store.name + store.seeds);
        compare(stores(), ["North15", "South23"]);
        click("flip");
        compare(stores(), ["South23", "North15"]);
        verify(item("pit a").y > item("pit A").y);
    }

    function test_the_editor_says_what_is_invalid_until_it_is_mended() {
        openBoard("oware");
        click("editPosition");
        click("pit A");
        compare(textOf("flaw"), "The position holds 49 seeds, not 48.");
        verify(!item("usePosition").enabled);
        replaceText("count b/field", "3");
        click("northMoves");
        click("usePosition");
        compare(board().position, "5-4-4-4-4-4-4-3-4-4-4-4-0-0-N");
    }

    function test_each_kind_of_board_has_an_editor_and_copies_and_pastes_its_game_data(): var {
        return oneBoardOfEachKind();
    }

    function test_each_kind_of_board_has_an_editor_and_copies_and_pastes_its_game(row: var) {
        driver.write("settings.ini", "[General]\npace=0\nmuted=true\nshowLines=false\n");
        openBoard(row.game);
        click("editPosition");
        click("clearPits");
        verify(shows("flaw"));
        click("startPosition");
        click("usePosition");
        enterByClicks(driver.goodMove(row.game, board().position));
        const reached = board().position;
        click("copyGame");
        click("new");
        click("other");
        click("paste");
        until(() => board().canGoOn, "the game is pasted");
        rest();
        click("toEnd");
        compare(board().position, reached);
    }

    function test_a_position_is_copied_and_pasted_and_a_bad_one_changes_nothing() {
        openBoard("oware");
        driver.setClipboard(" " + Positions.owareWin + "\n");
        keyClick(Qt.Key_V, Qt.ControlModifier);
        compare(board().position, Positions.owareWin);
        driver.setClipboard("9-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
        click("paste");
        contains(textOf("fileNotice"), "holds 53 seeds, not 48");
        click("copyPosition");
        compare(driver.clipboard(), Positions.owareWin);
    }

    function test_a_bad_game_is_named_the_rest_open_and_saving_keeps_all() {
        openFile(heading + "1. F f 2. B f\n\n" + heading + "1. A a *\n");
        until(() => shows("fileNotice"), "the other games have been tried");
        contains(textOf("fileNotice"), "Game 1, line 3, move 2... f: f is empty.");
        click("move a");
        click("save");
        contains(saved("in.ogn"), "1. F f 2. B f\n");
        click("panel file");
        click("fileGame 0");
        verify(!shows("board"));
        keyClick(Qt.Key_Down);
        verify(shows("board"));
    }

    function test_text_from_a_file_is_never_markup() {
        const markup = "<img src='none.png'><b>x</b>";
        openFile(`[South "${markup}"]\n[North "b"]\n[<i> "1"]\n\n1. F {${markup}} *\n\n1. A *`);
        compare(textOf("comment"), markup);
        compare(item("comment").textFormat, Text.PlainText);
        click("panel file");
        compare(textOf("fileGame 0"), `1. ${markup} v b`);
    }

    function test_a_dropped_or_opened_file_asks_before_changes_are_lost() {
        driver.write("bao.txt", "1: A7L* a5R;\n");
        driver.write("toguz.txt", "1. 76 98\n");
        launch("scores", "");
        driver.drop(window, "bao.txt");
        verify(item("move a5R"));
        click("toEnd");
        enterByClicks(driver.goodMove("bao", board().position));
        click("tab games");
        window.close();
        compare(question(), "Save your analysis?");
        click("reject");
        click("back");
        clickAndChoose("open", "toguz.txt");
        click("other");
        verify(item("move 76+10"));
    }

    function test_many_games_load_with_progress() {
        driver.write("in.ogn", (heading + "1. F f 2. B d *\n\n").repeat(10000));
        launch("scores", "");
        driver.drop(window, "in.ogn");
        verify(shows("loading"));
        rest();
        compare(textOf("panel file"), "Games (10,000)");
    }

    function test_one_click_reviews_a_game_explains_its_turning_point_and_sets_it_again() {
        resume({ game: "oware", opponent: "greedy", start: Positions.owareTrap });
        play("D");
        click("review");
        const review = item("analysis").review;
        until(() => review.done === 2 && !review.running, "the review is done");
        compare(rowsOf("bars").map(bar => bar.lead), [-1, -1]);
        compare(all("turningPoints/fault").length, 1);
        contains(textOf("turningPoint 0/fault"), "This move leaves several pits open, and the reply takes 4 seeds.");

        click("turningPoint 0/retry");
        verify(item("pit D").wasOrigin);
        click("pit F");
        until(() => review.stage === Exercise.Wrong, "F is refused too");
        click("tryAgain");
        click("pit B");
        until(() => review.stage === Exercise.Solved, "B is taken");
        click("leaveRetry");
        click("panel moves");
        verify(textOf("move D??/cost").startsWith("−"));
        verify(!item("analysis").documentModel.unsaved);
    }

    function test_a_review_shows_progress_and_can_be_stopped() {
        openFile("1. F a 2. A b 3. A d 4. D f 5. D e 6. A a 7. D c 8. A b 9. E e 10. B f 11. A b 12. D a");
        const review = item("analysis").review;
        click("panel review");
        click("startReview");
        contains(textOf("reviewSummary"), "Reviewing move 1 of 24");
        click("startReview");
        wait(300);
        verify(!review.running && review.done < 24);
    }
}
