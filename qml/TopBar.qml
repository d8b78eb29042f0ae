pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// What does not fit gives way in turn: the theme's switch, the name, and then the single row.
Rectangle {
    id: bar

    required property Navigator navigator
    required property Players players
    required property real margin
    readonly property bool narrow: width < Theme.dp(1000)
    readonly property real rowHeight: Theme.dp(54)
    readonly property real spare: width - 2 * margin - tabs.width - arrows.width - Theme.dp(narrow ? 118 : 170)
    readonly property bool twoRows: spare < 0

    signal themeToggled
    signal languageChosen(string code)
    signal searchBegun
    signal searchLeft

    function beginSearch() {
        search.forceActiveFocus(Qt.ShortcutFocusReason);
        search.selectAll();
    }

    height: twoRows ? rowHeight + Theme.target(34) + Theme.dp(6) : rowHeight
    color: Theme.paper

    Rule {
        anchors.bottom: parent.bottom
    }
    Heading {
        id: name

        x: bar.margin
        y: (bar.rowHeight - height) / 2 - Theme.dp(2)
        visible: bar.spare >= width
        rightPadding: Theme.dp(bar.narrow ? 10 : 28)
        size: bar.narrow ? 17 : 20
        text: "Mancala Archive"
    }
    Row {
        id: tabs

        x: bar.margin + (name.visible ? name.width : 0)
        height: bar.rowHeight
        Accessible.role: Accessible.PageTabList
        Accessible.name: qsTr("Pages")

        Repeater {
            model: ["games catalogue", "history atlas", "compare likeness census glossary bibliography", "opponents", "study", "collection house-rules", "scores players", "settings about"]

            Pressable {
                id: tab

                required property int index
                required property string modelData
                readonly property list<string> pages: modelData.split(" ")
                readonly property bool current: pages.indexOf(bar.navigator.page) >= 0

                objectName: "tab " + pages[0]
                anchors.verticalCenter: parent.verticalCenter
                horizontalPadding: Theme.dp(bar.narrow ? 7 : 9)
                text: [qsTr("Games"), qsTr("History"), qsTr("Reference"), qsTr("Opponents"), qsTr("Study"), qsTr("Club"), qsTr("Scores"), qsTr("Settings")][index]
                role: Accessible.PageTab
                ticked: current
                Accessible.selected: current
                onClicked: bar.navigator.go(pages[0], "", "")

                contentItem: Label {
                    text: tab.text
                    color: tab.current || tab.hovered ? Theme.ink : Theme.muted
                    font.weight: Font.Medium
                    wrapMode: Text.NoWrap
                    verticalAlignment: Text.AlignVCenter
                    Accessible.ignored: true
                }

                Rectangle {
                    x: tab.leftPadding
                    y: bar.rowHeight - tab.y - height - (bar.twoRows ? Theme.dp(6) : 0)
                    width: tab.availableWidth
                    height: Theme.dp(3)
                    visible: tab.current
                    color: Theme.accent
                }
            }
        }
    }
    SearchField {
        id: search

        readonly property real gap: Theme.dp(bar.narrow ? 4 : 14)

        objectName: "search"
        x: arrows.x - width - gap
        anchors.verticalCenter: arrows.verticalCenter
        width: bar.twoRows ? arrows.x - gap - bar.margin : Math.min(Theme.dp(280), arrows.x - tabs.x - tabs.width - 2 * gap)
        query: bar.navigator.query
        hint: width < Theme.dp(240) ? qsTr("Search") : qsTr("Search names, places, terms")
        onActiveFocusChanged: {
            if (activeFocus)
                bar.searchBegun();
        }
        onAsked: query => {
            bar.navigator.search(query);
            forceActiveFocus(); // a new page has taken the focus
        }
        onAccepted: bar.navigator.firstResultWanted()
        Keys.onDownPressed: bar.searchLeft()
        Keys.onEscapePressed: bar.searchLeft()
    }
    Row {
        id: arrows

        x: bar.width - bar.margin - width - (theme.visible ? theme.width + Theme.dp(12) : 0)
        y: bar.twoRows ? bar.rowHeight : (bar.rowHeight - height) / 2
        spacing: Theme.dp(bar.narrow ? 0 : 4)

        OnDemand {
            wanted: Kiosk.active

            Row {
                spacing: Theme.dp(4)

                Repeater {
                    model: Array.from(Language.choices).filter(language => language.value !== "")

                    Chip {
                        required property option modelData

                        objectName: "language " + modelData.value
                        text: modelData.label
                        selected: Language.code === modelData.value
                        onClicked: bar.languageChosen(modelData.value)
                    }
                }
            }
        }
        OnDemand {
            wanted: bar.players.present.count > 1

            Picker {
                objectName: "player"
                width: Math.min(implicitWidth, Theme.dp(150))
                implicitHeight: Theme.target(34)
                name: qsTr("Who is playing")
                options: Array.from(bar.players.options).concat([Option.of("", qsTr("Players…"))])
                value: bar.players.current
                onPicked: value => value === "" ? bar.navigator.go("players", "", "") : bar.players.choose(value)
            }
        }
        GlyphButton {
            objectName: "back"
            text: "←"
            meaning: qsTr("Back")
            enabled: bar.navigator.canGoBack
            onClicked: bar.navigator.step(-1)
        }
        GlyphButton {
            objectName: "forward"
            text: "→"
            meaning: qsTr("Forward")
            enabled: bar.navigator.canGoForward
            onClicked: bar.navigator.step(1)
        }
    }
    Toggle {
        id: theme

        objectName: "theme"
        x: bar.width - bar.margin - width
        anchors.verticalCenter: arrows.verticalCenter
        visible: bar.spare >= name.width + width + Theme.dp(12)
        focusPolicy: Qt.TabFocus
        text: qsTr("Dark")
        on: Theme.dark
        onClicked: bar.themeToggled()
    }
}
