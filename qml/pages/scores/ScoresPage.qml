pragma ComponentBehavior: Bound
import QtQuick
import Mancala

ScrollPage {
    id: page

    required property Ledger ledger
    required property Navigator navigator

    topMargin: Theme.dp(24)
    spacing: Theme.dp(28)
    settled: ledger.current
    Component.onCompleted: ledger.refresh()

    RecentGames {
        id: recent

        ledger: page.ledger
    }
    PageTitle {
        eyebrow: qsTr("Kept on this computer")
        title: qsTr("Your scores")
        lead: qsTr("A streak counts wins since your last defeat. Best scores come from unassisted games.")
    }
    Card {
        objectName: "noScores"
        width: parent.width
        visible: recent.boards.count === 0 && page.ledger.current
        padding: Theme.dp(28)

        Heading {
            text: qsTr("Nothing here yet")
        }
        Prose {
            width: Math.min(parent.width, Theme.proseWidth)
            text: qsTr("Each board that you play gets a card here, with your streak and your best score against every opponent.")
        }
        Link {
            text: qsTr("Choose a game")
            onClicked: page.navigator.go("games", "", "")
        }
    }
    Column {
        spacing: Theme.dp(14)

        Repeater {
            model: recent.boards

            BoardRecord {
                width: page.columnWidth
                ledger: page.ledger
                wide: page.wide
                onOpened: page.navigator.go("games", game, "")
            }
        }
    }
    Section {
        title: qsTr("Finished games")
        visible: recent.total > 0

        Card {
            id: table

            readonly property var shares: [0.13, 0.24, 0.22, 0.11, 0.12, 0.18]

            width: parent.width
            spacing: 0

            TableRow {
                heading: true
                shares: table.shares
                cells: [qsTr("Date"), qsTr("Board"), qsTr("Against"), qsTr("Result"), qsTr("Score"), qsTr("Notes")]
            }
            Repeater {
                objectName: "finishedGames"
                model: recent.games

                TableRow {
                    required property string date
                    required property string board
                    required property string opponent
                    required property string verdict
                    required property bool won
                    required property string score
                    required property string notes

                    shares: table.shares
                    cells: [date, board, opponent, verdict, score, notes]
                    stressed: won ? 3 : -1
                }
            }
        }
        Note {
            visible: recent.total > recent.games.count
            text: qsTr("The latest %1 of %2. All are kept.").arg(recent.games.count).arg(recent.total)
        }
        Link {
            text: qsTr("Find, review and export your games")
            onClicked: page.navigator.go("study", "", "games")
        }
    }
}
