pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Sound pruning beside a list cut short, measured on the position above.
Section {
    id: section

    required property Comparison comparison

    title: qsTr("Pruning is not cutting short")

    ShortcutContrast {
        id: contrast

        comparison: section.comparison
    }
    Explained {
        headline: qsTr("Two ways to look at less, and only one is safe.")
        method: qsTr("Alpha-beta skips a move's remaining replies only once it has proof: one reply has already made the move no better than another. Whatever it skips could not have changed its choice, so it always finds the score that minimax finds.")
        blindSpot: qsTr("Five replies skips by place in a list, with no proof at all. Real programs take this shortcut for speed, and it is here to show the cost: when your best answer stands sixth or later, it walks straight into it.")

        Eyebrow {
            text: qsTr("On the position above, two moves deep")
            color: Theme.muted
        }
        Repeater {
            model: contrast.searches

            Column {
                id: search

                required property string name
                required property string work
                required property real share
                required property string finding
                required property bool mistaken

                width: parent.width
                spacing: Theme.dp(6)

                Label {
                    width: parent.width
                    font.weight: Font.DemiBold
                    text: search.name

                    Note {
                        anchors.right: parent.right
                        text: search.work
                    }
                }
                Meter {
                    share: search.share
                    tone: search.mistaken ? Theme.accent : Theme.green
                }
                Note {
                    width: parent.width
                    text: search.finding
                    color: search.mistaken ? Theme.accent : Theme.muted
                }
            }
        }
    }
}
