import QtQuick
import QtQuick.Templates as T
import Mancala

// A modal dialog: a title, its children, and up to three buttons.
T.Popup {
    id: sheet

    required property string title
    required property string acceptText
    property string rejectText: qsTr("Cancel")
    // A third way, which stands apart from the other two.
    property string otherText: ""
    // Enter then does the harmless thing.
    property bool cautious: false
    property bool acceptable: true
    // What accepting would cost, said beside the buttons.
    property string warning: ""
    property Item firstFocus: cautious ? reject : accept
    property real idealWidth: Theme.dp(560)
    default property alias body: inside.data

    signal accepted
    signal otherChosen

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(idealWidth, (parent?.width ?? idealWidth) - Theme.dp(16))
    height: Math.min(column.implicitHeight + 2 * padding, (parent?.height ?? 0) - Theme.dp(16))
    padding: Theme.dp(24)
    modal: true
    focus: true
    onOpened: firstFocus.forceActiveFocus()
    T.Overlay.modal: Rectangle {
        color: Theme.veil
    }
    background: Rectangle {
        radius: Theme.dp(14)
        color: Theme.paper
        border.color: Theme.line
    }

    // It scrolls only where large text has made it taller than the window.
    Flickable {
        readonly property Item focused: Window.activeFocusItem

        anchors.fill: parent
        anchors.margins: -Theme.dp(6)
        clip: interactive
        interactive: contentHeight > height + 1
        contentHeight: column.height - 2 * anchors.margins
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: SlimScrollBar {}
        onFocusedChanged: {
            const top = sheet.opened && focused ? focused.mapToItem(column, 0, 0).y : contentY;
            contentY = Math.max(0, Math.min(top, contentHeight - height, Math.max(contentY, top + (focused?.height ?? 0) + Theme.dp(12) - height)));
        }

        Column {
            id: column

            x: Theme.dp(6)
            y: x
            width: sheet.availableWidth
            spacing: Theme.dp(12)
            Accessible.role: Accessible.Dialog
            Accessible.name: sheet.title

            Heading {
                width: parent.width
                text: sheet.title
            }
            Column {
                id: inside

                width: parent.width
                spacing: Theme.dp(12)
            }
            Row {
                anchors.right: parent.right
                topPadding: Theme.dp(4)
                spacing: Theme.dp(10)

                Item {
                    width: column.width - reject.width - accept.width - 2 * parent.spacing
                    height: accept.height
                    visible: sheet.otherText !== ""

                    PushButton {
                        objectName: "other"
                        text: sheet.otherText
                        onClicked: {
                            sheet.close();
                            sheet.otherChosen();
                        }
                    }
                }
                Note {
                    objectName: "warning"
                    width: column.width - reject.width - accept.width - 2 * parent.spacing
                    height: accept.height
                    visible: text !== ""
                    verticalAlignment: Text.AlignVCenter
                    color: Theme.accent
                    text: sheet.warning
                }
                PushButton {
                    id: reject

                    objectName: "reject"
                    visible: text !== ""
                    text: sheet.rejectText
                    onClicked: sheet.close()
                }
                PushButton {
                    id: accept

                    objectName: "accept"
                    primary: true
                    enabled: sheet.acceptable
                    text: sheet.acceptText
                    onClicked: {
                        sheet.close();
                        sheet.accepted();
                    }
                }
            }
        }
    }
}
