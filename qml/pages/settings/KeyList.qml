import QtQuick
import Mancala

Column {
    objectName: "keys"

    component Key: TableRow {
        shares: [0.34, 0.66]
        gap: Theme.dp(6)
    }

    Eyebrow {
        bottomPadding: Theme.dp(8)
        color: Theme.muted
        text: qsTr("Keyboard shortcuts")
        Accessible.role: Accessible.Heading
    }
    Key {
        cells: [qsTr("Tab, Shift+Tab"), qsTr("Go to the next or the previous control")]
    }
    Key {
        cells: [qsTr("Arrows"), qsTr("Move over the pits, or between a paragraph’s links")]
    }
    Key {
        cells: [qsTr("Enter, Space"), qsTr("Play the pit, or skip the sowing")]
    }
    Key {
        cells: [qsTr("A pit’s letter or number"), qsTr("Play it at once")]
    }
    Key {
        cells: [qsTr("Esc"), qsTr("Take back a half-made move, or close a dialog")]
    }
    Key {
        cells: ["Ctrl+N", qsTr("New game")]
    }
    Key {
        cells: ["Ctrl+Z, Ctrl+Y", qsTr("Undo and redo")]
    }
    Key {
        cells: ["Ctrl+H", qsTr("Hint")]
    }
    Key {
        cells: ["Ctrl+T", qsTr("Have a screen reader say the clocks")]
    }
    Key {
        cells: ["F11", qsTr("Give the board the whole window")]
    }
    Key {
        cells: ["Ctrl+←, Ctrl+→", qsTr("Step through a game on the analysis board")]
    }
    Key {
        visible: !Kiosk.active
        cells: ["Ctrl+O, Ctrl+S", qsTr("Open and save games")]
    }
    Key {
        visible: !Kiosk.active
        cells: ["Ctrl+C, Ctrl+V", qsTr("Copy the game, and paste a game or a position")]
    }
    Key {
        cells: ["Ctrl+F", qsTr("Search")]
    }
    Key {
        cells: ["Alt+←, Alt+→", qsTr("Back and forward")]
    }
    Key {
        cells: ["Ctrl++, Ctrl+−", qsTr("Larger and smaller text")]
    }
    Key {
        cells: ["Ctrl+M", qsTr("Sound on or off")]
    }
    Key {
        cells: ["F1", qsTr("This list")]
    }
    Key {
        visible: !Kiosk.active
        cells: ["Ctrl+Q", qsTr("Quit")]
    }
}
