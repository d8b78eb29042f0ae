pragma ComponentBehavior: Bound
import QtQuick
import Mancala

ScrollPage {
    id: page

    required property string game
    required property string position
    required property Preferences preferences
    required property StoreModel storeModel
    required property Navigator navigator
    required property FileActions fileActions
    property string view: "position"

    readonly property alias comparison: compared
    readonly property string board: compared.game
    readonly property list<string> engines: engineList.ids

    topMargin: Theme.dp(14)
    spacing: Theme.dp(16)
    settled: view !== "position" || onePosition.settled
    Component.onCompleted: compared.openBoard(game || (CatalogueInfo.hasBoard(preferences.lastGame) ? preferences.lastGame : CatalogueInfo.showcase()), position)

    OutsideEngineList {
        id: engineList

        preferences: page.preferences
        board: page.board
    }
    Comparison {
        id: compared

        scene.pace: page.preferences.sowingPace
    }
    // Here and not in their views, so that they play on while the other views are read.
    BoardRatings {
        id: boardRatings

        board: page.board
        folder: page.preferences.folder
    }
    RoundRobin {
        id: run

        board: page.board
        folder: page.preferences.folder
        engines: page.engines
    }
    ViewHeader {
        title: qsTr("Opponents")
        views: [
            Option.of("position", qsTr("One position")),
            Option.of("roster", qsTr("The roster")),
            Option.of("blindSpot", qsTr("Find the blind spot")),
            Option.of("learning", qsTr("Learning")),
            Option.of("arena", qsTr("The arena"))
        ]
        view: page.view
        board: page.board
        onViewChosen: view => page.view = view
        onBoardChosen: board => {
            compared.openBoard(board, "");
            page.navigator.amend(board, "");
        }
    }
    PositionView {
        id: onePosition

        visible: page.view === "position"
        comparison: compared
        engines: page.engines
    }
    OnDemand {
        wanted: page.view === "roster"

        RosterView {
            width: page.columnWidth
            board: page.board
            ratings: boardRatings
            storeModel: page.storeModel
            preferences: page.preferences
            engines: page.engines
        }
    }
    OnDemand {
        wanted: page.view === "blindSpot"

        BlindSpotView {
            width: page.columnWidth
            board: page.board
            pace: page.preferences.sowingPace
        }
    }
    OnDemand {
        wanted: page.view === "learning"

        LearningView {
            width: page.columnWidth
            board: page.board
        }
    }
    OnDemand {
        wanted: page.view === "arena"

        ArenaView {
            width: page.columnWidth
            board: page.board
            engines: page.engines
            pace: page.preferences.sowingPace
            roundRobin: run
            onReplayed: page.scrollTo(0)
            onReviewWanted: page.fileActions.bring(() => page.fileActions.documentModel.adoptDuel(page.board, duel.moves, duel.southName, duel.northName))
        }
    }
}
