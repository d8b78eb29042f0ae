import QtQuick
import Mancala

// A real position with its move marked, and a button that sows it.
Card {
    id: diagram

    required property string game
    required property string position
    required property string move
    required property string caption
    required property ScrollPage viewport

    readonly property alias approached: approach.near

    padding: Theme.dp(16)
    spacing: Theme.dp(6)

    Item {
        width: parent.width
        height: Math.min(Theme.dp(330), width * boardDisplay.scene.aspect * 0.9)

        Approach {
            id: approach

            viewport: diagram.viewport
        }
        // What OnDemand makes would outlive the diagram, and so its scene.
        Loader {
            anchors.fill: parent
            active: diagram.approached
            Component.onCompleted: setSource("../../board/BoardView.qml", { objectName: "diagramBoard", scene: boardDisplay.scene, markFullLaps: true })
        }
    }
    Row {
        spacing: Theme.dp(16)

        LinkedProse {
            width: diagram.width - 2 * diagram.padding - actions.width - parent.spacing
            size: 15.5
            leading: 1.45
            text: diagram.caption
        }
        Column {
            id: actions

            spacing: Theme.dp(6)

            SmallButton {
                objectName: "playDiagram"
                width: Math.max(implicitWidth, Theme.dp(128))
                visible: diagram.move !== ""
                text: boardDisplay.played ? qsTr("Put back") : qsTr("Show the move")
                onClicked: boardDisplay.toggle()
            }
            PlayFromButton {
                width: Math.max(implicitWidth, Theme.dp(128))
                page: diagram.viewport
                board: diagram.game
                position: diagram.position
            }
        }
    }
    // Last, so that it outlives the items that show it.
    BoardDisplay {
        id: boardDisplay

        game: diagram.game
        position: diagram.position
        move: diagram.move
        scene.pace: Theme.still ? 0 : 200
    }
}
