pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A move of the explorer: how often it was played, and a bar of how those games ended.
Pressable {
    id: line

    required property string move
    required property int games
    required property int southWins
    required property int draws
    required property int northWins
    required property bool inRepertoire
    readonly property list<int> results: [southWins, draws, northWins]
    readonly property int decided: southWins + draws + northWins

    objectName: "continuation " + move
    implicitHeight: Theme.target(28)
    text: move
    Accessible.description: qsTr("%Ln game(s): the first player won %1, drew %2 and lost %3.", "", games).arg(southWins).arg(draws).arg(northWins) + (inRepertoire ? " " + qsTr("In your repertoire.") : "")
    background: Rectangle {
        radius: Theme.dp(6)
        color: line.hovered ? Theme.tint : "transparent"
    }

    Label {
        x: Theme.dp(4)
        anchors.verticalCenter: parent.verticalCenter
        font.weight: Font.DemiBold
        text: line.move + (line.inRepertoire ? " ✓" : "")
        Accessible.ignored: true
    }
    Note {
        objectName: "count"
        x: bar.x - width - Theme.dp(10)
        anchors.verticalCenter: parent.verticalCenter
        text: line.games.toLocaleString(Qt.locale(), "f", 0)
        Accessible.ignored: true
    }
    Row {
        id: bar

        x: Theme.dp(124)
        anchors.verticalCenter: parent.verticalCenter

        Repeater {
            model: 3

            Rectangle {
                id: part

                required property int index
                readonly property real share: line.results[index] / Math.max(1, line.decided)

                width: (line.width - bar.x - Theme.dp(4)) * share
                height: Theme.dp(18)
                color: [Theme.green, Theme.line, Theme.accent][index]

                Label {
                    anchors.centerIn: parent
                    visible: width + Theme.dp(4) < part.width
                    size: 11
                    color: part.index === 1 ? Theme.ink : Theme.paper
                    font.weight: Font.DemiBold
                    text: qsTr("%1%").arg(Math.round(100 * part.share))
                    Accessible.ignored: true
                }
            }
        }
    }
}
