import QtQuick
import Mancala

// Interface text. It is always plain, so that nothing typed or stored is read as markup.
Text {
    property real size: 14
    // A screen reader says it whenever it changes.
    property bool live: false

    color: Theme.ink
    font.family: Theme.sans
    font.pixelSize: Theme.dp(size)
    textFormat: Text.PlainText
    wrapMode: Text.Wrap
    Accessible.role: live && text !== "" ? Accessible.AlertMessage : Accessible.StaticText
    Accessible.name: text
    onTextChanged: text => {
        if (live)
            Speech.announce(this, text);
    }
}
