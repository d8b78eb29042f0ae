import QtQuick
import Mancala

// The Club page as its views know it.
ScrollPage {
    required property string game
    // A view and, after a space, any answers about a game; or "position" for the analysis board's.
    required property string position
    required property StoreModel storeModel
    required property Preferences preferences
    required property Navigator navigator
    required property FileActions fileActions
    required property HouseRules houseRules
    readonly property string answers: position.split(" ").slice(1).join(" ")
    // The height within which a view's board and its buttons must fit.
    property real room
    // A view is waiting for what it is to show.
    property bool preparing: false
}
