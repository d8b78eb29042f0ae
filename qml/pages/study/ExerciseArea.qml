import QtQuick
import Mancala

// An exercise's board, and beside it a card with its words, how it went, and its buttons.
Item {
    id: area

    required property Exercise exercise
    required property real room
    required property bool wide
    required property string eyebrow
    required property string title
    required property string task
    property string text: ""
    default property alias buttons: row.data
    // In a low window too, where a card below the board would be out of sight.
    readonly property bool beside: wide || (width >= Theme.dp(700) && room < Theme.dp(560))
    readonly property bool solved: exercise.stage === Exercise.Solved

    function focusBoard() {
        board.forceActiveFocus();
    }

    width: parent.width
    height: beside ? Math.max(play.height, card.height) : card.y + card.height
    onSolvedChanged: {
        if (solved)
            Sounds.play(Sounds.Win);
    }

    Column {
        id: play

        width: area.beside ? area.width - card.width - Theme.dp(area.wide ? 28 : 16) : area.width
        spacing: Theme.dp(4)

        BoardView {
            id: board

            objectName: "board"
            width: parent.width
            height: Math.min(implicitHeight, Math.max(Theme.dp(200), area.room - (area.beside ? message.height : Theme.dp(220))))
            focus: true
            markFullLaps: true
            scene: area.exercise.scene
            entry: area.exercise.entry
        }
        BoardMessage {
            id: message

            entry: area.exercise.entry
        }
    }
    Card {
        id: card

        x: area.width - width
        y: area.beside ? 0 : play.height
        width: area.beside ? Theme.dp(area.wide ? 380 : 290) : area.width
        padding: Theme.dp(area.wide ? 20 : 14)
        spacing: Theme.dp(area.wide ? 10 : 6)

        Eyebrow {
            objectName: "eyebrow"
            width: parent.width
            text: area.eyebrow
        }
        Heading {
            objectName: "stepTitle"
            width: parent.width
            size: area.wide ? 24 : 20
            text: area.title
        }
        Prose {
            width: parent.width
            visible: text !== "" && (area.wide || area.exercise.feedback === "")
            size: area.wide ? 16.5 : 15
            leading: 1.4
            text: area.text
        }
        Label {
            objectName: "task"
            width: parent.width
            size: 15
            lineHeight: 1.15
            font.weight: Font.DemiBold
            live: true
            text: area.task
        }
        Banner {
            objectName: "feedback"
            good: area.solved
            bad: area.exercise.stage === Exercise.Wrong
            text: area.exercise.feedback
            aside: area.exercise.scene.spokenTrace
        }
        Flow {
            id: row

            width: parent.width
            topPadding: Theme.dp(4)
            spacing: Theme.dp(8)

            PushButton {
                objectName: "tryAgain"
                visible: area.exercise.stage === Exercise.Wrong
                primary: true
                text: qsTr("Try again")
                onVisibleChanged: {
                    if (visible)
                        forceActiveFocus();
                }
                onClicked: {
                    area.exercise.tryAgain();
                    area.focusBoard();
                }
            }
        }
    }
}
