pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A page of the games found, under headings that sort them.
Card {
    id: table

    required property CollectionFinder finder
    required property bool wide
    readonly property list<real> shares: wide ? [0.21, 0.21, 0.1, 0.09, 0.25, 0.14] : [0.29, 0.29, 0.17, 0, 0, 0.25]
    readonly property bool inBin: finder.shelf === "bin"
    property real actionsWidth: 0
    readonly property real cellsWidth: width - 2 * padding - actionsWidth

    signal opened(row: int)
    signal setsWanted(row: int)

    width: parent.width
    padding: Theme.dp(16)
    spacing: 0

    Row {
        Repeater {
            model: [
                Option.of("south", qsTr("First player")),
                Option.of("north", qsTr("Second player")),
                Option.of("result", qsTr("Result")),
                Option.of("length", qsTr("Moves")),
                Option.of("event", qsTr("Event")),
                Option.of("date", qsTr("Date"))
            ]

            Pressable {
                id: heading

                required property int index
                required property option modelData
                readonly property bool sorts: table.finder.order === modelData.value

                objectName: "sort " + modelData.value
                width: table.cellsWidth * table.shares[index]
                height: Theme.target(28)
                visible: width > 0
                text: modelData.label
                Accessible.name: qsTr("Sort by: %1").arg(text)
                Accessible.selected: sorts
                onClicked: {
                    table.finder.descending = sorts ? !table.finder.descending : modelData.value === "date";
                    table.finder.order = modelData.value;
                }

                contentItem: Eyebrow {
                    color: heading.sorts || heading.hovered ? Theme.ink : Theme.muted
                    rightPadding: Theme.dp(8)
                    verticalAlignment: Text.AlignVCenter
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    text: heading.text + (!heading.sorts ? "" : table.finder.descending ? " ↓" : " ↑")
                    Accessible.ignored: true
                }
            }
        }
    }
    Repeater {
        objectName: "collectedGames"
        model: table.finder.games

        Item {
            id: row

            required property int index
            required property string south
            required property string north
            required property string score
            required property int length
            required property string event
            required property string date
            required property string about
            readonly property list<string> cells: [south, north, score, String(length), event, date]
            readonly property string description: Array.from(cells).concat(about).join(", ")

            objectName: "collected " + index
            width: table.width - 2 * table.padding
            height: Math.max(Theme.dp(46), actions.height + Theme.dp(8))

            Rule {}
            Row {
                y: Math.round(row.height / 2) - height

                Repeater {
                    model: row.cells.length

                    Label {
                        required property int index

                        width: table.cellsWidth * table.shares[index]
                        visible: width > 0
                        rightPadding: Theme.dp(8)
                        wrapMode: Text.NoWrap
                        elide: Text.ElideRight
                        font.weight: index < 2 ? Font.Medium : Font.Normal
                        text: row.cells[index]
                    }
                }
            }
            Note {
                objectName: "about"
                y: Math.round(row.height / 2) + Theme.dp(1)
                width: table.cellsWidth
                size: 12
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
                text: row.about
            }
            Row {
                id: actions

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                spacing: Theme.dp(4)
                onWidthChanged: table.actionsWidth = width

                SmallButton {
                    objectName: "open"
                    text: qsTr("Open")
                    Accessible.description: row.description
                    onClicked: table.opened(row.index)
                }
                SmallButton {
                    objectName: "sets"
                    visible: !table.inBin
                    quiet: true
                    text: qsTr("Sets…")
                    Accessible.description: row.description
                    onClicked: table.setsWanted(row.index)
                }
                SmallButton {
                    objectName: "delete"
                    quiet: true
                    text: table.inBin ? qsTr("Put back") : qsTr("Delete")
                    Accessible.description: row.description
                    onClicked: table.inBin ? table.finder.putBack(row.index) : table.finder.remove(row.index)
                }
            }
        }
    }
}
