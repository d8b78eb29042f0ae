import QtQuick
import Mancala

// A field for words to look for. Its owner keeps the query.
TextField {
    id: field

    required property string query

    signal asked(query: string)

    implicitHeight: Theme.target(34)
    leftPadding: Theme.dp(34)
    rightPadding: Theme.dp(query === "" ? 10 : 32)
    maximumLength: 100
    text: query
    Accessible.name: hint
    Accessible.searchEdit: true
    onTextEdited: asked(text)
    Keys.onEscapePressed: asked("")

    Rectangle {
        x: Theme.dp(13)
        y: field.height / 2 - Theme.dp(7)
        width: Theme.dp(11)
        height: width
        radius: width / 2
        color: "transparent"
        border.color: Theme.muted
        border.width: 1.5 * Theme.scale

        Rectangle {
            x: parent.width * 0.72
            y: parent.height * 0.95
            width: parent.width / 2
            height: parent.border.width
            rotation: 45
            antialiasing: true
            color: Theme.muted
        }
    }
    GlyphButton {
        objectName: "clear"
        x: field.width - width - Theme.dp(4)
        anchors.verticalCenter: parent.verticalCenter
        implicitHeight: Theme.target(26)
        visible: field.query !== ""
        focusPolicy: Qt.NoFocus
        text: "×"
        meaning: qsTr("Clear the search")
        onClicked: field.asked("")
    }
}
