import QtQuick
import Mancala

// News that stays until it is replaced. A sign, as well as the colour, says which kind it is.
Rectangle {
    id: banner

    required property string text
    property bool good: false
    property bool bad: false
    // Said after the text by a screen reader.
    property string aside: ""
    property real rightInset: 0

    width: parent.width
    height: Math.max(Theme.controlHeight, words.height + Theme.dp(20))
    visible: text !== ""
    radius: Theme.radius
    color: good ? Theme.greenTint : bad ? Theme.accentTint : Theme.tint

    Label {
        id: sign

        x: Theme.dp(12)
        y: words.y
        width: text === "" ? 0 : Theme.dp(20)
        color: banner.good ? Theme.green : Theme.accent
        font.weight: Font.Bold
        text: banner.good ? "✓" : banner.bad ? "!" : ""
        Accessible.ignored: true
    }
    Label {
        id: words

        x: sign.x + sign.width
        anchors.verticalCenter: parent.verticalCenter
        width: banner.width - x - Theme.dp(12) - banner.rightInset
        lineHeight: 1.15
        live: true
        text: banner.text
        Accessible.name: `${text} ${banner.aside}`.trim()
    }
}
