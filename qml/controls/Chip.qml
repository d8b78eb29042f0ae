import QtQuick
import Mancala

// One of a row of alternatives. Its owner decides whether it is selected.
PushButton {
    property bool selected: false

    implicitHeight: Theme.target(34)
    ringRadius: height / 2
    primary: selected
    role: Accessible.RadioButton
    ticked: selected
}
