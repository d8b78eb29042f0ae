import QtQuick
import Mancala

Column {
    id: view

    required property ClubRoom club
    readonly property alias puzzles: mistakes

    function open(index: int) {
        mistakes.open(index);
        club.scrollTo(0);
        area.focusBoard();
    }

    objectName: "mistakes"
    width: club.columnWidth
    spacing: Theme.dp(20)

    NothingYet {
        visible: mistakes.loaded && mistakes.count === 0
        words: qsTr("When you review a game of your own, each position in which you went wrong comes back here as a puzzle. An imported game counts as yours if it has your name in it.")
        way: qsTr("Choose a game to review")
        onFollowed: view.club.navigator.go("collection", "", "")
    }
    ExerciseArea {
        id: area

        visible: mistakes.count > 0
        exercise: mistakes
        room: view.club.room
        wide: view.club.wide
        eyebrow: qsTr("Puzzle %1 of %2").arg(mistakes.current + 1).arg(mistakes.count)
        title: qsTr("You went wrong here")
        text: mistakes.origin
        task: qsTr("Find a better move.")

        PushButton {
            objectName: "next"
            primary: mistakes.stage === Exercise.Solved
            text: primary ? qsTr("Next puzzle") : qsTr("Skip")
            onClicked: view.open((mistakes.current + 1) % mistakes.count)
        }
        PushButton {
            objectName: "showAnswer"
            visible: mistakes.stage !== Exercise.Solved
            text: qsTr("Show me")
            onClicked: {
                mistakes.showAnswer();
                area.focusBoard();
            }
        }
        PushButton {
            objectName: "openGame"
            text: qsTr("Open the game")
            onClicked: view.club.fileActions.whenSaved(() => mistakes.openGame(view.club.fileActions.documentModel))
        }
    }
    Outline {
        visible: mistakes.count > 0
        groups: mistakes.outline
        current: mistakes.current
        done: mistakes.doneCount
        count: mistakes.count
        onPicked: index => view.open(index)
    }
    // Last, so that it outlives the items that show it.
    MistakePuzzles {
        id: mistakes

        storeModel: view.club.storeModel
        collection: view.club.fileActions.collection
        scene.pace: view.club.preferences.sowingPace
    }
}
