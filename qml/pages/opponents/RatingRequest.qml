import QtQuick
import Mancala

// Offers to rate the opponents on a board that has no ratings, and shows how that is going.
Card {
    id: request

    required property BoardRatings ratings
    readonly property bool running: ratings.stage === BoardRatings.Running
    readonly property bool begun: running || ratings.stage === BoardRatings.Paused

    visible: begun || ratings.stage === BoardRatings.Unrated
    padding: Theme.dp(24)

    Heading {
        width: parent.width
        text: qsTr("No one has been rated on this board yet")
    }
    Prose {
        width: Math.min(parent.width, Theme.dp(860))
        size: 16.5
        text: qsTr("This computer can rate them, in a round robin of %Ln game(s) on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.", "", request.ratings.games)
    }
    TaskButton {
        name: "rate"
        running: request.running
        startText: request.begun ? qsTr("Resume") : qsTr("Rate the opponents")
        news: request.begun ? request.ratings.progressText : ""
        progress: request.ratings.progress
        showsProgress: request.begun
        onStarted: request.ratings.compute()
        onStopped: request.ratings.stop()
    }
    Label {
        objectName: "ratingNotice"
        width: parent.width
        visible: text !== ""
        color: Theme.accent
        live: true
        text: request.ratings.notice
    }
}
