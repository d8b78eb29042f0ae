import QtQuick
import Mancala

// A titled way to somewhere else, as tall as its row needs.
Pressable {
    id: door

    required property string lead
    property string eyebrow: ""
    property color ground: Theme.tint

    implicitHeight: words.height + 2 * words.y
    ringRadius: Theme.dp(12)
    role: Accessible.Link
    Accessible.description: lead
    background: Rectangle {
        radius: door.ringRadius
        color: door.ground
        border.color: Theme.accent
        border.width: door.hovered ? 1 : 0
    }

    Column {
        id: words

        x: Theme.dp(16)
        y: Theme.dp(12)
        width: door.width - 2 * x
        spacing: Theme.dp(3)

        Eyebrow {
            visible: text !== ""
            topPadding: Theme.dp(3)
            size: 10
            color: Theme.green
            text: door.eyebrow
        }
        Heading {
            width: parent.width
            size: 18
            leading: 1.4
            text: door.text + "\u00a0→"
            Accessible.ignored: true
        }
        Note {
            width: parent.width
            text: door.lead
            Accessible.ignored: true
        }
    }
}
