pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A page's title, its views, and the board that they are about.
Column {
    id: header

    required property string title
    required property list<option> views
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
                    required property option modelData

                    objectName: "view " + modelData.value
                    quiet: true
                    text: modelData.label
                    selected: header.view === modelData.value
                    role: Accessible.PageTab
                    onClicked: header.viewChosen(modelData.value)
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
    GameChooser {
        id: boards

        current: header.board
        onChosen: game => header.boardChosen(game)
    }
}
