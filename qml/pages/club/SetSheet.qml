pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Puts one game, or all that were found, in a named set, or takes them out of it.
Sheet {
    id: sheet

    required property CollectionFinder finder
    // Of the page, or -1 for all.
    required property int row
    property string name: finder.shelf.startsWith("set:") ? finder.shelf.slice(4) : ""

    title: row < 0 ? qsTr("A set for %Ln game(s)", "", finder.total) : qsTr("A set for this game")
    acceptText: qsTr("Put in")
    otherText: Array.from(finder.sets).includes(name.trim()) ? qsTr("Take out") : ""
    acceptable: name.trim() !== ""
    firstFocus: typed.field
    onAccepted: finder.setMembership(row, name, true)
    onOtherChosen: finder.setMembership(row, name, false)

    LabelledField {
        id: typed

        objectName: "setName"
        width: parent.width
        label: qsTr("The name of a set, new or old")
        value: sheet.name
        field.maximumLength: 255
        field.onAccepted: {
            if (sheet.acceptable) {
                sheet.close();
                sheet.accepted();
            }
        }
        onEdited: text => sheet.name = text
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(6)

        Repeater {
            model: Array.from(sheet.finder.sets).slice(0, 24)

            Chip {
                required property string modelData

                objectName: "set " + modelData
                width: Math.min(implicitWidth, sheet.availableWidth)
                text: modelData
                selected: sheet.name.trim() === modelData
                onClicked: sheet.name = modelData
            }
        }
    }
}
