import QtQuick
import Mancala

// Under the board: the last move, and beneath it a prompt, a preview or a refusal. At the end of
// the game, the result.
Item {
    id: area

    required property PlayController controller
    // A second copy, for the person across the table, which is neither heard nor read out.
    property bool echo: false
    readonly property caption words: controller.caption
    readonly property bool over: controller.over

    signal reviewWanted

    height: Theme.dp(70)
    onOverChanged: {
        if (over && !echo)
            Sounds.play(controller.drawn ? Sounds.Draw : controller.won || controller.mode === PlayController.TwoPeople ? Sounds.Win : Sounds.Loss);
    }

    Clocks {
        id: clocks

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: area.controller.clock.timed && !area.over
        clock: area.controller.clock
    }
    Column {
        width: clocks.visible ? clocks.x - Theme.dp(12) : parent.width
        visible: !area.controller.over
        spacing: Theme.dp(3)

        Prose {
            objectName: "narration"
            width: parent.width
            height: Theme.dp(30)
            size: 17
            lineHeightMode: Text.ProportionalHeight
            lineHeight: 0.72
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.dp(11)
            verticalAlignment: Text.AlignVCenter
            live: !area.echo
            text: area.words.narration || qsTr("The board is set.")
            Accessible.name: `${text} ${area.controller.scene.spokenTrace}`.trim()
        }
        BoardMessage {
            height: area.height - y
            entry: area.controller.entry
            otherwise: area.words.prompt
        }
    }
    Rectangle {
        anchors.fill: parent
        visible: area.controller.over
        radius: Theme.dp(12)
        color: area.controller.won ? Theme.greenTint : Theme.tint
        border.color: area.controller.won ? Theme.green : Theme.line

        Heading {
            id: verdict

            objectName: "verdict"
            x: Theme.dp(18)
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: -Theme.dp(2)
            width: Math.min(implicitWidth, area.width * 0.36)
            size: area.width < Theme.dp(760) ? 17 : 22
            leading: 1.15
            live: !area.echo
            text: area.words.verdict
        }
        Note {
            objectName: "reason"
            anchors.fill: parent
            anchors.margins: Theme.dp(4)
            anchors.leftMargin: verdict.x + verdict.width + Theme.dp(20)
            anchors.rightMargin: area.width - review.x + Theme.dp(10)
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.dp(10)
            color: Theme.ink
            live: !area.echo
            text: area.words.prompt
        }
        PushButton {
            id: review

            objectName: "review"
            x: again.x - width - Theme.dp(8)
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Review")
            onClicked: area.reviewWanted()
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
            onClicked: area.controller.playAgain()
        }
    }
}
