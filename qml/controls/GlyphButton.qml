import QtQuick
import Mancala

// A square button whose text is one sign, such as an arrow.
PushButton {
    required property string meaning

    implicitWidth: implicitHeight
    implicitHeight: Theme.target(32)
    horizontalPadding: 0
    quiet: true
    Accessible.name: meaning
}
