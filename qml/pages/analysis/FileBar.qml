import QtQuick
import Mancala

// What comes onto the analysis board and goes from it, and any news of that.
Column {
    id: bar

    required property FileActions fileActions
    required property AnalysisBoard analysis
    required property string board
    readonly property DocumentModel documentModel: fileActions.documentModel
    readonly property GameFileTasks tasks: documentModel.tasks
    readonly property bool hasGame: documentModel.board !== ""

    signal editWanted

    function paste() {
        fileActions.whenSaved(() => fileActions.loader.paste());
    }

    width: parent.width
    spacing: Theme.dp(8)

    Flow {
        width: parent.width
        spacing: Theme.dp(6)

        SmallButton {
            objectName: "new"
            text: qsTr("New")
            onClicked: bar.fileActions.whenSaved(() => bar.documentModel.begin(bar.board, ""))
        }
        SmallButton {
            objectName: "editPosition"
            text: qsTr("Set up a position")
            onClicked: bar.editWanted()
        }
        SmallButton {
            objectName: "open"
            visible: !Kiosk.active
            text: qsTr("Open…")
            onClicked: bar.fileActions.open()
        }
        SmallButton {
            objectName: "save"
            visible: !Kiosk.active
            enabled: bar.documentModel.count > 0
            text: qsTr("Save")
            onClicked: bar.fileActions.save()
        }
        SmallButton {
            objectName: "saveAs"
            visible: !Kiosk.active && (bar.documentModel.path !== "" || bar.documentModel.collected)
            text: qsTr("Save as…")
            onClicked: bar.fileActions.saveAs()
        }
        SmallButton {
            objectName: "collect"
            visible: !Kiosk.active && bar.hasGame && !bar.documentModel.collected
            text: qsTr("Add to collection")
            onClicked: bar.fileActions.keeper.save()
        }
        SmallButton {
            objectName: "keepRules"
            visible: !Kiosk.active && bar.hasGame && !CatalogueInfo.hasBoard(bar.board.split(":")[0])
            text: qsTr("Keep its rules…")
            onClicked: bar.fileActions.navigator.go("house-rules", bar.board, "")
        }
        SmallButton {
            objectName: "reopenAs"
            visible: bar.fileActions.loader.canReopen
            text: qsTr("Reopen as…")
            onClicked: bar.fileActions.askForEncoding()
        }
        SmallButton {
            objectName: "chooseReading"
            visible: bar.documentModel.choices.length > 0
            primary: true
            text: qsTr("Choose the board…")
            onClicked: bar.fileActions.askForBoard()
        }
        CopyButton {
            objectName: "copyPosition"
            enabled: bar.hasGame
            caption: qsTr("Copy position")
            onClicked: bar.analysis.copyPosition()
        }
        CopyButton {
            objectName: "copyGame"
            enabled: bar.hasGame
            caption: qsTr("Copy game")
            onClicked: bar.fileActions.saver.copyGame()
        }
        SmallButton {
            objectName: "paste"
            visible: !Kiosk.active
            text: qsTr("Paste")
            onClicked: bar.paste()
        }
        Label {
            objectName: "players"
            width: Math.min(implicitWidth, Theme.dp(260))
            height: Theme.target(32)
            leftPadding: Theme.dp(8)
            visible: text !== ""
            verticalAlignment: Text.AlignVCenter
            wrapMode: Text.NoWrap
            elide: Text.ElideMiddle
            font.weight: Font.DemiBold
            text: bar.documentModel.players
        }
        Note {
            objectName: "fileName"
            width: Math.min(implicitWidth, bar.width)
            height: Theme.target(32)
            leftPadding: Theme.dp(8)
            visible: !Kiosk.active && text !== ""
            verticalAlignment: Text.AlignVCenter
            wrapMode: Text.NoWrap
            elide: Text.ElideMiddle
            text: {
                if (bar.documentModel.collected)
                    return bar.documentModel.unsaved ? qsTr("In your collection, with changes") : qsTr("In your collection");
                if (!bar.documentModel.unsaved)
                    return bar.documentModel.fileName;
                return bar.documentModel.path === "" ? qsTr("Not saved") : qsTr("%1, with changes").arg(bar.documentModel.fileName);
            }
        }
    }
    Row {
        // Most saving is over too soon to show.
        visible: bar.tasks.loading || (bar.tasks.saving && bar.tasks.progress > 0)
        spacing: Theme.dp(12)

        Label {
            objectName: "loading"
            anchors.verticalCenter: parent.verticalCenter
            text: (bar.tasks.loading ? qsTr("Reading the file: %1%") : qsTr("Saving the file: %1%")).arg(Math.round(100 * bar.tasks.progress))
        }
        Meter {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.dp(260)
            share: bar.tasks.progress
        }
        SmallButton {
            objectName: "stopLoading"
            text: qsTr("Stop")
            onClicked: bar.tasks.stop()
        }
    }
    Banner {
        objectName: "fileNotice"
        good: !bar.documentModel.troubled
        bad: bar.documentModel.troubled
        rightInset: dismiss.width
        text: bar.documentModel.notice

        GlyphButton {
            id: dismiss

            anchors.right: parent.right
            anchors.rightMargin: Theme.dp(4)
            anchors.verticalCenter: parent.verticalCenter
            text: "×"
            meaning: qsTr("Dismiss")
            onClicked: bar.documentModel.dismissNotice()
        }
    }
    Shortcut {
        sequences: ["Ctrl+S"]
        enabled: bar.visible && !Kiosk.active && bar.documentModel.count > 0
        onActivated: bar.fileActions.save()
    }
    Shortcut {
        sequences: ["Ctrl+C"]
        enabled: bar.visible && !Kiosk.active
        onActivated: bar.fileActions.saver.copyGame()
    }
    Shortcut {
        sequences: ["Ctrl+V"]
        enabled: bar.visible && !Kiosk.active
        onActivated: bar.paste()
    }
}
