pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The chosen game's nearest neighbours, and the weightiest rules that part it from one of them.
Card {
    id: panel

    required property LikenessModel likeness
    required property Navigator navigator
    readonly property string name: likeness.game === "" ? "" : CatalogueInfo.nameOf(likeness.game)
    readonly property string otherName: likeness.neighbour === "" ? "" : CatalogueInfo.nameOf(likeness.neighbour)

    signal chosen(game: string)
    signal neighbourChosen(game: string)

    padding: Theme.dp(16)
    spacing: Theme.dp(8)

    component Version: Prose {
        required property string owner
        required property string rule

        width: parent.width
        size: 14.5
        leading: 1.38
        text: qsTr("%1: %2").arg(owner).arg(rule || qsTr("No such rule."))
    }

    Item {
        width: parent.width
        height: Math.max(title.height, find.height)

        Heading {
            id: title

            objectName: "chosenGame"
            width: parent.width - find.width - Theme.dp(8)
            size: 21
            live: true
            text: qsTr("Nearest to %1").arg(panel.name)
        }
        SmallButton {
            id: find

            objectName: "findGame"
            anchors.right: parent.right
            text: qsTr("Find…")
            Accessible.name: qsTr("Find a game on the map")
            onClicked: games.open()

            GameChooser {
                id: games

                current: panel.likeness.game
                onChosen: game => panel.chosen(game)
            }
        }
    }
    Column {
        width: parent.width

        Repeater {
            objectName: "neighbours"
            model: panel.likeness.neighbours

            Pressable {
                id: row

                required property int index
                required property string game
                required property string name
                required property int percent
                readonly property bool current: game === panel.likeness.neighbour
                readonly property string verdict: qsTr("%1% alike").arg(percent)

                objectName: "neighbour " + game
                width: parent.width
                height: Theme.target(28)
                leftPadding: Theme.dp(30)
                rightPadding: figure.width + Theme.dp(14)
                ringRadius: Theme.dp(6)
                text: name
                role: Accessible.RadioButton
                ticked: current
                Accessible.description: verdict
                onClicked: panel.neighbourChosen(game)

                background: Rectangle {
                    radius: row.ringRadius
                    color: row.current || row.hovered ? Theme.tint : "transparent"
                }
                contentItem: Label {
                    text: row.text
                    font.weight: row.current ? Font.DemiBold : Font.Normal
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    verticalAlignment: Text.AlignVCenter
                    Accessible.ignored: true
                }

                RankMark {
                    x: Theme.dp(7)
                    anchors.verticalCenter: parent.verticalCenter
                    rank: row.index + 1
                }
                Note {
                    id: figure

                    x: row.width - width - Theme.dp(8)
                    anchors.verticalCenter: parent.verticalCenter
                    text: row.verdict
                    Accessible.ignored: true
                }
            }
        }
    }
    Rule {}
    Label {
        objectName: "differenceCount"
        width: parent.width
        font.weight: Font.DemiBold
        text: panel.likeness.verdict
    }
    Repeater {
        objectName: "differences"
        model: panel.likeness.differences

        Column {
            id: difference

            required property string topic
            required property string own
            required property string theirs

            width: parent.width
            spacing: Theme.dp(3)

            Eyebrow {
                size: 10.5
                text: difference.topic
            }
            Version {
                owner: panel.name
                rule: difference.own
            }
            Version {
                owner: panel.otherName
                rule: difference.theirs
                color: Theme.green
            }
        }
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(4)

        Link {
            objectName: "compareAll"
            rightPadding: Theme.dp(12)
            text: qsTr("Compare every rule")
            onClicked: panel.navigator.go("compare", panel.likeness.game, panel.likeness.neighbour)
        }
        Link {
            objectName: "openGame"
            text: qsTr("Read and play %1").arg(panel.name)
            onClicked: panel.navigator.go("games", panel.likeness.game, "")
        }
    }
}
