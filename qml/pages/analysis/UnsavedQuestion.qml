import QtQuick
import Mancala

// Asks what to do with the analysis board's changes, before they would be lost.
Sheet {
    idealWidth: Theme.dp(500)
    title: qsTr("Save your analysis?")
    acceptText: qsTr("Save")
    otherText: qsTr("Discard")

    Prose {
        width: parent.width
        size: 17
        text: qsTr("The analysis board has moves or notes that are not saved.")
    }
}
