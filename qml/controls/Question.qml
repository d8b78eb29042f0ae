import QtQuick
import Mancala

// Asks before something that cannot be taken back.
Sheet {
    id: question

    required property string explanation
    property var action: null

    idealWidth: Theme.dp(470)
    cautious: true
    Component.onCompleted: {
        if (action)
            accepted.connect(action);
    }

    Prose {
        width: parent.width
        size: 17
        text: question.explanation
    }
}
