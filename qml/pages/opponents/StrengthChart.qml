pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Each opponent's rating, with its 95% interval, against the positions that it examines.
Rectangle {
    id: chart

    required property RatingTable ratings

    objectName: "chart"
    height: Theme.dp(360)
    radius: Theme.dp(12)
    color: Theme.card
    border.color: Theme.line
    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Strength against effort. The table below has the same figures.")

    Eyebrow {
        x: Theme.dp(16)
        y: Theme.dp(12)
        color: Theme.muted
        text: qsTr("Elo, with its 95% interval")
    }
    Eyebrow {
        anchors.horizontalCenter: plot.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.dp(10)
        color: Theme.muted
        text: qsTr("Positions examined for a move")
    }
    Item {
        id: plot

        anchors.fill: parent
        anchors.leftMargin: Theme.dp(66)
        anchors.rightMargin: Theme.dp(24)
        anchors.topMargin: Theme.dp(42)
        anchors.bottomMargin: Theme.dp(54)

        Repeater {
            model: chart.ratings.eloTicks

            Rule {
                id: level

                required property var modelData

                y: Math.round((1 - modelData.at) * plot.height)
                width: plot.width

                Note {
                    anchors.right: parent.left
                    anchors.rightMargin: Theme.dp(8)
                    anchors.verticalCenter: parent.verticalCenter
                    size: 11.5
                    text: level.modelData.label
                }
            }
        }
        Repeater {
            model: chart.ratings.effortTicks

            Note {
                required property var modelData

                x: Math.round(modelData.at * plot.width - width / 2)
                y: plot.height + Theme.dp(6)
                size: 11.5
                text: modelData.label
            }
        }
        Repeater {
            model: chart.ratings.points

            Item {
                id: point

                required property var modelData

                objectName: "point"
                x: Math.round(modelData.across * plot.width)
                y: Math.round((1 - modelData.up) * plot.height)

                Rectangle {
                    x: -1
                    y: (point.modelData.up - point.modelData.high) * plot.height
                    width: 2
                    height: (point.modelData.high - point.modelData.low) * plot.height
                    color: Theme.green
                }
                Rectangle {
                    anchors.centerIn: parent
                    width: Theme.dp(10)
                    height: width
                    radius: width / 2
                    color: Theme.green
                }
                Label {
                    x: point.modelData.labelLeft || point.x + width > plot.width ? -width - Theme.dp(9) : Theme.dp(9)
                    anchors.verticalCenter: parent.verticalCenter
                    size: 12.5
                    font.weight: Font.Medium
                    text: point.modelData.name
                }
            }
        }
    }
}
