pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Rectangle {
    id: panel

    required property Preferences preferences
    required property AnalysisBoard analysis
    required property GameReview review
    required property FileActions fileActions
    property string tab: "moves"
    readonly property DocumentModel documentModel: analysis.documentModel
    readonly property string shown: documentModel.board === "" ? "file" : tab === "file" && documentModel.count < 2 ? "moves" : tab

    radius: Theme.dp(12)
    color: Theme.card
    border.color: Theme.line

    Flow {
        id: tabs

        x: Theme.dp(12)
        y: Theme.dp(10)
        width: panel.width - 2 * x
        spacing: Theme.dp(2)

        Repeater {
            model: [
                Option.of("moves", qsTr("Moves")),
                Option.of("review", qsTr("Review")),
                Option.of("explorer", qsTr("Explorer")),
                Option.of("details", qsTr("Details")),
                Option.of("file", qsTr("Games"))
            ]

            Chip {
                required property option modelData

                objectName: "panel " + modelData.value
                visible: modelData.value !== "file" || panel.documentModel.count > 1
                enabled: modelData.value === "file" || panel.documentModel.board !== ""
                quiet: true
                horizontalPadding: Theme.dp(panel.documentModel.count > 1 ? 8 : 12)
                text: modelData.value === "file" ? qsTr("%1 (%L2)").arg(modelData.label).arg(panel.documentModel.count) : modelData.label
                selected: panel.shown === modelData.value
                role: Accessible.PageTab
                onClicked: panel.tab = modelData.value
            }
        }
    }
    Item {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.dp(16)
        anchors.topMargin: tabs.y + tabs.height + Theme.dp(10)

        MovesTab {
            anchors.fill: parent
            visible: panel.shown === "moves"
            preferences: panel.preferences
            analysis: panel.analysis
            review: panel.review
        }
        ReviewTab {
            anchors.fill: parent
            visible: panel.shown === "review"
            review: panel.review
        }
        OnDemand {
            wanted: panel.shown === "explorer"

            ExplorerTab {
                width: body.width
                height: body.height
                fileActions: panel.fileActions
                analysis: panel.analysis
            }
        }
        DetailsTab {
            anchors.fill: parent
            visible: panel.shown === "details"
            analysis: panel.analysis
            saver: panel.fileActions.saver
        }
        FileTab {
            anchors.fill: parent
            visible: panel.shown === "file"
            documentModel: panel.documentModel
        }
    }
}
