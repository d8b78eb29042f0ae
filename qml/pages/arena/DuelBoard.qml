import QtQuick
import Mancala

// A live game or a replay: the board, each side's thinking, and how the game has swung.
Column {
    id: watch

    required property Duel duel
    required property list<option> entrants
    property string south: "alphabeta-5"
    property string north: "monte-carlo-3k"

    readonly property bool wide: width >= Theme.dp(1000)
    readonly property real panelWidth: wide ? Theme.dp(270) : (width - Theme.dp(14)) / 2

    signal reviewWanted

    spacing: Theme.dp(12)
    onEntrantsChanged: {
        const offered = id => entrants.some(entrant => entrant.value === id);
        south = offered(south) ? south : "alphabeta-5";
        north = offered(north) ? north : "monte-carlo-3k";
    }

    Flow {
        width: parent.width
        spacing: Theme.dp(10)

        Note {
            height: Theme.controlHeight
            verticalAlignment: Text.AlignVCenter
            text: qsTr("Moves first")
            Accessible.ignored: true
        }
        Picker {
            objectName: "south"
            name: qsTr("Moves first")
            options: watch.entrants
            value: watch.south
            onPicked: value => watch.south = value
        }
        Note {
            height: Theme.controlHeight
            verticalAlignment: Text.AlignVCenter
            text: qsTr("Moves second")
            Accessible.ignored: true
        }
        Picker {
            objectName: "north"
            name: qsTr("Moves second")
            options: watch.entrants
            value: watch.north
            onPicked: value => watch.north = value
        }
        PushButton {
            objectName: "watch"
            primary: true
            text: qsTr("Watch a game")
            onClicked: watch.duel.begin(watch.south, watch.north)
        }
    }
    Item {
        width: parent.width
        height: Math.max(middle.height, southPanel.y + southPanel.height)

        DuelPanel {
            id: southPanel

            objectName: "southPanel"
            y: watch.wide ? 0 : middle.height + Theme.dp(12)
            width: watch.panelWidth
            side: qsTr("Moves first")
            name: watch.duel.southName
            searchReport: watch.duel.southReport
            replaying: !watch.duel.live && watch.duel.length > 0
        }
        DuelPanel {
            objectName: "northPanel"
            x: watch.width - width
            y: southPanel.y
            width: watch.panelWidth
            side: qsTr("Moves second")
            name: watch.duel.northName
            searchReport: watch.duel.northReport
            replaying: southPanel.replaying
        }
        Column {
            id: middle

            anchors.horizontalCenter: parent.horizontalCenter
            width: watch.wide ? watch.width - 2 * watch.panelWidth - Theme.dp(36) : Math.min(watch.width, Theme.dp(600))
            spacing: Theme.dp(8)

            BoardView {
                objectName: "board"
                width: parent.width
                height: Math.round(width * Math.min(watch.wide ? 0.5 : 0.42, watch.duel.scene.aspect))
                scene: watch.duel.scene
            }
            Note {
                objectName: "caption"
                width: parent.width
                height: Theme.dp(36)
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.Fit
                minimumPixelSize: Theme.dp(10)
                live: !watch.duel.running
                text: watch.duel.caption
                Accessible.name: `${text} ${watch.duel.scene.spokenTrace}`.trim()
            }
            LeadGraph {
                width: parent.width
                bars: watch.duel.graph
                sides: [watch.duel.southName, watch.duel.northName]
                length: watch.duel.length
                ply: watch.duel.ply
                onPicked: ply => watch.duel.goTo(ply)
            }
            Row {
                spacing: Theme.dp(6)

                GlyphButton {
                    objectName: "stepBack"
                    quiet: false
                    enabled: watch.duel.ply > 0
                    text: "‹"
                    meaning: qsTr("One move back")
                    onClicked: watch.duel.goTo(watch.duel.ply - 1)
                }
                PushButton {
                    objectName: "playPause"
                    width: Math.max(implicitWidth, Theme.dp(76))
                    implicitHeight: Theme.target(30)
                    enabled: watch.duel.running || watch.duel.canGoOn
                    text: watch.duel.running ? qsTr("Pause") : qsTr("Play")
                    onClicked: watch.duel.setRunning(!watch.duel.running)
                }
                GlyphButton {
                    objectName: "stepOn"
                    quiet: false
                    enabled: watch.duel.ply < watch.duel.length
                    text: "›"
                    meaning: qsTr("One move on")
                    onClicked: watch.duel.goTo(watch.duel.ply + 1)
                }
                Label {
                    objectName: "outcome"
                    width: middle.width - x
                    anchors.verticalCenter: parent.verticalCenter
                    horizontalAlignment: Text.AlignRight
                    font.weight: Font.DemiBold
                    text: watch.duel.verdict
                }
            }
            Prose {
                objectName: "turningPoint"
                width: parent.width
                visible: text !== ""
                size: 15
                leading: 1.35
                text: watch.duel.turningPoint
            }
            Row {
                visible: watch.duel.verdict !== "" && watch.duel.length > 0
                spacing: Theme.dp(8)

                SmallButton {
                    objectName: "toTurningPoint"
                    visible: watch.duel.turningPly > 0
                    text: qsTr("Go to that move")
                    onClicked: watch.duel.goTo(watch.duel.turningPly)
                }
                SmallButton {
                    objectName: "reviewDuel"
                    text: qsTr("Review")
                    onClicked: watch.reviewWanted()
                }
            }
        }
    }
    MasterStatus {
        width: watch.panelWidth
    }
}
