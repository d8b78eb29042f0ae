import QtQuick
import Mancala

// Asks before something that cannot be taken back.
Sheet {
    id: question

    required property string explanation

    idealWidth: Theme.dp(470)
    cautious: true

    Prose {
        width: parent.width
        size: 17
        text: question.explanation
    }
}
