import QtQuick
import Mancala

// A line of play after its score. Pressing it plays its first move.
Pressable {
    id: row

    required property string move
    required property string score
    required property string line

    height: Theme.target(24)
    focusPolicy: Qt.TabFocus
    ringRadius: Theme.dp(3)
    Accessible.name: qsTr("%1: %2").arg(score).arg(line)

    Label {
        id: figure

        anchors.verticalCenter: parent.verticalCenter
        width: Math.max(Theme.dp(84), implicitWidth + Theme.dp(10))
        size: 13
        wrapMode: Text.NoWrap
        font.weight: Font.DemiBold
        text: row.score
    }
    Label {
        anchors.verticalCenter: parent.verticalCenter
        x: figure.width
        width: row.width - x
        size: 13
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        font.underline: row.hovered
        text: row.line
    }
}
