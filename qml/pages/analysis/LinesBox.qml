pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Master's best lines, live. Pressing one plays its first move.
Column {
    id: box

    required property Preferences preferences
    required property AnalysisBoard analysis
    readonly property int rowHeight: Theme.target(24)

    Item {
        width: parent.width
        height: toggle.height

        Toggle {
            id: toggle

            objectName: "showLines"
            implicitHeight: Theme.target(30)
            text: best.summary || qsTr("Best lines")
            on: box.preferences.showLines
            Accessible.name: qsTr("Best lines")
            onClicked: box.preferences.showLines = !on
        }
        SmallButton {
            objectName: "thinkLonger"
            anchors.right: parent.right
            implicitHeight: toggle.height
            visible: best.lines.count > 0 && !best.busy
            quiet: true
            text: qsTr("Go deeper")
            onClicked: best.thinkLonger()
        }
    }
    Item {
        width: parent.width
        height: toggle.on ? 3 * box.rowHeight : 0

        Repeater {
            objectName: "bestLines"
            model: best.lines

            Pressable {
                id: row

                required property int index
                required property string move
                required property string score
                required property string line

                objectName: "line " + index
                y: index * box.rowHeight
                width: box.width
                height: box.rowHeight
                focusPolicy: Qt.TabFocus
                ringRadius: Theme.dp(3)
                Accessible.name: qsTr("%1: %2").arg(score).arg(line)
                onClicked: box.analysis.play(move)

                Label {
                    id: figure

                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.max(Theme.dp(52), implicitWidth + Theme.dp(10))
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
        }
    }
    MasterStatus {
        width: parent.width
    }
    BestLines {
        id: best

        analysis: box.analysis
        endgames: Endgames
        wanted: box.visible && box.preferences.showLines
    }
}
