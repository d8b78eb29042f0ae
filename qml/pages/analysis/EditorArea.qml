pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Sets up a position: by pressing pits, by typing their counts, or as one line of text.
Item {
    id: area

    required property StudyRoom study
    required property string board
    required property string position
    property string rules: board
    property int brush: 1

    signal cancelled

    height: Math.max(main.height, card.y + card.height)
    Component.onCompleted: editor.edit(board, position)

    Column {
        id: main

        width: area.study.wide ? area.width - card.width - Theme.dp(28) : area.width
        spacing: Theme.dp(10)

        BoardView {
            objectName: "board"
            width: parent.width
            height: Math.min(implicitHeight, Math.max(Theme.dp(200), area.study.room - Theme.dp(area.study.wide ? 200 : 160)))
            scene: editor.scene
            editable: true
            onEdited: hollow => editor.addSeeds(hollow, area.brush)
        }
        Flow {
            width: parent.width
            spacing: Theme.dp(6)

            Repeater {
                model: editor.hollows

                LabelledField {
                    id: count

                    required property int slot
                    required property string name

                    objectName: "count " + name
                    width: Theme.dp(name.length > 3 ? 64 : 44)
                    label: name
                    field.leftPadding: 0
                    field.rightPadding: 0
                    field.maximumLength: 4
                    field.horizontalAlignment: TextInput.AlignHCenter
                    field.inputMethodHints: Qt.ImhDigitsOnly
                    onEdited: text => editor.setField(slot, text)
                    Keys.onUpPressed: editor.addSeeds(slot, 1)
                    Keys.onDownPressed: editor.addSeeds(slot, -1)
                }
            }
        }
    }
    Card {
        id: card

        x: area.width - width
        y: area.study.wide ? 0 : main.height + Theme.dp(14)
        width: area.study.wide ? Theme.dp(380) : area.width
        padding: Theme.dp(16)

        Heading {
            size: 20
            text: qsTr("Set up a position")
        }
        Picker {
            objectName: "editorRules"
            width: parent.width
            visible: count > 1
            name: qsTr("Rules")
            options: Array.from(Roster.ruleSetsOf(area.board.split(":")[0]))
            value: area.rules
            onPicked: value => {
                area.rules = value;
                editor.edit(value, "");
            }
        }
        Choices {
            title: qsTr("Pressing a pit")

            Chip {
                objectName: "brush add"
                text: qsTr("Adds a seed")
                selected: area.brush > 0
                onClicked: area.brush = 1
            }
            Chip {
                objectName: "brush remove"
                text: qsTr("Takes one away")
                selected: area.brush < 0
                onClicked: area.brush = -1
            }
        }
        Flow {
            width: parent.width
            spacing: Theme.dp(6)

            SmallButton {
                objectName: "clearPits"
                text: qsTr("Clear")
                onClicked: editor.clearPits()
            }
            SmallButton {
                objectName: "startPosition"
                text: qsTr("The start")
                onClicked: editor.edit(area.rules, "")
            }
            SmallButton {
                objectName: "fillStores"
                visible: editor.hasStores
                text: qsTr("Store the rest")
                onClicked: editor.fillStores()
            }
        }
        Toggle {
            objectName: "northMoves"
            implicitHeight: Theme.target(28)
            text: qsTr("North to move")
            on: editor.northMoves
            onClicked: editor.setNorthMoves(!on)
        }
        Grid {
            id: extras

            width: parent.width
            columns: editor.extras.count > 1 ? 2 : 1
            spacing: Theme.dp(6)

            Repeater {
                model: editor.extras

                LabelledField {
                    required property int slot
                    required property string name

                    objectName: "extra " + slot
                    width: (extras.width + extras.spacing) / extras.columns - extras.spacing
                    label: name
                    onEdited: text => editor.setField(slot, text)
                }
            }
        }
        LabelledField {
            objectName: "positionText"
            width: parent.width
            label: qsTr("Position")
            value: editor.text
            field.maximumLength: 2000
            onEdited: text => editor.setText(text)
        }
        Banner {
            objectName: "flaw"
            bad: true
            text: editor.flaw
        }
        Flow {
            width: parent.width
            spacing: Theme.dp(8)

            PushButton {
                objectName: "usePosition"
                primary: true
                enabled: editor.flaw === ""
                text: qsTr("Analyse")
                onClicked: area.study.analyse(area.rules, editor.text)
            }
            PlayFromButton {
                implicitHeight: Theme.controlHeight
                page: area.study
                board: area.rules
                position: editor.flaw === "" ? editor.text : ""
            }
            PushButton {
                objectName: "leaveEditor"
                text: qsTr("Cancel")
                onClicked: area.cancelled()
            }
        }
    }
    PositionEditor {
        id: editor

        scene.pace: 0
    }
}
