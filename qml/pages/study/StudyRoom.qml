import QtQuick
import Mancala

// The Study page as its views know it.
ScrollPage {
    required property string game
    required property Ledger ledger
    required property Preferences preferences
    required property Navigator navigator
    required property Desk desk
    // The height within which a view's board and its buttons must fit.
    property real room

    function analyse(board: string, position: string) {
        desk.bring(() => desk.notebook.begin(board, position));
    }
}
