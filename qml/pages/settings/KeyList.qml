pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Column {
    id: list

    readonly property bool notInAKiosk: true

    objectName: "keys"

    Eyebrow {
        bottomPadding: Theme.dp(8)
        color: Theme.muted
        text: qsTr("Keyboard shortcuts")
        Accessible.role: Accessible.Heading
    }
    Repeater {
        model: [
            [qsTr("Tab, Shift+Tab"), qsTr("Go to the next or the previous control")],
            [qsTr("Arrows"), qsTr("Move over the pits, or between a paragraph’s links")],
            [qsTr("Enter, Space"), qsTr("Play the pit, or skip the sowing")],
            [qsTr("A pit’s letter or number"), qsTr("Play it at once")],
            [qsTr("Esc"), qsTr("Take back a half-made move, or close a dialog")],
            ["Ctrl+N", qsTr("New game")],
            ["Ctrl+Z, Ctrl+Y", qsTr("Undo and redo")],
            ["Ctrl+H", qsTr("Hint")],
            ["Ctrl+←, Ctrl+→", qsTr("Step through a game on the analysis board")],
            ["Ctrl+O, Ctrl+S", qsTr("Open and save games"), list.notInAKiosk],
            ["Ctrl+C, Ctrl+V", qsTr("Copy the game, and paste a game or a position"), list.notInAKiosk],
            ["Ctrl+F", qsTr("Search")],
            ["Alt+←, Alt+→", qsTr("Back and forward")],
            ["Ctrl++, Ctrl+−", qsTr("Larger and smaller text")],
            ["Ctrl+M", qsTr("Sound on or off")],
            ["F1", qsTr("This list")],
            ["Ctrl+Q", qsTr("Quit"), list.notInAKiosk]
        ]

        TableRow {
            required property var modelData

            visible: !(Kiosk.active && modelData[2])
            shares: [0.34, 0.66]
            gap: Theme.dp(6)
            cells: [modelData[0], modelData[1]]
        }
    }
}
