import QtQuick
import Mancala

// The window's game files: opening, dropping and saving them, and asking before changes are lost.
Item {
    id: fileActions

    required property Navigator navigator
    required property Players players
    required property StoreModel storeModel
    readonly property alias collection: collectionModel
    readonly property alias importer: collectionImporter
    readonly property alias finder: collectionFinder
    readonly property alias keeper: collectionKeeper
    readonly property alias documentModel: documents
    readonly property alias loader: documentLoader
    readonly property alias saver: documentSaver
    // What the saving that is under way was asked for, such as quitting.
    property var afterSaving: null

    function whenSaved(action: var) {
        if (documents.tasks.saving) {
            afterSaving = action;
        } else if (!documents.unsaved || Kiosk.active) {
            action();
        } else {
            const question = Sheets.open("pages/analysis/UnsavedQuestion.qml", fileActions, {}) as Sheet;
            question.accepted.connect(() => saveThen(action));
            question.otherChosen.connect(action);
        }
    }

    function showAnalysis() {
        navigator.go("study", navigator.page === "study" ? navigator.place.game : "", "analysis");
    }

    // Gives the analysis board something new, and goes there.
    function bring(action: var) {
        whenSaved(() => {
            action();
            showAnalysis();
        });
    }

    function open() {
        openChooser.askToOpen(qsTr("Open games"), qsTr("Game files") + " (*.ogn *.pgn *.txt)");
    }

    function save() {
        saveThen(null);
    }

    function saveThen(action: var) {
        afterSaving = action;
        if (documents.collected)
            collectionKeeper.save();
        else if (documents.fileName.toLowerCase().endsWith(".ogn"))
            documentSaver.save(documents.path);
        else
            saveChooser.askToSave(qsTr("Save games"), documentSaver.suggestedName);
    }

    function saveAs() {
        afterSaving = null;
        saveChooser.askToSave(qsTr("Save games"), documentSaver.suggestedName);
    }

    function askForBoard() {
        askForReading(documents.choices, documents.asksFirstPit, qsTr("Open"), index => documents.choose(index));
    }

    function askForReading(labels: var, firstPit: bool, acceptText: string, action: var) {
        Sheets.open("controls/ChoiceSheet.qml", fileActions, {
            title: firstPit ? qsTr("How are the pits numbered?") : qsTr("Which game is this?"),
            explanation: firstPit ? qsTr("The moves are numbers, and can be played whether each player’s first pit is 0 or 1.") : qsTr("Its moves name no board, and can be played on any of these."),
            acceptText,
            labels,
            action
        });
    }

    function goOnAfterSaving(saved: bool) {
        const action = afterSaving;
        afterSaving = null;
        if (saved && action)
            whenSaved(action);
        else if (!saved)
            showAnalysis();
    }

    function askForEncoding() {
        whenSaved(() => Sheets.open("controls/ChoiceSheet.qml", fileActions, {
            title: qsTr("Which of these looks right?"),
            explanation: qsTr("Here is a piece of the file, as it reads in each encoding."),
            acceptText: qsTr("Reopen"),
            labels: documentLoader.excerpts(),
            details: documentLoader.encodings(),
            action: index => documentLoader.reopenAs(index)
        }));
    }

    DocumentModel {
        id: documents

        household: fileActions.players

        onChoiceNeeded: fileActions.askForBoard()
        onFetched: fileActions.showAnalysis()
    }
    DocumentLoader {
        id: documentLoader

        documentModel: documents
    }
    DocumentSaver {
        id: documentSaver

        documentModel: documents
        onEnded: saved => fileActions.goOnAfterSaving(saved)
    }
    CollectionImporter {
        id: collectionImporter

        collection: collectionModel
        onChoiceNeeded: (labels, asksFirstPit) => fileActions.askForReading(labels, asksFirstPit, qsTr("Import"), index => collectionImporter.choose(index))
    }
    CollectionFinder {
        id: collectionFinder

        collection: collectionModel
        documentModel: documents
    }
    CollectionKeeper {
        id: collectionKeeper

        collection: collectionModel
        documentModel: documents
        onEnded: saved => fileActions.goOnAfterSaving(saved)
    }
    // After the importer, which has to be stopped before this waits for it.
    CollectionModel {
        id: collectionModel

        storeModel: fileActions.storeModel
        household: fileActions.players
    }
    Connections {
        target: Language

        function onChanged() {
            documents.retranslate();
        }
    }
    FileChooser {
        id: openChooser

        onChosen: path => fileActions.bring(() => documentLoader.open(path))
    }
    FileChooser {
        id: saveChooser

        onChosen: path => documentSaver.save(path)
    }
    Shortcut {
        sequences: ["Ctrl+O"]
        enabled: !Kiosk.active
        onActivated: fileActions.open()
    }
    DropArea {
        id: drops

        anchors.fill: parent
        enabled: !Kiosk.active
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => {
            const url = drop.urls[0];
            fileActions.bring(() => documentLoader.openUrl(url));
        }
    }
    Rectangle {
        anchors.fill: parent
        visible: drops.containsDrag
        color: Theme.veil

        Heading {
            anchors.centerIn: parent
            padding: Theme.dp(24)
            text: qsTr("Drop a game file to open it")

            Rectangle {
                z: -1
                anchors.fill: parent
                radius: Theme.dp(14)
                color: Theme.paper
            }
        }
    }
}
