pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A network learns the board from nothing, and each generation is tried against the untrained Master.
Section {
    id: view

    required property string board

    title: qsTr("Untrained against trained")

    LearningCurve {
        id: curve

        board: view.board
    }
    Explained {
        headline: qsTr("Watch a network learn this game.")
        method: qsTr("Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n game(s) against the untrained Master, each side looking at as many positions as the other.", "", curve.gamesEach)
        blindSpot: qsTr("It learns only from positions that its own games reach, and gives no reasons. Where one seed more sends a long turn somewhere quite different, boards that look alike are not alike, and it may learn very little.")

        Eyebrow {
            text: qsTr("Score against the untrained Master")
            color: Theme.muted
        }
        TaskButton {
            name: "teach"
            enabled: curve.possible
            running: curve.running
            startText: curve.generations.count > 0 ? qsTr("Begin again") : qsTr("Start learning")
            news: curve.possible ? curve.finding : qsTr("This game is for one player, so there is no match to play.")
            progress: curve.progress
            showsProgress: false
            onStarted: curve.start()
            onStopped: curve.stop()
        }
        Repeater {
            objectName: "generations"
            model: curve.generations

            Item {
                id: row

                required property string title
                required property string work
                required property string figure
                required property real score
                required property real low

                width: parent.width
                height: name.height + Theme.dp(11)
                Accessible.role: Accessible.StaticText
                Accessible.name: title + ", " + work + ", " + figure

                Note {
                    id: name

                    text: row.title + " · " + row.work
                    Accessible.ignored: true
                }
                Note {
                    anchors.right: parent.right
                    color: Theme.ink
                    font.weight: Font.DemiBold
                    text: row.figure
                    Accessible.ignored: true
                }
                Meter {
                    id: bar

                    anchors.bottom: parent.bottom
                    share: row.score
                    tone: row.low > 0.5 ? Theme.green : Theme.muted
                }
                Rectangle {
                    anchors.centerIn: bar
                    width: Theme.dp(2)
                    height: Theme.dp(12)
                    color: Theme.ink
                }
            }
        }
        Note {
            width: parent.width
            size: 12
            text: qsTr("The mark at 50% is an even match. A green bar is a lead too large to be luck.")
            visible: curve.generations.count > 0
        }
    }
}
