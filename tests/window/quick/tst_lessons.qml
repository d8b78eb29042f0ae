import QtQuick
import Mancala

WindowTest {
    name: "Lessons"

    function attempt(exercise: Exercise, board: string, move: string) {
        enterByClicks(driver.wayToPlay(board, exercise.position, move));
        until(() => exercise.stage !== Exercise.Showing, "the move has been judged");
    }

    function test_each_step_answers_a_wrong_move_and_takes_the_right_one_data(): var {
        return rowsFor(driver.oneBoardOfEachKind("lessons"));
    }

    function test_each_step_answers_a_wrong_move_and_takes_the_right_one(row: var) {
        launch("study", row.game);
        const course = item("lessons").lessons;
        const steps = driver.lessonSteps(row.game);
        for (const step of steps) {
            if (step.wrong) {
                attempt(course, step.board, step.wrong);
                compare(course.stage, Exercise.Wrong);
                contains(textOf("feedback"), step.why);
                click("tryAgain");
            }
            attempt(course, step.board, step.answer);
            contains(textOf("feedback"), step.done);
            compare(textOf("progress"), `${course.current + 1} of ${steps.length} done`);
            click("next");
        }
        rest();
        compare(controller.game, row.game);
    }

    // Plays the step's answer, and then any captures that it leaves to be chosen.
    function solve(course: Lessons, board: string) {
        while (course.stage === Exercise.Asking)
            attempt(course, board, course.answer());
        compare(course.stage, Exercise.Solved);
    }

    function test_a_game_with_no_written_lessons_teaches_itself_data(): var {
        return rowsFor(["kanji-guti", "msuwa"]);
    }

    function test_a_game_with_no_written_lessons_teaches_itself(row: var) {
        launchWith({ firstPage: "games", firstGame: row.game, width: 800, height: 600 });
        readOn();
        click("learn");
        rest();
        const course = item("lessons").lessons;
        const titles = [];
        while (titles.length < course.count) {
            titles.push(textOf("stepTitle"));
            driver.layOut(everything());
            verify(item("showAnswer").mapToItem(null, 0, item("showAnswer").height).y <= window.height, textOf("stepTitle"));
            solve(course, row.game);
            compare(textOf("progress"), `${titles.length} of ${course.count} done`);
            if (titles.length < course.count)
                click("next");
        }
        for (const title of ["Your pits", "Sowing", "Sowing on", "Capturing", "How play ends"])
            verify(titles.includes(title), titles.join());
        contains(textOf("feedback"), "You know enough to begin.");
        click("next");
        rest();
        compare(controller.game, row.game);
    }

    function test_a_generated_step_tells_a_wrong_move_and_keeps_its_own_progress() {
        launch("study", "oware");
        click("changeCourse");
        rest();
        const course = item("lessons").lessons;
        solve(course, "oware");
        click("next");
        compare(textOf("stepTitle"), "Sowing");
        const wrong = pitsWhere("A B C D E F", "playable").split(" ").find(pit => pit !== course.answer());
        attempt(course, "oware", wrong);
        compare(course.stage, Exercise.Wrong);
        contains(textOf("feedback"), "You sow 4 seeds");
        verify(item("pit " + wrong).wasOrigin);
        click("changeCourse");
        verify(!shows("generated") && textOf("progress").startsWith("0 of "));
    }

    function test_a_race_is_taught_with_both_sides_sowing() {
        launch("study", "congkak");
        click("changeCourse");
        rest();
        const view = item("lessons");
        view.open(view.lessons.count - 2);
        compare(textOf("stepTitle"), "The opening");
        solve(view.lessons, "congkak");
        compare(view.lessons.played, 2);
    }

    function test_every_step_fits_the_smallest_window() {
        for (const game of new Set([...driver.oneBoardOfEachKind("lessons"), driver.wordiestCourse()])) {
            launchWith({ firstPage: "study", firstGame: game, width: 800, height: 600 });
            const view = item("lessons");
            for (let step = 0; step < view.lessons.count; ++step) {
                view.open(step);
                driver.layOut(everything());
                const button = item("showAnswer");
                verify(button.mapToItem(null, 0, button.height).y <= window.height, `${game}, step ${step + 1}`);
            }
            quit();
        }
    }

    function test_progress_is_kept_and_the_course_goes_on_from_there() {
        launch("study", "oware");
        click("showAnswer");
        attempt(item("lessons").lessons, "oware", driver.lessonSteps("oware")[0].answer);
        restart("study", "oware");
        contains(textOf("eyebrow"), "Step 2 of ");
        verify(textOf("step 0").startsWith("✓") && !textOf("step 1").startsWith("✓"));
    }

    function test_a_puzzle_refutes_a_wrong_move_and_is_ticked_once_solved_data(): var {
        return ["oware", "bao", "kalah", "toguz-kumalak"].map(game => ({ tag: game, game }));
    }

    function test_a_puzzle_refutes_a_wrong_move_and_is_ticked_once_solved(row: var) {
        launch("study", row.game);
        click("view puzzles");
        const set = item("puzzles").puzzles;
        const last = set.count - 1;
        click("step " + last);
        const solution = Array.from(driver.solutionOf(row.game, last));
        const tempting = driver.goodMove(row.game, set.position).move;
        if (tempting !== solution[0]) {
            attempt(set, row.game, tempting);
            contains(textOf("feedback"), "a much better move.");
            click("tryAgain");
        }
        while (set.stage === Exercise.Asking)
            attempt(set, row.game, solution[set.played]);
        compare(set.stage, Exercise.Solved);
        verify(textOf("step " + last).startsWith("✓"));
        const start = set.start;
        click("analyse");
        compare(item("analysis").analysis.position, start);
        contains(textOf("chooseBoard"), CatalogueInfo.nameOf(row.game));
    }

    function test_a_puzzle_whose_pit_was_given_away_is_not_ticked() {
        launch("study", "oware");
        click("view puzzles");
        const set = item("puzzles").puzzles;
        const solution = Array.from(driver.solutionOf("oware", 0));
        click("hint");
        click("hint");
        compare(spoken("message"), `Start from the pit with the thick ring. ${solution[0]}.`);
        while (set.stage === Exercise.Asking)
            attempt(set, "oware", solution[set.played]);
        compare(set.stage, Exercise.Solved);
        verify(textOf("progress").startsWith("0 of "));
    }

    function test_an_ending_says_when_the_win_has_gone_and_is_won_by_the_hints() {
        launch("study", "oware");
        click("view endings");
        const trainer = item("endings").trainer;
        until(() => trainer.stage === Exercise.Asking, "the table is built");
        const playable = pitsWhere("A B C D E F", "playable").split(" ");
        const verdicts = playable.map(pit => {
            attempt(trainer, "oware", pit);
            const said = textOf("feedback");
            click("restart");
            return said;
        });
        verify(2 * verdicts.filter(said => /lets the win go|South has/.test(said)).length > playable.length, verdicts.join("\n"));
        while (trainer.stage === Exercise.Asking) {
            click("hint");
            click("hint");
            attempt(trainer, "oware", pitsWhere("A B C D E F", "isOrigin"));
        }
        compare(trainer.stage, Exercise.Solved, trainer.start);
    }
}
