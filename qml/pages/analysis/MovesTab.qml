import QtQuick
import Mancala

// Master's best lines, the tree of moves, and the notes on the move that is shown.
Item {
    id: tab

    required property Preferences preferences
    required property AnalysisBoard analysis
    required property GameReview review

    LinesBox {
        id: lines

        width: parent.width
        preferences: tab.preferences
        analysis: tab.analysis
    }
    Rule {
        y: lines.height + Theme.dp(4)
    }
    MoveTreeList {
        y: lines.height + Theme.dp(10)
        width: parent.width + Theme.dp(12)
        height: notes.y - y - Theme.dp(8)
        analysis: tab.analysis
        review: tab.review
    }
    NotesBox {
        id: notes

        anchors.bottom: parent.bottom
        width: parent.width
        analysis: tab.analysis
    }
}
