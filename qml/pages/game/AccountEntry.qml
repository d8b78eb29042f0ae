pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// One account: when, where and what sets it apart, and once it is opened all the rest.
Item {
    id: entry

    required property string anchor
    required property string name
    required property string year
    required property string place
    required property string people
    required property string recorder
    required property string apart
    required property list<string> decisions
    required property string check
    required property string source
    required property string board
    required property ScrollPage viewport
    required property bool alone
    required property bool marked
    required property bool isInPlay
    property bool open: alone || marked
    readonly property int indent: Theme.dp(62)

    signal linkActivated(link: string)
    signal playWanted
    signal rulesWanted

    objectName: anchor
    height: body.height

    OnDemand {
        wanted: entry.marked

        PassageMarker {
            y: 0
            height: entry.height
            passage: entry
            viewport: entry.viewport
        }
    }
    Rule {}
    Column {
        id: body

        width: entry.width

        Pressable {
            id: head

            objectName: "head"
            width: entry.width
            height: words.height + Theme.dp(24)
            text: entry.name
            Accessible.description: Array.from([entry.year, entry.place, entry.people, entry.apart]).join(" ")
            role: Accessible.CheckBox
            ticked: entry.open
            onClicked: entry.open = !entry.open

            Prose {
                y: words.y
                size: entry.year.length > 4 ? 13 : 19
                lineHeight: Theme.dp(28)
                width: entry.indent - Theme.dp(4)
                color: Theme.accent
                text: entry.year
            }
            Column {
                id: words

                x: entry.indent
                y: Theme.dp(9)
                width: head.width - x - Theme.dp(28)
                spacing: Theme.dp(2)

                Flow {
                    width: parent.width
                    spacing: Theme.dp(10)

                    Heading {
                        width: Math.min(implicitWidth, words.width)
                        size: 19
                        lineHeight: Theme.dp(28)
                        color: head.hovered ? Theme.accent : Theme.ink
                        text: entry.name
                    }
                    Item {
                        width: tag.width
                        height: Theme.dp(28)
                        visible: entry.isInPlay && !entry.alone

                        Tag {
                            id: tag

                            objectName: "inPlay"
                            y: Theme.dp(6)
                            color: Theme.green
                            ground: Theme.greenTint
                            text: qsTr("On the board")
                        }
                    }
                }
                Note {
                    objectName: "place"
                    width: parent.width
                    visible: text !== ""
                    size: 13.5
                    text: Array.from([entry.place, entry.people]).filter(fact => fact !== "").join(" · ")
                }
                Prose {
                    objectName: "apart"
                    width: parent.width
                    visible: text !== ""
                    size: 16
                    leading: 1.45
                    text: entry.apart
                }
            }
            Label {
                x: head.width - width - Theme.dp(10)
                y: Theme.dp(12)
                size: 20
                rotation: entry.open ? -90 : 90
                color: head.hovered ? Theme.accent : Theme.muted
                text: "›"
                Accessible.ignored: true
            }
        }
        OnDemand {
            wanted: entry.open

            AccountDetails {
                x: entry.indent
                width: entry.width - x - Theme.dp(28)
                recorder: entry.recorder
                source: entry.source
                decisions: entry.decisions
                check: entry.check
                playable: entry.board !== ""
                onLinkActivated: link => entry.linkActivated(link)
                onPlayWanted: entry.playWanted()
                onRulesWanted: entry.rulesWanted()
            }
        }
    }
}
