import QtQuick
import Mancala

// A method and its blind spot in words, beside a card that tries it out.
Grid {
    id: grid

    required property string headline
    required property string method
    required property string blindSpot
    default property alias trial: cardColumn.data

    readonly property bool wide: parent.width >= Theme.dp(900)

    columns: wide ? 2 : 1
    spacing: Theme.dp(wide ? 48 : 20)

    Column {
        id: words

        width: grid.wide ? Math.round(grid.parent.width * 0.5) : Math.min(grid.parent.width, Theme.proseWidth)
        spacing: Theme.dp(12)

        Heading {
            width: parent.width
            text: grid.headline
        }
        Prose {
            width: parent.width
            text: grid.method
        }
        Prose {
            width: parent.width
            visible: grid.wide
            text: grid.blindSpot
        }
    }
    Card {
        width: grid.wide ? grid.parent.width - words.width - grid.spacing : words.width

        Column {
            id: cardColumn

            width: parent.width
            spacing: Theme.dp(14)
        }
    }
    // In one column the card comes sooner, so that its button is in sight.
    Prose {
        width: words.width
        visible: !grid.wide
        text: grid.blindSpot
    }
}
