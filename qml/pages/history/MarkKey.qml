import QtQuick
import Mancala

// Says what one kind of mark stands for, and shows or hides that kind.
SmallButton {
    id: key

    required property bool on
    property bool find: false

    leftPadding: Theme.dp(28)
    role: Accessible.CheckBox
    ticked: on

    contentItem: Label {
        size: 12.5
        text: key.text
        color: key.on ? Theme.ink : Theme.muted
        font.strikeout: !key.on
        wrapMode: Text.NoWrap
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }

    MarkSign {
        x: Theme.dp(11)
        anchors.verticalCenter: parent.verticalCenter
        opacity: key.on ? 1 : 0.3
        find: key.find
    }
}
