pragma ComponentBehavior: Bound
import QtQuick
import Mancala

StudyRoom {
    id: page

    required property string view

    function chooseBoard(board: string) {
        const keep = () => {
            game = board;
            navigator.amend(board, view);
        };
        if (view !== "analysis") {
            keep();
            return;
        }
        fileActions.whenSaved(() => {
            fileActions.documentModel.begin(board, "");
            keep();
        });
    }

    room: height - topMargin - header.height - spacing - Theme.dp(12)
    topMargin: Theme.dp(14)
    spacing: Theme.dp(14)
    settled: storeModel.current && !fileActions.documentModel.tasks.loading && !(preparing && view === "lessons")

    ViewHeader {
        id: header

        title: qsTr("Study")
        views: [
            Option.of("lessons", qsTr("Lessons")),
            Option.of("puzzles", qsTr("Puzzles")),
            Option.of("endings", qsTr("%1 endings").arg(Endgames.drillGame)),
            Option.of("analysis", qsTr("Analysis board")),
            Option.of("games", qsTr("Your games"))
        ]
        view: page.view
        board: {
            if (page.view === "analysis")
                return page.fileActions.documentModel.board || page.game;
            return page.view === "lessons" || page.view === "puzzles" ? page.game : "";
        }
        onViewChosen: view => {
            page.view = view;
            page.navigator.amend(page.game, view);
        }
        onBoardChosen: board => page.chooseBoard(board)
    }
    OnDemand {
        wanted: page.view === "lessons" && page.storeModel.current

        LessonsView {
            study: page
        }
    }
    OnDemand {
        wanted: page.view === "puzzles" && page.storeModel.current

        PuzzlesView {
            study: page
        }
    }
    OnDemand {
        wanted: page.view === "endings"

        EndingsView {
            study: page
        }
    }
    OnDemand {
        wanted: page.view === "analysis"

        AnalysisView {
            study: page
        }
    }
    OnDemand {
        wanted: page.view === "games"

        GamesView {
            study: page
        }
    }
}
