import QtQuick
import Mancala

// Under the board: the last move, and beneath it a prompt, a preview or a refusal. At the end of
// the game, the result.
Item {
    id: caption

    required property Table table
    readonly property bool over: table.over

    signal reviewWanted

    height: Theme.dp(70)
    onOverChanged: {
        if (over)
            Sounds.play(table.drawn ? Sounds.Draw : table.won || table.mode === Table.TwoPeople ? Sounds.Win : Sounds.Loss);
    }

    Column {
        width: parent.width
        visible: !caption.table.over
        spacing: Theme.dp(3)

        Row {
            spacing: Theme.dp(10)
            height: Theme.dp(30)

            Eyebrow {
                id: speaker

                y: Theme.dp(9)
                visible: text !== ""
                text: caption.table.speaker
            }
            Prose {
                objectName: "narration"
                width: caption.width - x
                height: parent.height
                size: 17
                lineHeightMode: Text.ProportionalHeight
                lineHeight: 0.72
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.dp(11)
                verticalAlignment: Text.AlignVCenter
                live: true
                text: caption.table.narration || qsTr("The board is set.")
                Accessible.name: (speaker.text + ": " + text).replace(/^: /, "")
            }
        }
        BoardMessage {
            height: caption.height - y
            entry: caption.table.entry
            otherwise: caption.table.prompt
        }
    }
    Rectangle {
        anchors.fill: parent
        visible: caption.table.over
        radius: Theme.dp(12)
        color: caption.table.won ? Theme.greenTint : Theme.tint
        border.color: caption.table.won ? Theme.green : Theme.line

        Heading {
            id: verdict

            objectName: "verdict"
            x: Theme.dp(18)
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -Theme.dp(2)
            width: Math.min(implicitWidth, caption.width * 0.36)
            size: caption.width < Theme.dp(760) ? 17 : 22
            leading: 1.15
            live: true
            text: caption.table.verdict
        }
        Note {
            objectName: "reason"
            anchors.fill: parent
            anchors.margins: Theme.dp(4)
            anchors.leftMargin: verdict.x + verdict.width + Theme.dp(20)
            anchors.rightMargin: caption.width - review.x + Theme.dp(10)
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.dp(10)
            color: Theme.ink
            live: true
            text: caption.table.prompt
        }
        PushButton {
            id: review

            objectName: "review"
            x: again.x - width - Theme.dp(8)
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Review")
            onClicked: caption.reviewWanted()
        }
        PushButton {
            id: again

            objectName: "playAgain"
            anchors.right: parent.right
            anchors.rightMargin: Theme.dp(16)
            anchors.verticalCenter: parent.verticalCenter
            primary: true
            focusPolicy: Qt.TabFocus
            text: qsTr("Play again")
            onClicked: caption.table.playAgain()
        }
    }
}
