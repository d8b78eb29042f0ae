import QtQuick
import Mancala

// Starts and stops a long task, and shows how far it has come.
Column {
    id: task

    required property string name
    required property bool running
    required property string startText
    required property string news
    required property real progress
    property bool showsProgress: running

    signal started
    signal stopped

    width: parent.width
    spacing: Theme.dp(12)

    Row {
        spacing: Theme.dp(16)

        PushButton {
            id: button

            objectName: task.name
            primary: !task.running
            text: task.running ? qsTr("Stop") : task.startText
            onClicked: task.running ? task.stopped() : task.started()
        }
        Label {
            objectName: task.name + "Progress"
            anchors.verticalCenter: parent.verticalCenter
            width: task.width - button.width - parent.spacing
            color: Theme.muted
            text: task.news
        }
    }
    Meter {
        visible: task.showsProgress
        share: task.progress
    }
}
