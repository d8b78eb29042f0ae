import QtQuick
import Mancala

Rectangle {
    radius: Theme.radius
    color: "transparent"
    border.color: Theme.accent
    border.width: Theme.dp(2)
}
