import QtQuick
import Mancala

// A switch. Its owner decides whether it is on.
Pressable {
    id: control

    property bool on: false

    leftPadding: track.width + Theme.dp(9)
    role: Accessible.CheckBox
    ticked: on
    contentItem: Label {
        text: control.text
        font.weight: Font.Medium
        wrapMode: Text.NoWrap
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    Rectangle {
        id: track

        anchors.verticalCenter: parent.verticalCenter
        width: Theme.dp(36)
        height: Theme.dp(20)
        radius: height / 2
        color: control.on ? Theme.green : Theme.tint
        border.color: control.on ? Theme.green : Theme.muted

        Rectangle {
            x: control.on ? track.width - width - y : y
            y: Theme.dp(3)
            width: height
            height: track.height - 2 * y
            radius: height / 2
            color: control.on ? Theme.paper : Theme.muted
        }
    }
}
