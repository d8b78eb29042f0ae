pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// Asks for one of several things. The action is given the index of its label.
Sheet {
    id: sheet

    required property string explanation
    required property list<string> labels
    property list<string> details
    required property var action
    property int chosen: 0
    property string words: ""
    readonly property int most: details.length > 0 ? labels.length : 18
    // The indices of the labels that have the words.
    readonly property list<int> matching: Array.from(labels, (_, index) => index).filter(index => CatalogueInfo.matches(labels[index] + " " + (details[index] ?? ""), words))

    signal picked(index: int)

    idealWidth: Theme.dp(680)
    onAccepted: picked(chosen)
    Component.onCompleted: picked.connect(action)

    Prose {
        width: parent.width
        size: 17
        text: sheet.explanation
    }
    SearchField {
        objectName: "findOption"
        width: parent.width
        visible: sheet.labels.length > 14
        query: sheet.words
        hint: qsTr("Type to search")
        onAsked: query => {
            sheet.words = query;
            sheet.chosen = sheet.matching[0] ?? sheet.chosen;
        }
    }
    Grid {
        id: grid

        width: parent.width
        columns: sheet.labels.length > 14 ? 3 : 2
        spacing: Theme.dp(6)

        Repeater {
            model: Math.min(sheet.matching.length, sheet.most)

            Pressable {
                id: option

                required property int index
                readonly property int number: sheet.matching[index] ?? -1
                readonly property bool selected: sheet.chosen === number
                readonly property string detail: sheet.details[number] ?? ""

                objectName: "option " + (detail || text)
                width: (grid.width + grid.spacing) / grid.columns - grid.spacing
                height: Theme.dp(detail !== "" || grid.columns > 2 ? 52 : 40)
                text: sheet.labels[number] ?? ""
                role: Accessible.RadioButton
                Accessible.description: detail
                ticked: selected
                onClicked: sheet.chosen = number

                background: Rectangle {
                    radius: Theme.radius
                    color: option.selected ? Theme.ink : option.hovered ? Theme.tint : Theme.card
                    border.color: option.selected ? Theme.ink : Theme.line
                }

                Column {
                    id: words

                    x: Theme.dp(12)
                    anchors.verticalCenter: parent.verticalCenter
                    width: option.width - 2 * x

                    Label {
                        width: parent.width
                        color: option.selected ? Theme.paper : Theme.ink
                        font.weight: Font.Medium
                        maximumLineCount: option.detail === "" ? 2 : 1
                        elide: Text.ElideRight
                        horizontalAlignment: Text.AlignLeft
                        text: option.text
                        Accessible.ignored: true
                    }
                    Note {
                        width: parent.width
                        visible: text !== ""
                        size: 12
                        color: option.selected ? Theme.paper : Theme.muted
                        text: option.detail
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Note {
        width: parent.width
        visible: sheet.matching.length > sheet.most || sheet.matching.length === 0
        text: sheet.matching.length === 0 ? qsTr("Nothing has these words. Try fewer letters.") : qsTr("Type a name to reach the other %n.", "", Math.max(0, sheet.matching.length - sheet.most))
    }
}
