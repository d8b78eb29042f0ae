import QtQuick
import Mancala

// Steps through numbered pages, which it counts from 0 and shows from 1.
Row {
    id: pager

    required property int page
    required property int pages

    signal turned(page: int)

    spacing: Theme.dp(6)

    GlyphButton {
        objectName: "earlierGames"
        quiet: false
        enabled: pager.page > 0
        text: "‹"
        meaning: qsTr("Previous page")
        onClicked: pager.turned(pager.page - 1)
    }
    TextField {
        id: number

        objectName: "gamesPage"
        width: Theme.dp(64)
        implicitHeight: Theme.target(32)
        horizontalAlignment: TextInput.AlignHCenter
        text: pager.page + 1
        Accessible.name: qsTr("Page")
        onAccepted: pager.turned(Number(number.text) - 1 || 0)
    }
    Note {
        anchors.verticalCenter: parent.verticalCenter
        text: qsTr("of %L1").arg(pager.pages)
    }
    GlyphButton {
        objectName: "laterGames"
        quiet: false
        enabled: pager.page + 1 < pager.pages
        text: "›"
        meaning: qsTr("Next page")
        onClicked: pager.turned(pager.page + 1)
    }
}
