import QtQuick
import QtQuick.Templates as T
import Mancala

// What every button shares: hover, a hand cursor, Enter as well as Space, and a focus ring.
T.Button {
    id: control

    property real ringRadius: Theme.radius
    // For a screen reader. A tab, a radio button and a check box also say whether they are ticked.
    property int role: Accessible.Button
    property bool ticked: false
    readonly property bool tickable: role === Accessible.PageTab || role === Accessible.RadioButton || role === Accessible.CheckBox

    function press() {
        if (enabled)
            clicked();
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.controlHeight
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    Accessible.role: role
    Accessible.checkable: tickable
    Accessible.checked: ticked
    // Once a screen reader is there, Qt 6.4 clears both of those.
    Accessible.onCheckableChanged: {
        if (Accessible.checkable !== tickable)
            Accessible.checkable = Qt.binding(() => tickable);
    }
    Accessible.onCheckedChanged: {
        if (Accessible.checked !== ticked)
            Accessible.checked = Qt.binding(() => ticked);
    }
    Accessible.onPressAction: press()
    Accessible.onToggleAction: press()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
    FocusRing {
        anchors.fill: parent
        anchors.margins: -Theme.dp(3)
        visible: control.visualFocus
        radius: control.ringRadius + Theme.dp(3)
    }
}
