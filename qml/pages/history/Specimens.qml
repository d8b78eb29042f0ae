pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Stones, boards or counters laid out as in a museum's case, each over its label.
Grid {
    id: shelf

    required property string kind
    required property list<figureRow> items

    signal gameChosen(game: string)

    columns: kind === "counters" ? items.length : kind === "boards" && width > Theme.dp(600) ? 3 : 2
    columnSpacing: Theme.dp(16)
    rowSpacing: Theme.dp(18)

    Repeater {
        model: Array.from(shelf.items)

        Column {
            id: specimen

            required property figureRow modelData
            readonly property string first: modelData.values[0]

            width: (shelf.width + shelf.columnSpacing) / shelf.columns - shelf.columnSpacing
            spacing: Theme.dp(2)

            OnDemand {
                wanted: shelf.kind === "stones"

                StonePicture {
                    width: specimen.width
                    height: width * 0.36
                    rows: Number(specimen.first)
                    columns: Number(specimen.modelData.values[1])
                    stores: Number(specimen.modelData.values[2])
                    Accessible.role: Accessible.Graphic
                    Accessible.name: qsTr("A stone with %1 rows of %2 holes").arg(specimen.first).arg(specimen.modelData.values[1])
                }
            }
            OnDemand {
                wanted: shelf.kind === "boards"

                Pressable {
                    id: board

                    objectName: "board " + specimen.first
                    width: specimen.width
                    height: width * 0.52
                    text: specimen.modelData.label
                    role: Accessible.Link
                    onClicked: shelf.gameChosen(specimen.first)

                    background: Rectangle {
                        radius: Theme.radius
                        color: board.hovered ? Theme.tint : "transparent"
                    }

                    BoardThumbnail {
                        anchors.fill: parent
                        game: specimen.first
                    }
                }
            }
            OnDemand {
                wanted: shelf.kind === "counters"

                Handful {
                    x: (specimen.width - width) / 2
                    width: Math.min(specimen.width, Theme.dp(124))
                    counter: specimen.first
                }
            }
            Label {
                width: parent.width
                topPadding: Theme.dp(4)
                horizontalAlignment: Text.AlignHCenter
                font.weight: Font.DemiBold
                text: specimen.modelData.label
            }
            Note {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                size: 12.5
                text: specimen.modelData.note
            }
        }
    }
}
