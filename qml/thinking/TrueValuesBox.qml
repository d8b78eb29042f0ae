pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// On a solved board, what every move is worth under perfect play.
Column {
    id: box

    required property string board
    // Empty while there is no move to choose.
    required property string position
    property bool on: false
    readonly property bool offered: Roster.isSolved(board)

    signal toggled
    signal chosen(string move)

    objectName: "trueValues"
    visible: offered
    spacing: Theme.dp(3)

    Toggle {
        objectName: "toggle"
        implicitHeight: Theme.target(30)
        focusPolicy: Qt.TabFocus
        text: qsTr("True value of each move")
        on: box.on
        onClicked: box.toggled()
    }
    Row {
        id: cells

        visible: box.on
        height: Theme.target(44)
        width: parent.width
        spacing: Theme.dp(4)

        Repeater {
            model: values.moves

            Pressable {
                id: cell

                required property string move
                required property string value
                required property string meaning
                required property int result
                required property bool best
                readonly property color tone: result > 0 ? Theme.green : result < 0 ? Theme.accent : Theme.ink

                objectName: "value " + move
                width: (cells.width - 5 * cells.spacing) / 6
                height: cells.height
                focusPolicy: Qt.TabFocus
                text: value
                Accessible.name: qsTr("%1: %2").arg(move).arg(meaning || qsTr("being proved"))
                onClicked: box.chosen(move)
                background: Rectangle {
                    radius: Theme.dp(6)
                    color: cell.best ? Theme.greenTint : cell.hovered ? Theme.tint : "transparent"
                    border.color: cell.best ? Theme.green : Theme.line
                }

                Column {
                    anchors.centerIn: parent

                    Note {
                        anchors.horizontalCenter: parent.horizontalCenter
                        size: 12
                        text: cell.best ? cell.move + " ✓" : cell.move
                        Accessible.ignored: true
                    }
                    Label {
                        anchors.horizontalCenter: parent.horizontalCenter
                        color: cell.tone
                        font.weight: Font.DemiBold
                        text: cell.value || "…"
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Note {
        width: parent.width
        visible: box.on
        size: 12
        bottomPadding: Theme.dp(4)
        text: qsTr("The seeds by which each move wins (+) or loses (−), if both sides then play perfectly.")
    }
    TrueValues {
        id: values

        board: box.board
        position: box.on && box.visible ? box.position : ""
    }
}
