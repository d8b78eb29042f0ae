import QtQuick
import Mancala

// Says what an empty view is for, and where to fill it.
Card {
    id: card

    required property string words
    required property string way

    signal followed

    objectName: "nothingYet"
    width: parent.width

    Prose {
        width: Math.min(parent.width, Theme.proseWidth)
        size: 17
        text: card.words
    }
    Link {
        text: card.way
        onClicked: card.followed()
    }
}
