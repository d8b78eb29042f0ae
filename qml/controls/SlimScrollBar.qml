import QtQuick
import QtQuick.Templates as T
import Mancala

T.ScrollBar {
    id: bar

    implicitWidth: Theme.dp(11)
    padding: Theme.dp(3)
    minimumSize: 0.06
    hoverEnabled: true
    visible: size < 1
    contentItem: Rectangle {
        radius: width / 2
        color: Theme.muted
        opacity: bar.hovered || bar.pressed ? 1 : 0.75
    }
}
