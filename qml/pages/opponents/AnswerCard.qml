import QtQuick
import Mancala

Card {
    id: card

    required property string opponent
    required property Comparison comparison
    required property bool removable
    // Its move has no more votes than some other.
    required property bool dissents

    readonly property ComparedOpponent runner: compared
    readonly property moveVerdict verdict: comparison.verdictOn(comparison.judged && !searchReport.busy ? searchReport.move : "")
    readonly property SearchReportModel searchReport: compared.searchReport
    readonly property string answer: searchReport.busy ? qsTr("Thinking…") : searchReport.move && qsTr("Plays %1").arg(searchReport.move)
    readonly property opponentDescription about: Roster.describe(opponent)

    signal replaced(other: string)
    signal removed

    height: Math.max(implicitHeight, Theme.dp(410))
    border.color: dissents ? Theme.accent : Theme.line
    padding: Theme.dp(16)
    spacing: Theme.dp(6)

    ComparedOpponent {
        id: compared

        endgames: Endgames
        comparison: card.comparison
        opponent: card.opponent
    }
    Item {
        width: parent.width
        height: Theme.dp(30)

        Heading {
            width: parent.width - buttons.width
            size: 19
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            text: card.about.name
        }
        Row {
            id: buttons

            anchors.right: parent.right
            anchors.rightMargin: -Theme.dp(6)

            DepthStepper {
                visible: card.about.step > 0
                compact: true
                about: card.about
                onStepped: opponent => card.replaced(opponent)
            }
            GlyphButton {
                objectName: "remove"
                enabled: card.removable
                text: "×"
                meaning: qsTr("Remove %1").arg(card.about.name)
                onClicked: card.removed()
            }
        }
    }
    Item {
        width: parent.width
        height: Theme.dp(24)

        Label {
            objectName: "answer"
            anchors.verticalCenter: parent.verticalCenter
            size: 16
            font.weight: Font.DemiBold
            color: card.searchReport.move && !card.searchReport.busy ? Theme.ink : Theme.muted
            text: card.answer || qsTr("No answer")
        }
        Note {
            objectName: "dissent"
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            visible: card.dissents
            color: Theme.accent
            font.weight: Font.DemiBold
            text: qsTr("≠ differs")
        }
        Chip {
            objectName: "stop"
            anchors.right: parent.right
            implicitHeight: parent.height
            visible: card.searchReport.progressText !== "" || (card.answer === "" && !card.comparison.over)
            text: card.searchReport.busy ? qsTr("Stop") : qsTr("Ask again")
            role: Accessible.Button
            onClicked: card.searchReport.busy ? compared.stop() : compared.think()
        }
    }
    Note {
        objectName: "verdict"
        width: parent.width
        color: card.verdict.sound ? Theme.green : Theme.accent
        text: compared.forfeit || card.verdict.text || " "
    }
    ThinkingPanel {
        width: parent.width
        searchReport: card.searchReport
        room: Theme.dp(294)
    }
}
