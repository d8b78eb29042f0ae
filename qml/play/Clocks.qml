pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Both clocks of a timed game. The one that is running is dark, and has a mark as well.
Row {
    id: clocks

    required property PlayClock clock

    component Face: Rectangle {
        id: face

        required property clockFace shown
        readonly property string text: shown.time
        readonly property color ink: shown.running ? Theme.paper : shown.low ? Theme.accent : Theme.ink

        width: Theme.dp(104)
        height: Theme.dp(58)
        radius: Theme.dp(10)
        color: !shown.running ? Theme.card : shown.low ? Theme.accent : Theme.ink
        border.color: shown.running ? color : Theme.line
        Accessible.role: Accessible.Clock
        Accessible.name: shown.spoken
        Accessible.description: shown.control

        Label {
            x: Theme.dp(6)
            y: Theme.dp(6)
            width: face.width - 2 * x
            size: 11
            color: face.shown.running ? Theme.paper : Theme.muted
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            font.weight: Font.DemiBold
            text: (face.shown.running ? "• " : "") + face.shown.owner
            Accessible.ignored: true
        }
        Label {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.dp(21)
            size: 24
            color: face.ink
            font.weight: Font.DemiBold
            text: face.shown.time
            Accessible.ignored: true
        }
    }

    spacing: Theme.dp(6)

    SmallButton {
        objectName: "resumeClock"
        anchors.verticalCenter: parent.verticalCenter
        visible: clocks.clock.waiting
        focusPolicy: Qt.TabFocus
        primary: true
        text: qsTr("Start the clock")
        onClicked: clocks.clock.resume()
    }
    Face {
        objectName: "farClock"
        shown: clocks.clock.farFace
    }
    Face {
        objectName: "nearClock"
        shown: clocks.clock.nearFace
    }
}
