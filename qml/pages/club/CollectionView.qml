pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Column {
    id: view

    required property ClubRoom club
    readonly property CollectionFinder found: club.fileActions.finder
    readonly property CollectionImporter importer: club.fileActions.importer
    readonly property bool inBin: found.shelf === "bin"
    readonly property bool isEmpty: found.size === 0 && (found.shelves[found.shelves.length - 1]?.count ?? 0) === 0

    function askForSet(row: int) {
        Sheets.open("pages/club/SetSheet.qml", view, { finder: found, row });
    }

    objectName: "collection"
    width: club.columnWidth
    spacing: Theme.dp(12)
    Component.onCompleted: found.wake(club.position === "position")
    Component.onDestruction: found?.sleep()

    CollectionFilters {
        visible: !view.isEmpty
        finder: view.found
    }
    Banner {
        objectName: "dateFault"
        bad: true
        text: view.found.dateFault
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(6)

        Label {
            objectName: "total"
            height: Theme.target(32)
            rightPadding: Theme.dp(10)
            visible: !view.isEmpty
            verticalAlignment: Text.AlignVCenter
            font.weight: Font.DemiBold
            live: true
            text: view.found.size < 0 ? qsTr("Reading your collection…") : qsTr("%Ln game(s)", "", view.found.total)
        }
        SmallButton {
            objectName: "import"
            visible: !Kiosk.active
            enabled: !view.importer.running
            primary: true
            text: qsTr("Import a file…")
            onClicked: source.askToOpen(qsTr("Import games"), qsTr("Game files") + " (*.ogn *.pgn *.txt)")
        }
        SmallButton {
            objectName: "exportFound"
            visible: !Kiosk.active && view.found.total > 0
            text: qsTr("Export these…")
            onClicked: target.askToSave(qsTr("Export games"), "games.ogn")
        }
        SmallButton {
            objectName: "setFound"
            visible: view.found.total > 0 && !view.inBin
            text: qsTr("Put these in a set…")
            onClicked: view.askForSet(-1)
        }
        SmallButton {
            objectName: "deleteFound"
            visible: view.found.total > 0
            text: view.inBin ? qsTr("Put these back") : qsTr("Delete these")
            onClicked: view.inBin ? view.found.putBack(-1) : view.found.remove(-1)
        }
        SmallButton {
            objectName: "destroyFound"
            visible: view.found.total > 0 && view.inBin
            text: qsTr("Delete these for good…")
            onClicked: Sheets.ask(view, qsTr("Delete %Ln game(s) for good?", "", view.found.total), qsTr("They go with their notes and reviews, and only a backup can bring them back. Your scores are not changed."), qsTr("Delete"), () => view.found.destroyFound())
        }
    }
    ImportBar {
        importer: view.importer
    }
    Banner {
        objectName: "collectionNews"
        rightInset: undo.visible ? undo.width + Theme.dp(8) : 0
        text: view.found.news

        SmallButton {
            id: undo

            objectName: "undoDelete"
            anchors.right: parent.right
            anchors.rightMargin: Theme.dp(4)
            anchors.verticalCenter: parent.verticalCenter
            visible: view.found.canUndo
            text: qsTr("Undo")
            onClicked: view.found.undoRemoval()
        }
    }
    Card {
        width: parent.width
        visible: view.found.total === 0 && view.found.size >= 0

        Prose {
            objectName: "noGames"
            width: Math.min(parent.width, Theme.proseWidth)
            size: 17
            text: view.isEmpty ? qsTr("Each game that you finish comes here, with the files that you import from your club or from a site such as PlayOK. You can then search them, keep notes on them, and see on the analysis board what was played from any position.") : qsTr("No game fits this search.")
        }
    }
    CollectionTable {
        visible: view.found.total > 0
        finder: view.found
        wide: view.club.wide
        onOpened: row => view.club.fileActions.whenSaved(() => view.found.open(row))
        onSetsWanted: row => view.askForSet(row)
    }
    Pager {
        visible: view.found.pages > 1
        page: view.found.page
        pages: view.found.pages
        onTurned: page => view.found.page = page
    }
    Backups {
        visible: !Kiosk.active
        storeModel: view.club.storeModel
    }
    FileChooser {
        id: source

        onChosen: path => view.importer.start(path)
    }
    FileChooser {
        id: target

        onChosen: path => view.found.exportTo(path)
    }
}
