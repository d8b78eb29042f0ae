import QtQuick
import Mancala

// The ways to check a proved result: by stepping through its line, or by running its command.
Row {
    id: actions

    required property CensusModel census
    required property FileActions fileActions
    required property string board
    required property list<string> line
    required property string command

    spacing: Theme.dp(6)

    SmallButton {
        objectName: "stepThrough"
        text: qsTr("Step through")
        onClicked: {
            const documents = actions.fileActions.documentModel;
            const [board, moves] = [actions.board, Array.from(actions.line)];
            actions.fileActions.bring(() => documents.adoptLine(board, moves));
        }
    }
    CopyButton {
        objectName: "copyCommand"
        caption: qsTr("Copy the command")
        onClicked: actions.census.copy(actions.command)
    }
}
