pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A tile for each game. The whole wall is one stop for Tab, and the arrows move about it.
Item {
    id: wall

    required property LikenessModel likeness
    readonly property real pitch: Theme.target(31)
    readonly property real tileWidth: width / Math.max(1, likeness.columns)

    signal chosen(game: string)

    function chosenTile(): Item {
        return tiles.itemAt(likeness.placeOfGame());
    }

    function steer(across: int, down: int) {
        chosen(likeness.gameTowards(across, down));
        chosenTile().forceActiveFocus(Qt.TabFocusReason);
    }

    objectName: "likenessMap"
    height: likeness.rows * pitch
    Keys.onLeftPressed: steer(-1, 0)
    Keys.onRightPressed: steer(1, 0)
    Keys.onUpPressed: steer(0, -1)
    Keys.onDownPressed: steer(0, 1)

    Repeater {
        id: tiles

        model: wall.likeness.tiles

        Pressable {
            id: tile

            required property string game
            required property string name
            required property real across
            required property int row
            required property int family
            required property int rank
            readonly property bool current: game === wall.likeness.game

            objectName: "tile " + game
            x: Math.round(across * wall.tileWidth)
            y: row * wall.pitch
            z: current ? 2 : rank > 0 ? 1 : 0
            width: Math.floor(wall.tileWidth) - Theme.dp(3)
            height: wall.pitch - Theme.dp(3)
            horizontalPadding: Theme.dp(3)
            ringRadius: Theme.dp(6)
            focusPolicy: current || activeFocus ? Qt.StrongFocus : Qt.ClickFocus
            text: name
            role: Accessible.RadioButton
            ticked: current
            Accessible.description: wall.likeness.families[family]
            onClicked: wall.chosen(game)

            background: Rectangle {
                radius: tile.ringRadius
                color: tile.current ? Theme.ink : Theme.families[tile.family]
                border.color: tile.rank > 0 ? Theme.ink : Theme.edge
                border.width: tile.rank > 0 ? Theme.dp(2) : tile.hovered ? 1 : 0
            }
            contentItem: Label {
                size: 12
                text: tile.text
                color: tile.current ? Theme.paper : Theme.ink
                font.weight: tile.current || tile.rank > 0 ? Font.DemiBold : Font.Normal
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.dp(10)
                lineHeight: 0.88
                wrapMode: Text.WordWrap
                maximumLineCount: 2
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }

            OnDemand {
                wanted: tile.rank > 0

                RankMark {
                    x: -Theme.dp(6)
                    y: -Theme.dp(6)
                    rank: tile.rank
                }
            }
        }
    }
}
