pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// What has been proved of the game, from its start.
Section {
    id: section

    required property string board
    required property Navigator navigator
    required property FileActions fileActions
    readonly property string language: Qt.uiLanguage

    objectName: "whoWins"
    title: qsTr("Who wins?")
    visible: censusModel.rows.count > 0
    onBoardChanged: censusModel.showBoard(board)
    onLanguageChanged: censusModel.showBoard(board)

    CensusModel {
        id: censusModel
    }
    Repeater {
        model: censusModel.rows

        Column {
            id: result

            required property bool proved
            required property string verdict
            required property string account
            required property list<string> line
            required property string command

            width: section.width
            spacing: Theme.dp(12)

            Prose {
                objectName: "provedResult"
                width: parent.width
                text: qsTr("%1. %2").arg(result.verdict).arg(result.account)
            }
            Note {
                width: parent.width
                visible: result.proved && !Kiosk.active
                text: qsTr("This command checks it: %1").arg(result.command)
            }
            ProofActions {
                visible: result.proved
                census: censusModel
                fileActions: section.fileActions
                board: section.board
                line: result.line
                command: result.command
            }
        }
    }
    Link {
        objectName: "allResults"
        text: qsTr("Every game that has been proved")
        onClicked: section.navigator.go("census", "", "")
    }
}
