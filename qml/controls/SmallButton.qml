import QtQuick
import Mancala

PushButton {
    implicitHeight: Theme.target(32)
    horizontalPadding: Theme.dp(11)
}
