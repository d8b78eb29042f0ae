import QtQuick
import Mancala

// Work that goes on beside play: a line of news, how far it is, and a way to stop it or take it up.
Item {
    id: status

    required property string name
    required property string news
    required property bool running
    required property real progress
    required property string stopMeaning
    // Empty unless it can be taken up again.
    required property string resumeText
    property bool troubled: false

    signal stopped
    signal resumed

    implicitHeight: Math.max(words.height, button.height) + Theme.dp(6)
    visible: news !== ""

    Column {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - (button.visible ? button.width + Theme.dp(12) : 0)
        spacing: Theme.dp(4)

        Note {
            objectName: status.name + "Status"
            width: parent.width
            size: 12
            color: status.troubled ? Theme.accent : Theme.muted
            text: status.news
        }
        Meter {
            visible: status.running
            share: status.progress
        }
    }
    Chip {
        id: button

        objectName: status.name + "Button"
        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        implicitHeight: Theme.target(26)
        visible: status.running || status.resumeText !== ""
        text: status.running ? qsTr("Stop") : status.resumeText
        role: Accessible.Button
        Accessible.name: status.running ? status.stopMeaning : text
        onClicked: status.running ? status.stopped() : status.resumed()
    }
}
