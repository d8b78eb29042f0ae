pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Master's view after each move: a bar up while South leads, and down while North does.
Rectangle {
    id: graph

    // Each has a `lead` from -1 to 1, and a `mark` to write on it.
    required property RowModel bars
    property list<string> sides: [qsTr("South"), qsTr("North")]
    property list<string> legends: Array.from(sides, side => qsTr("Ahead: %1").arg(side))
    property list<color> tones: [Theme.green, Theme.accent]
    // The least room for the legends, so that two graphs can share their scale.
    property real leastLegend: 0
    required property int length
    // -1 for none.
    required property int ply
    readonly property real step: (width - radius - legend) / Math.max(30, length)
    readonly property real legend: Math.max(leastLegend, ownLegend)
    readonly property real ownLegend: Math.max(south.width, north.width) + Theme.dp(20)

    signal picked(ply: int)

    objectName: "graph"
    height: Theme.dp(96)
    radius: Theme.dp(8)
    color: Theme.card
    border.color: Theme.line
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Who leads after each move. Step through the game to hear each score.")

    Rule {
        y: Math.round(graph.height / 2)
    }
    Repeater {
        objectName: "bars"
        model: graph.bars

        Rectangle {
            id: bar

            required property int index
            required property real lead
            required property string mark

            x: Math.round(graph.radius + index * graph.step)
            y: Math.round(graph.height / 2) - (lead > 0 ? height : 0)
            width: Math.max(1, Math.round(graph.radius + (index + 1) * graph.step) - x - (graph.step > 8 ? 1 : 0))
            height: Math.max(1, Math.abs(lead) * (graph.height / 2 - Theme.dp(5)))
            color: graph.tones[lead > 0 ? 0 : 1]

            OnDemand {
                wanted: bar.mark !== ""

                Label {
                    // Neighbours take turns at two heights where the bars are narrow.
                    readonly property real lift: graph.step < Theme.dp(14) ? bar.index % 2 * height : 0

                    x: (bar.width - width) / 2
                    y: bar.lead > 0 ? bar.height + 1 + lift : -height - lift
                    size: 11
                    font.weight: Font.Bold
                    text: bar.mark
                    Accessible.ignored: true
                }
            }
        }
    }
    Rectangle {
        x: Math.round(graph.radius + graph.ply * graph.step) - 1
        width: 2
        height: graph.height
        visible: graph.length > 0 && graph.ply >= 0
        color: Theme.ink
    }
    Note {
        id: south

        x: graph.width - width - Theme.dp(12)
        y: Theme.dp(3)
        size: 11
        text: graph.legends[0] ?? ""
    }
    Note {
        id: north

        x: graph.width - width - Theme.dp(12)
        y: graph.height - height - Theme.dp(2)
        size: 11
        text: graph.legends[1] ?? ""
    }
    TapHandler {
        onTapped: graph.picked(Math.ceil((point.position.x - graph.radius) / graph.step))
    }
}
