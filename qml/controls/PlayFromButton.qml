import QtQuick
import Mancala

// Offers a game against any opponent, from a position in which one could go on.
SmallButton {
    required property ScrollPage page
    required property string board
    required property string position

    objectName: "playFromHere"
    visible: Roster.canPlayFrom(board, position)
    text: qsTr("Play from here")
    onClicked: page.playWanted(board, position)
}
