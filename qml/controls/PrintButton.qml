pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Offers a game's handouts, on paper or as PDF. A kiosk has none.
PushButton {
    id: button

    required property string game
    // -1 for the game's page and board.
    property int puzzle: -1

    objectName: "print"
    visible: !Kiosk.active
    onClicked: {
        const sheet = Qt.createComponent("PrintSheet.qml").createObject(button, { game, puzzle }) as Sheet;
        sheet.closed.connect(() => sheet?.destroy?.());
        sheet.open();
    }
}
