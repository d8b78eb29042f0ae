import QtQuick
import QtQuick.Templates as T

// Tells where the window's focus has gone, and whether Tab took it there. Only a control knows
// why it has the focus, so for any other item the control that has just lost it is asked.
Item {
    property T.Control previous: null

    signal moved(item: Item, byTab: bool)

    visible: false
    Window.onActiveFocusItemChanged: {
        const byTab = [Qt.TabFocusReason, Qt.BacktabFocusReason].indexOf(previous?.focusReason ?? -1) >= 0;
        previous = Window.activeFocusItem as T.Control;
        moved(Window.activeFocusItem, byTab);
    }
}
