import QtQuick
import Mancala

ExerciseArea {
    id: area

    required property GameReview review
    required property ScrollPage page

    exercise: review
    eyebrow: qsTr("Review")
    title: qsTr("Learn from the mistake")
    task: review.task
    Component.onCompleted: focusBoard()

    PushButton {
        objectName: "showAnswer"
        visible: area.review.stage !== Exercise.Solved
        text: qsTr("Show the better move")
        onClicked: {
            area.review.showAnswer();
            area.focusBoard();
        }
    }
    PlayFromButton {
        implicitHeight: Theme.controlHeight
        page: area.page
        board: area.review.analysis.documentModel.board
        position: area.review.retriedFrom
    }
    PushButton {
        objectName: "leaveRetry"
        primary: area.review.stage === Exercise.Solved
        text: qsTr("Back to the review")
        onClicked: area.review.leaveRetry()
    }
}
