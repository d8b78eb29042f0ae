import QtQuick
import Mancala

// A game or a mark in the atlas's list. It leads to a game's page, or shows a find on the map.
Pressable {
    id: row

    required property int index
    required property string section
    required property string title
    required property string when
    required property string kind
    required property bool doubtful
    required property string where
    required property string about
    required property string credit
    required property string link
    required property int mark

    objectName: "row " + title
    height: words.height + topPadding + bottomPadding
    topInset: section === "" ? 0 : heading.height
    topPadding: topInset + Theme.dp(10)
    bottomPadding: Theme.dp(11)
    horizontalPadding: Theme.dp(13)
    focusPolicy: Qt.NoFocus
    text: title
    role: link === "" ? Accessible.ListItem : Accessible.Link
    Accessible.description: Array.from([when, kind, where, about, credit]).filter(part => part !== "").join(". ")

    background: Rectangle {
        color: row.hovered || row.activeFocus ? Theme.tint : "transparent"
        border.color: Theme.accent
        border.width: row.activeFocus ? Theme.dp(2) : 0

        Rule {}
    }

    Eyebrow {
        id: heading

        width: row.width
        visible: text !== ""
        padding: row.leftPadding
        leftPadding: padding
        topPadding: Theme.dp(20)
        text: row.section
    }
    Column {
        id: words

        x: row.leftPadding
        y: row.topPadding
        width: row.availableWidth
        spacing: Theme.dp(2)

        Note {
            width: parent.width
            visible: row.mark >= 0
            leftPadding: Theme.dp(17)
            size: 12
            font.weight: Font.Medium
            text: row.when + " · " + row.kind
            Accessible.ignored: true

            MarkSign {
                x: Theme.dp(1)
                y: Theme.dp(3)
                find: row.link === ""
                hollow: row.doubtful
            }
        }
        Prose {
            width: parent.width
            size: 16
            leading: 1.35
            color: row.link === "" ? Theme.ink : Theme.accent
            font.weight: Font.Bold
            text: row.link === "" ? row.title : row.title + "\u00a0→"
            Accessible.ignored: true
        }
        Label {
            width: parent.width
            visible: text !== ""
            topPadding: Theme.dp(2)
            size: 12.5
            font.weight: Font.Medium
            text: row.where
            Accessible.ignored: true
        }
        Prose {
            width: parent.width
            visible: text !== ""
            size: 14
            leading: 1.38
            text: row.about
            Accessible.ignored: true
        }
        Note {
            width: parent.width
            visible: text !== ""
            topPadding: Theme.dp(3)
            size: 11.5
            text: row.credit
            Accessible.ignored: true
        }
    }
}
