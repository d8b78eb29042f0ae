pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// What the machine considered on its latest turn, and the moves so far.
Rectangle {
    id: panel

    required property PlayController controller
    required property PlayQuestions questions
    required property bool showThinking
    required property bool sideBySide

    readonly property int inset: Theme.dp(18)
    readonly property bool split: sideBySide && showThinking
    readonly property real columnWidth: split ? width / 2 - 2 * inset : width - 2 * inset

    radius: Theme.dp(12)
    color: Theme.card
    border.color: Theme.line

    Column {
        id: thinking

        objectName: "thinking"
        x: panel.inset
        y: Theme.dp(12)
        width: panel.columnWidth
        visible: panel.showThinking
        spacing: Theme.dp(3)

        Heading {
            size: 17
            text: qsTr("What it considered")
        }
        Note {
            width: parent.width
            visible: panel.controller.searchReport.move === "" && panel.controller.searchReport.progressText === ""
            text: qsTr("When the machine next moves, every move that it weighed appears here with its score.")
        }
        ThinkingPanel {
            width: parent.width
            searchReport: panel.controller.searchReport
            room: panel.height - Theme.dp(panel.split ? 52 : 150) - (panel.split ? 0 : status.height)
        }
    }
    Rule {
        x: panel.inset
        y: moves.y - Theme.dp(6)
        width: panel.columnWidth
        visible: panel.showThinking && !panel.split
    }
    MoveList {
        id: moves

        x: panel.width - panel.inset - width
        y: panel.showThinking && !panel.split ? thinking.y + thinking.height + Theme.dp(16) : thinking.y + (panel.sideBySide ? status.height : 0)
        width: panel.columnWidth
        height: panel.height - y - Theme.dp(10) - (panel.sideBySide ? 0 : status.height)
        moves: panel.controller.moves
        standing: panel.controller.caption.standing
    }
    Column {
        id: status

        x: moves.x
        // Below the board it comes first, so that the two can be seen together.
        y: panel.sideBySide ? Theme.dp(8) : panel.height - height - Theme.dp(6)
        width: panel.columnWidth

        TrueValuesBox {
            id: values

            // Each game has to be marked as assisted anew.
            readonly property bool barred: panel.controller.helpCosts

            width: parent.width
            board: panel.controller.board
            position: panel.controller.entry.open ? panel.controller.position : ""
            onBarredChanged: on = on && !barred
            onToggled: {
                if (on) {
                    on = false;
                    return;
                }
                panel.questions.withHelp(qsTr("Show the values"), () => {
                    panel.controller.markAssisted();
                    values.on = true;
                });
            }
            onChosen: move => panel.controller.entry.type(move)
        }
        OnDemand {
            wanted: !panel.sideBySide

            MasterStatus {
                width: status.width
            }
        }
    }
}
