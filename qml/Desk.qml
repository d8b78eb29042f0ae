import QtQuick
import Mancala

// The window's game files: opening, dropping and saving them, and asking before changes are lost.
Item {
    id: desk

    required property Navigator navigator
    readonly property alias notebook: book

    function whenSaved(action: var) {
        if (!book.unsaved || Kiosk.active)
            action();
        else
            Sheets.ask(desk, qsTr("Discard your analysis?"), qsTr("The analysis board has moves or notes that are not saved in a file."), qsTr("Discard"), action);
    }

    // Gives the analysis board something new, and goes there.
    function bring(action: var) {
        whenSaved(() => {
            action();
            navigator.go("study", navigator.page === "study" ? navigator.places[navigator.index].game : "", "analysis");
        });
    }

    function open() {
        opener.askToOpen(qsTr("Open games"), qsTr("Game files") + " (*.ogn *.txt)");
    }

    function save() {
        if (book.fileName.toLowerCase().endsWith(".ogn"))
            book.save(book.path);
        else
            saveAs();
    }

    function saveAs() {
        saver.askToSave(qsTr("Save games"), book.suggestedName);
    }

    Notebook {
        id: book
    }
    Connections {
        target: Language

        function onChanged() {
            book.dismissNotice();
        }
    }
    FileChooser {
        id: opener

        onChosen: path => desk.bring(() => book.open(path))
    }
    FileChooser {
        id: saver

        onChosen: path => book.save(path)
    }
    Shortcut {
        sequences: ["Ctrl+O"]
        enabled: !Kiosk.active
        onActivated: desk.open()
    }
    DropArea {
        id: drops

        anchors.fill: parent
        enabled: !Kiosk.active
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => {
            const url = drop.urls[0];
            desk.bring(() => book.openUrl(url));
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
