pragma ComponentBehavior: Bound
import QtQuick
import Mancala

ScrollPage {
    id: page

    required property Navigator navigator
    required property FileActions fileActions
    property bool withUnproved: false

    topMargin: Theme.dp(22)
    spacing: Theme.dp(18)
    onWithUnprovedChanged: censusModel.showAll(withUnproved)
    Component.onCompleted: censusModel.showAll(withUnproved)

    CensusModel {
        id: censusModel
    }
    ReferenceTitle {
        navigator: page.navigator
        title: qsTr("Who wins?")
        lead: qsTr("If neither side ever made a mistake, every game would end the same way. For these games the computer has proved which way that is. In a match of several rounds, the result is that of the first. Each has a line of play to step through, and a command that checks it.")
    }
    Item {
        width: parent.width
        height: others.height

        Label {
            objectName: "tally"
            anchors.verticalCenter: parent.verticalCenter
            font.weight: Font.DemiBold
            text: censusModel.summary
        }
        Chip {
            id: others

            objectName: "withUnproved"
            anchors.right: parent.right
            role: Accessible.CheckBox
            text: qsTr("Show the rest too")
            selected: page.withUnproved
            onClicked: page.withUnproved = !page.withUnproved
        }
    }
    GrowingList {
        name: "results"
        rows: censusModel.rows
        viewport: page

        Item {
            id: row

            required property string game
            required property string board
            required property string name
            required property string rules
            required property bool proved
            required property string verdict
            required property list<string> line
            required property string command

            objectName: "result " + board
            width: page.columnWidth
            height: Math.max(names.height, Theme.dp(34)) + Theme.dp(14)

            Rule {}
            Column {
                id: names

                anchors.verticalCenter: parent.verticalCenter
                width: Math.round(row.width * 0.33)

                Link {
                    text: row.name
                    onClicked: page.navigator.go("games", row.game, "")
                }
                Note {
                    width: parent.width
                    visible: text !== ""
                    text: row.rules
                }
            }
            Label {
                objectName: "verdict"
                x: names.width + Theme.dp(12)
                anchors.verticalCenter: parent.verticalCenter
                width: checks.x - x - Theme.dp(12)
                size: 15
                color: row.proved ? Theme.ink : Theme.muted
                text: row.verdict
            }
            ProofActions {
                id: checks

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                visible: row.proved
                census: censusModel
                fileActions: page.fileActions
                board: row.board
                line: row.line
                command: row.command
            }
        }
    }
}
