import QtQuick
import QtQuick.Templates as T
import Mancala

// What every button shares: hover, a hand cursor, Enter as well as Space, and a focus ring.
T.Button {
    id: control

    property real ringRadius: Theme.radius

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
    FocusRing {
        anchors.fill: parent
        anchors.margins: -Theme.dp(3)
        visible: control.visualFocus
        radius: control.ringRadius + Theme.dp(3)
    }
}
