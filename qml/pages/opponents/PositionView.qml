import QtQuick
import Mancala

// One position, several opponents.
Column {
    id: view

    required property Comparison comparison
    required property list<string> engines

    readonly property bool settled: !answerCards.busy && (comparison.over || comparison.judged)

    width: parent.width
    spacing: Theme.dp(14)

    PositionPicker {
        width: parent.width
        comparison: view.comparison
    }
    AnswerCards {
        id: answerCards

        comparison: view.comparison
        engines: view.engines
    }
    TreeSection {
        topPadding: Theme.dp(28)
        cards: Array.from(answerCards.cards)
    }
    ProofSection {
        topPadding: Theme.dp(28)
        comparison: view.comparison
    }
    Shortcuts {
        topPadding: Theme.dp(28)
        comparison: view.comparison
    }
}
