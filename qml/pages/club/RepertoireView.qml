import QtQuick
import Mancala

Column {
    id: view

    required property ClubRoom club
    readonly property alias drill: lines

    function open(index: int) {
        lines.open(index);
        club.scrollTo(0);
        area.focusBoard();
    }

    objectName: "repertoire"
    width: club.columnWidth
    spacing: Theme.dp(20)

    NothingYet {
        visible: lines.loaded && lines.count === 0
        words: qsTr("A repertoire is the openings that you mean to play. Play a line on the analysis board, open the Explorer beside it, and add the line to your repertoire. Here the machine then plays the other side, and asks for your moves.")
        way: qsTr("Go to the analysis board")
        onFollowed: view.club.fileActions.showAnalysis()
    }
    ExerciseArea {
        id: area

        visible: lines.count > 0
        exercise: lines
        room: view.club.room
        wide: view.club.wide
        eyebrow: qsTr("Line %1 of %2").arg(lines.current + 1).arg(lines.count)
        title: lines.title
        task: qsTr("Play the moves that you prepared.")

        PushButton {
            objectName: "next"
            primary: lines.stage === Exercise.Solved
            text: primary ? qsTr("Next line") : qsTr("Skip")
            onClicked: view.open((lines.current + 1) % lines.count)
        }
        PushButton {
            objectName: "showMove"
            visible: lines.stage !== Exercise.Solved
            text: qsTr("Show me")
            onClicked: {
                lines.showMove();
                area.focusBoard();
            }
        }
        PushButton {
            objectName: "analyse"
            text: qsTr("Analyse")
            onClicked: view.club.fileActions.bring(() => lines.analyse(view.club.fileActions.documentModel))
        }
        PushButton {
            objectName: "removeLine"
            text: qsTr("Remove…")
            onClicked: Sheets.ask(view, qsTr("Remove this line?"), qsTr("It leaves your repertoire. Your games are not changed."), qsTr("Remove"), () => lines.removeLine())
        }
    }
    Outline {
        visible: lines.count > 0
        groups: lines.outline
        current: lines.current
        done: lines.doneCount
        count: lines.count
        onPicked: index => view.open(index)
    }
    // Last, so that it outlives the items that show it.
    RepertoireDrill {
        id: lines

        storeModel: view.club.storeModel
        collection: view.club.fileActions.collection
        scene.pace: view.club.preferences.sowingPace
    }
}
