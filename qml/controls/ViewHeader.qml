pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A page's title, its views, and the board that they are about.
Column {
    id: header

    required property string title
    // Each with a `view` and a `label`.
    required property var views
    required property string view
    // Empty where the view is about no one board.
    required property string board
    readonly property bool wide: heading.width + tabs.naturalWidth + chooser.width + Theme.dp(56) <= width

    signal viewChosen(view: string)
    signal boardChosen(board: string)

    width: parent.width
    spacing: Theme.dp(10)

    Item {
        width: parent.width
        height: heading.height + (header.wide ? 0 : tabs.height + Theme.dp(4))

        Heading {
            id: heading

            size: 34
            leading: 1.4
            text: header.title
        }
        Flow {
            id: tabs

            readonly property real naturalWidth: Array.from(children).reduce((sum, chip) => sum + chip.width + spacing, 0)

            x: header.wide ? heading.width + Theme.dp(32) : 0
            y: header.wide ? Math.round((heading.height - height) / 2) : heading.height + Theme.dp(4)
            width: header.wide ? naturalWidth : header.width
            spacing: Theme.dp(4)
            Accessible.role: Accessible.PageTabList
            Accessible.name: header.title

            Repeater {
                model: header.views

                Chip {
                    required property var modelData

                    objectName: "view " + modelData.view
                    quiet: true
                    text: modelData.label
                    selected: header.view === modelData.view
                    Accessible.role: Accessible.PageTab
                    onClicked: header.viewChosen(modelData.view)
                }
            }
        }
        PushButton {
            id: chooser

            readonly property string name: header.board === "" ? "" : Roster.boardName(header.board)

            objectName: "chooseBoard"
            anchors.right: parent.right
            anchors.verticalCenter: heading.verticalCenter
            visible: header.board !== ""
            text: name + "  ▾"
            Accessible.name: qsTr("Board: %1").arg(name)
            onClicked: boards.open()
        }
    }
    Rule {}
    Sheet {
        id: boards

        title: qsTr("Choose a board")
        acceptText: qsTr("Close")
        rejectText: ""

        Flow {
            width: parent.width
            spacing: Theme.dp(7)

            Repeater {
                model: boards.visible ? Roster.boards() : []

                Chip {
                    required property var modelData

                    objectName: "board " + modelData.board
                    text: modelData.name
                    selected: header.board === modelData.board
                    onClicked: {
                        header.boardChosen(modelData.board);
                        boards.close();
                    }
                }
            }
        }
    }
}
