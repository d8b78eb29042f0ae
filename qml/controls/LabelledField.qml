import QtQuick
import Mancala

// A line of text under its name. Its owner keeps the value.
Column {
    id: labelled

    required property string label
    required property string value
    property alias field: input

    signal edited(text: string)

    spacing: Theme.dp(3)

    Note {
        width: labelled.width
        size: 12
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        text: labelled.label
        Accessible.ignored: true
    }
    TextField {
        id: input

        objectName: "field"
        width: labelled.width
        implicitHeight: Theme.target(32)
        text: labelled.value
        Accessible.name: labelled.label
        onTextEdited: labelled.edited(text)
    }
}
