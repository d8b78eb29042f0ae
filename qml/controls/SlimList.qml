import QtQuick
import QtQuick.Templates as T
import Mancala

ListView {
    clip: true
    interactive: contentHeight > height
    boundsBehavior: Flickable.StopAtBounds
    keyNavigationEnabled: false
    T.ScrollBar.vertical: SlimScrollBar {}
}
