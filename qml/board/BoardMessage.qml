import QtQuick
import Mancala

// Under a board: a preview, a hint or a refusal, or else what its owner has to say.
Note {
    required property MoveEntry entry
    property string otherwise: ""
    // `otherwise` tells of the last move.
    property bool tellsLastMove: false
    readonly property string pits: entry.scene.spokenPreview || (tellsLastMove && !entry.message ? entry.scene.spokenTrace : "")

    objectName: "message"
    width: parent.width
    height: Theme.dp(38)
    size: 14
    lineHeight: 1
    fontSizeMode: Text.Fit
    minimumPixelSize: Theme.dp(11)
    live: true
    text: entry.message || otherwise
    color: entry.refused ? Theme.accent : entry.message ? Theme.ink : Theme.muted
    font.weight: entry.refused ? Font.DemiBold : Font.Normal
    Accessible.name: `${text} ${pits}`.trim()
    onPitsChanged: Speech.announce(this, text)
}
