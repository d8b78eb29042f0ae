import QtQuick
import Mancala

Section {
    id: backups

    required property StoreModel storeModel
    property string chosen: ""

    title: qsTr("Backups")
    topPadding: Theme.dp(12)

    Prose {
        width: Math.min(parent.width, Theme.proseWidth)
        size: 16.5
        text: qsTr("A backup holds all your games, scores and streaks, your collection with its notes, reviews and repertoire, and the lessons and puzzles that you have done.")
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(8)

        PushButton {
            objectName: "backUp"
            text: qsTr("Back up…")
            onClicked: target.askToSave(qsTr("Back up"), "mancala-" + Qt.formatDate(new Date(), "yyyy-MM-dd") + ".sqlite")
        }
        PushButton {
            objectName: "restore"
            text: qsTr("Restore a backup…")
            onClicked: source.askToOpen(qsTr("Restore a backup"), qsTr("Backups") + " (*.sqlite)")
        }
    }
    Banner {
        id: news

        objectName: "backupNotice"
        text: ""
    }
    BackupActions {
        id: actions

        storeModel: backups.storeModel
        onEnded: (succeeded, text) => {
            news.good = succeeded;
            news.bad = !succeeded;
            news.text = text;
        }
    }
    FileChooser {
        id: target

        onChosen: path => actions.backUp(path)
    }
    FileChooser {
        id: source

        onChosen: path => {
            backups.chosen = path;
            question.open();
        }
    }
    Question {
        id: question

        title: qsTr("Restore this backup?")
        explanation: qsTr("It replaces all that is here now. A copy of that is kept first, in the data folder.")
        acceptText: qsTr("Restore")
        onAccepted: actions.restore(backups.chosen)
    }
}
