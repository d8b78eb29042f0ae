pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Column {
    id: view

    required property StudyRoom study
    readonly property DocumentModel documentModel: study.fileActions.documentModel
    readonly property alias analysis: walker
    readonly property alias review: reviewer
    readonly property bool retrying: reviewer.stage !== Exercise.Idle
    property bool editing: false

    function startWantedReview() {
        if (documentModel.reviewWanted) {
            documentModel.reviewWanted = false;
            panel.tab = "review";
            reviewer.start();
        }
    }

    objectName: "analysis"
    width: study.columnWidth
    spacing: Theme.dp(10)
    Component.onCompleted: {
        if (documentModel.count === 0 && !documentModel.tasks.loading && documentModel.notice === "")
            documentModel.begin(study.game, "");
        startWantedReview();
    }

    Connections {
        target: view.documentModel

        function onChanged() {
            view.startWantedReview();
        }

        function onTurned() {
            view.editing = false;
        }
    }
    FileBar {
        id: bar

        visible: !view.editing && !view.retrying
        fileActions: view.study.fileActions
        analysis: walker
        board: view.documentModel.board || view.study.game
        onEditWanted: view.editing = true
    }
    OnDemand {
        wanted: view.editing

        EditorArea {
            width: view.width
            study: view.study
            board: bar.board
            position: walker.position
            onCancelled: view.editing = false
        }
    }
    OnDemand {
        wanted: view.retrying

        RetryArea {
            width: view.width
            room: view.study.room
            wide: view.study.wide
            page: view.study
            review: reviewer
        }
    }
    Item {
        id: area

        readonly property real room: view.study.room - bar.height - view.spacing

        width: parent.width
        height: panel.y + panel.height
        visible: bar.visible && view.documentModel.count > 0
        enabled: !view.documentModel.tasks.loading

        AnalysisBoardArea {
            id: boardArea

            width: view.study.wide ? area.width - panel.width - Theme.dp(28) : area.width
            visible: view.documentModel.board !== ""
            page: view.study
            room: area.room
            analysis: walker
            review: reviewer
        }
        AnalysisPanel {
            id: panel

            x: area.width - width
            y: view.study.wide || !boardArea.visible ? 0 : boardArea.height + Theme.dp(14)
            width: view.study.wide ? Theme.dp(380) : area.width
            height: Math.max(Theme.dp(440), view.study.wide ? area.room : 0)
            preferences: view.study.preferences
            fileActions: view.study.fileActions
            analysis: walker
            review: reviewer
        }
    }
    // Last, so that they outlive the items that show them.
    GameReview {
        id: reviewer

        analysis: walker
        scene.pace: view.study.preferences.sowingPace
    }
    AnalysisBoard {
        id: walker

        documentModel: view.documentModel
        scene.pace: view.study.preferences.sowingPace
    }
}
