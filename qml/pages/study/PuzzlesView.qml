import QtQuick
import Mancala

Column {
    id: view

    required property StudyRoom study
    readonly property alias puzzles: set

    function open(index: int) {
        set.open(index);
        study.scrollTo(0);
        area.focusBoard();
    }

    objectName: "puzzles"
    width: study.columnWidth
    spacing: Theme.dp(20)

    Card {
        width: parent.width
        visible: set.count === 0
        padding: Theme.dp(24)

        Heading {
            width: parent.width
            text: qsTr("This game has no puzzles yet")
        }
        Prose {
            width: Math.min(parent.width, Theme.proseWidth)
            size: 17
            text: qsTr("Master can look for some, by playing against itself and stopping wherever just one move is good. That takes up to three minutes, and the puzzles are kept.")
        }
        TaskButton {
            name: "findPuzzles"
            running: set.finder.running
            startText: qsTr("Find puzzles")
            news: set.finder.news
            progress: set.finder.progress
            onStarted: set.finder.start()
            onStopped: set.finder.stop()
        }
    }
    ExerciseArea {
        id: area

        visible: set.count > 0
        exercise: set
        room: view.study.room
        wide: view.study.wide
        eyebrow: qsTr("Puzzle %1 of %2").arg(set.current + 1).arg(set.count)
        title: qsTr("Find the best move")
        text: set.grade
        task: set.task

        PushButton {
            objectName: "next"
            primary: set.stage === Exercise.Solved
            text: primary ? qsTr("Next puzzle") : qsTr("Skip")
            onPrimaryChanged: {
                if (primary)
                    forceActiveFocus();
            }
            onClicked: view.open((set.current + 1) % set.count)
        }
        PushButton {
            objectName: "hint"
            visible: set.stage === Exercise.Asking
            focusPolicy: Qt.TabFocus
            text: set.hintLabel
            onClicked: set.hint()
        }
        PushButton {
            objectName: "analyse"
            visible: set.stage === Exercise.Solved
            text: qsTr("Analyse")
            onClicked: view.study.analyse(view.study.game, set.start)
        }
        PrintButton {
            visible: !set.foundHere
            text: qsTr("Print this level")
            game: view.study.game
            puzzle: set.current
        }
    }
    Outline {
        visible: set.count > 0
        groups: set.outline
        current: set.current
        done: set.doneCount
        count: set.count
        onPicked: index => view.open(index)
    }
    // Last, so that it outlives the items that show it.
    Puzzles {
        id: set

        board: view.study.game
        storeModel: view.study.storeModel
        finder.folder: view.study.preferences.folder
        scene.pace: view.study.preferences.sowingPace
    }
}
