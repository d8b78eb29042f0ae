import QtQuick
import Mancala

Pressable {
    id: control

    property string arrow: "→"

    implicitHeight: Theme.target(28)
    ringRadius: Theme.dp(3)
    role: Accessible.Link
    contentItem: Label {
        text: control.text + " " + control.arrow
        color: Theme.accent
        font.weight: Font.DemiBold
        font.underline: control.hovered
        wrapMode: Text.NoWrap
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}
