import QtQuick
import Mancala

// The board, what is said of its last move, the review's graph, and the buttons that step.
Column {
    id: area

    required property AnalysisBoard analysis
    required property GameReview review
    required property ScrollPage page
    required property real room
    readonly property int farthest: 1000000

    component Step: GlyphButton {
        quiet: false
        focusPolicy: Qt.TabFocus
        autoRepeat: true
        implicitWidth: Theme.target(40)
    }

    spacing: Theme.dp(6)

    BoardView {
        objectName: "board"
        width: parent.width
        height: Math.min(implicitHeight, Math.max(Theme.dp(170), area.room - below.height - area.spacing))
        focus: true
        // The arrows step through the game until Enter brings the cursor onto the board, and again after Esc.
        arrowsWait: true
        scene: area.analysis.scene
        entry: area.analysis.entry
        onArrowed: (across, down) => across !== 0 ? area.analysis.step(across) : area.analysis.stepAside(down)
    }
    Column {
        id: below

        width: parent.width
        spacing: area.spacing

        DeciderLine {
            scene: area.analysis.scene
        }
        BoardMessage {
            entry: area.analysis.entry
            color: entry.refused ? Theme.accent : Theme.ink
            tellsLastMove: true
            otherwise: `${area.analysis.account} ${area.review.verdict} ${times.account}`.replace("  ", " ").trim().concat(" ", area.analysis.standing).trim()
        }
        LeadGraph {
            id: leads

            width: parent.width
            height: Theme.dp(timeGraph.visible ? 56 : 72)
            leastLegend: timeGraph.visible ? timeGraph.ownLegend : 0
            visible: area.review.done > 0 || area.review.running
            bars: area.review.graph
            sides: area.analysis.sides
            length: area.review.length
            ply: area.review.ply
            onPicked: ply => area.review.goTo(ply)
        }
        LeadGraph {
            id: timeGraph

            objectName: "timeGraph"
            width: parent.width
            height: Theme.dp(46)
            visible: times.bars.count > 0
            leastLegend: leads.ownLegend
            bars: times.bars
            legends: Array.from(area.analysis.sides, side => qsTr("Time: %1").arg(side))
            tones: [Theme.muted, Theme.edge]
            length: area.review.length
            ply: area.review.ply
            Accessible.name: qsTr("The time that each move took. Step through the game to hear each one.")
            onPicked: ply => area.review.goTo(ply)
        }
        Flow {
            width: parent.width
            spacing: Theme.dp(6)

            Step {
                objectName: "toStart"
                enabled: area.analysis.place > 0
                text: "«"
                meaning: qsTr("To the start")
                onClicked: area.analysis.step(-area.farthest)
            }
            Step {
                objectName: "stepBack"
                enabled: area.analysis.place > 0
                text: "‹"
                meaning: qsTr("One move back")
                onClicked: area.analysis.step(-1)
            }
            Step {
                objectName: "stepOn"
                enabled: area.analysis.canGoOn
                text: "›"
                meaning: qsTr("One move on")
                onClicked: area.analysis.step(1)
            }
            Step {
                objectName: "toEnd"
                enabled: area.analysis.canGoOn
                text: "»"
                meaning: qsTr("To the end")
                onClicked: area.analysis.step(area.farthest)
            }
            SmallButton {
                objectName: "flip"
                focusPolicy: Qt.TabFocus
                text: qsTr("Flip the board")
                onClicked: area.analysis.flip()
            }
            PlayFromButton {
                focusPolicy: Qt.TabFocus
                page: area.page
                board: area.analysis.documentModel.board
                position: area.analysis.position
            }
            SmallButton {
                objectName: "promote"
                visible: area.analysis.inVariation
                focusPolicy: Qt.TabFocus
                text: qsTr("Make main line")
                onClicked: area.analysis.promote()
            }
            SmallButton {
                objectName: "remove"
                visible: area.analysis.place > 0
                focusPolicy: Qt.TabFocus
                text: qsTr("Delete from here")
                onClicked: area.analysis.canGoOn ? question.open() : area.analysis.remove()
            }
        }
    }
    MoveTimes {
        id: times

        review: area.review
    }
    Question {
        id: question

        title: qsTr("Delete these moves?")
        explanation: qsTr("This move goes, with all that follow it and their comments.")
        acceptText: qsTr("Delete")
        onAccepted: area.analysis.remove()
    }
    Shortcut {
        sequences: ["Ctrl+Left"]
        enabled: area.visible
        onActivated: area.analysis.step(-1)
    }
    Shortcut {
        sequences: ["Ctrl+Right"]
        enabled: area.visible
        onActivated: area.analysis.step(1)
    }
    Shortcut {
        sequences: ["Ctrl+Home"]
        enabled: area.visible
        onActivated: area.analysis.step(-area.farthest)
    }
    Shortcut {
        sequences: ["Ctrl+End"]
        enabled: area.visible
        onActivated: area.analysis.step(area.farthest)
    }
}
