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

            ScoredLine {
                required property int index

                objectName: "line " + index
                y: index * box.rowHeight
                width: box.width
                onClicked: box.analysis.play(move)
            }
        }
    }
    TrueValuesBox {
        width: parent.width
        board: box.analysis.documentModel.board
        position: box.analysis.position
        onToggled: on = !on
        onChosen: move => box.analysis.play(move)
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
