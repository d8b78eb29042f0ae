import QtQuick
import QtQuick.Templates as T
import Mancala

T.TextField {
    id: field

    property bool faulty: false
    // Shown while it is empty.
    property string hint: ""

    implicitWidth: Math.ceil(prompt.implicitWidth) + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    leftPadding: Theme.dp(12)
    rightPadding: Theme.dp(12)
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.paper
    selectByMouse: true
    font.family: Theme.sans
    font.pixelSize: Theme.dp(13)
    background: Rectangle {
        radius: Theme.radius
        color: Theme.card
        border.color: field.activeFocus || field.faulty ? Theme.accent : Theme.edge
        border.width: field.activeFocus ? Theme.dp(2) : 1
    }

    Note {
        id: prompt

        x: field.leftPadding
        width: field.width - x - field.rightPadding
        anchors.verticalCenter: parent.verticalCenter
        visible: field.text === "" && field.preeditText === ""
        lineHeight: 1
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        text: field.hint
        Accessible.ignored: true
    }
}
