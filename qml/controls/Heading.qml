import QtQuick
import Mancala

Prose {
    size: 24
    leading: 1.3
    font.weight: Font.Bold
    Accessible.role: live ? Accessible.AlertMessage : Accessible.Heading
}
