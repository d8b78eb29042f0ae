import QtQuick
import Mancala

// The board, what is said about it, its buttons and the side panel.
Item {
    id: area

    required property Table table
    required property Preferences preferences
    required property TableQuestions questions
    required property bool wide
    // The height within which the board and its buttons must fit.
    required property real room

    signal reviewWanted

    height: wide ? play.height : panel.y + panel.height

    Column {
        id: play

        width: area.wide ? area.width - panel.width - Theme.dp(28) : area.width
        spacing: Theme.dp(8)

        BoardView {
            objectName: "board"
            width: parent.width
            height: Math.min(implicitHeight, Math.max(Theme.dp(170), area.room - caption.height - buttons.height - 2 * play.spacing))
            focus: true
            scene: area.table.scene
            entry: area.table.entry
            markThreats: area.preferences.markThreats
            markKroo: area.preferences.markKroo
        }
        TableCaption {
            id: caption

            width: parent.width
            table: area.table
            onReviewWanted: area.reviewWanted()
        }
        TableButtons {
            id: buttons

            width: parent.width
            table: area.table
            preferences: area.preferences
            questions: area.questions
        }
    }
    SidePanel {
        id: panel

        x: area.width - width
        y: area.wide ? Theme.dp(8) : play.height + Theme.dp(20)
        width: area.wide ? Theme.dp(310) : area.width
        height: area.wide ? play.height - y : Theme.dp(320)
        sideBySide: !area.wide
        table: area.table
        showThinking: area.preferences.showThinking && area.table.mode !== Table.TwoPeople
    }
}
