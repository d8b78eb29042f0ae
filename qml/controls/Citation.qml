import QtQuick
import Mancala

// A work, and how much of it was read. A kiosk follows no link to the web.
Column {
    id: work

    required property string citation
    required property string access
    required property string note
    property bool large: false

    width: parent.width
    spacing: Theme.dp(large ? 5 : 3)

    LinkedProse {
        width: parent.width
        size: work.large ? 16.5 : 14.5
        leading: 1.4
        text: work.citation
        onLinkActivated: link => Kiosk.active || Qt.openUrlExternally(link)
    }
    Note {
        width: parent.width
        size: 12
        text: work.note === "" ? work.access : work.access + " · " + work.note
    }
}
