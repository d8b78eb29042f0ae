pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Mancala

// The opening book's moves from this position, what the collection's games played, and the latest of those games.
Flickable {
    id: tab

    required property FileActions fileActions
    required property AnalysisBoard analysis
    readonly property alias explorer: opening
    readonly property Item focused: Window.activeFocusItem

    objectName: "explorer"
    clip: true
    contentHeight: column.height
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: SlimScrollBar {}
    onFocusedChanged: {
        const at = focused?.mapToItem(column, 0, 0);
        if (at && column.contains(at))
            contentY = Math.max(0, Math.min(at.y, Math.max(contentY, at.y + focused.height - height)));
    }

    Column {
        id: column

        x: Theme.dp(3)
        width: tab.width - Theme.dp(14)
        topPadding: Theme.dp(3)
        bottomPadding: Theme.dp(3)
        spacing: Theme.dp(4)

        Column {
            objectName: "book"
            width: parent.width
            visible: opening.bookNote !== ""
            bottomPadding: Theme.dp(8)

            Eyebrow {
                bottomPadding: Theme.dp(4)
                color: Theme.muted
                text: qsTr("Opening book")
            }
            Repeater {
                model: opening.book

                ScoredLine {
                    objectName: "book " + move
                    width: column.width
                    onClicked: opening.follow(move)
                }
            }
            Note {
                objectName: "note"
                width: parent.width
                size: 12
                topPadding: Theme.dp(2)
                text: opening.bookNote
            }
        }
        Eyebrow {
            visible: opening.bookNote !== ""
            color: Theme.muted
            text: qsTr("Your collection")
        }
        Toggle {
            objectName: "ownOnly"
            text: qsTr("Only your own games")
            on: opening.ownOnly
            onClicked: opening.ownOnly = !on
        }
        Note {
            objectName: "reached"
            width: parent.width
            live: true
            text: {
                if (opening.total < 0)
                    return qsTr("Reading your collection…");
                return opening.total === 0 ? qsTr("No game of your collection reaches this position.") : qsTr("%Ln game(s) reached this position. Each bar shows wins for the first player, draws, and wins for the second.", "", opening.total);
            }
        }
        Column {
            width: parent.width

            Repeater {
                objectName: "continuations"
                model: opening.moves

                ContinuationLine {
                    width: column.width
                    onClicked: opening.follow(move)
                }
            }
        }
        Flow {
            width: parent.width
            visible: tab.analysis.place > 0
            topPadding: Theme.dp(4)
            spacing: Theme.dp(6)

            Note {
                width: parent.width
                text: opening.news || qsTr("Add the moves up to here to your repertoire:")
                live: opening.news !== ""
            }
            SmallButton {
                objectName: "learnAsSouth"
                text: qsTr("As the first player")
                Accessible.description: qsTr("Add the moves up to here to your repertoire:")
                onClicked: opening.addToRepertoire(false)
            }
            SmallButton {
                objectName: "learnAsNorth"
                text: qsTr("As the second")
                Accessible.description: qsTr("Add the moves up to here to your repertoire:")
                onClicked: opening.addToRepertoire(true)
            }
        }
        Eyebrow {
            visible: opening.total > 0
            topPadding: Theme.dp(10)
            color: Theme.muted
            text: qsTr("The latest games")
        }
        Repeater {
            model: opening.games

            Pressable {
                id: game

                required property int index
                required property string south
                required property string north
                required property string score
                required property string date

                objectName: "game " + index
                width: column.width
                implicitHeight: Theme.target(24)
                text: `${south} – ${north}`
                Accessible.description: `${score}, ${date}`
                onClicked: tab.fileActions.whenSaved(() => opening.open(game.index))

                Label {
                    anchors.verticalCenter: parent.verticalCenter
                    width: facts.x - Theme.dp(8)
                    size: 13
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    font.underline: game.hovered
                    text: game.text
                    Accessible.ignored: true
                }
                Note {
                    id: facts

                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    size: 12
                    text: `${game.score}   ${game.date}`
                    Accessible.ignored: true
                }
            }
        }
        Link {
            objectName: "allGames"
            visible: opening.total >= 0
            text: opening.total > 0 ? qsTr("Find them all in the collection") : qsTr("Import games into your collection")
            onClicked: tab.fileActions.navigator.go("collection", "", opening.total > 0 ? "position" : "")
        }
    }
    OpeningExplorer {
        id: opening

        collection: tab.fileActions.collection
        analysis: tab.analysis
    }
}
