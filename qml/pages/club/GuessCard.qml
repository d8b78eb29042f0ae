import QtQuick
import Mancala

// A recorded game that may be the one meant, and where it does not fit.
Pressable {
    id: card

    required property string game
    required property string board
    required property string name
    required property bool fits
    required property string account

    objectName: "guess " + game
    implicitHeight: Math.max(picture.height, words.height) + Theme.dp(20)
    ringRadius: Theme.dp(12)
    text: name
    role: Accessible.Link
    Accessible.description: account
    background: Rectangle {
        radius: card.ringRadius
        color: card.fits ? Theme.greenTint : Theme.card
        border.color: card.hovered ? Theme.accent : Theme.line
    }

    BoardThumbnail {
        id: picture

        x: Theme.dp(10)
        anchors.verticalCenter: parent.verticalCenter
        width: Theme.dp(130)
        height: Theme.dp(62)
        game: card.board
    }
    Column {
        id: words

        x: picture.x + picture.width + Theme.dp(12)
        anchors.verticalCenter: parent.verticalCenter
        width: card.width - x - Theme.dp(10)

        Heading {
            width: parent.width
            size: 17
            leading: 1.3
            text: card.name
            Accessible.ignored: true
        }
        Note {
            objectName: "account"
            width: parent.width
            text: card.account
            Accessible.ignored: true
        }
    }
}
