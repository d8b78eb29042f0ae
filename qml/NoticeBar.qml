import QtQuick
import Mancala

// What the store has to say: a damaged file, a full disk.
Rectangle {
    id: bar

    required property Ledger ledger
    required property real margin

    visible: ledger.notices !== ""
    height: visible ? Math.max(words.height, dismiss.height) + Theme.dp(16) : 0
    color: Theme.accentTint

    Label {
        id: words

        objectName: "notice"
        anchors.verticalCenter: parent.verticalCenter
        x: bar.margin
        width: dismiss.x - x - Theme.dp(16)
        size: 13.5
        text: bar.ledger.notices
        live: true
    }
    PushButton {
        id: dismiss

        objectName: "dismiss"
        anchors.verticalCenter: parent.verticalCenter
        x: bar.width - width - bar.margin
        text: qsTr("Dismiss")
        onClicked: bar.ledger.dismissNotices()
    }
}
