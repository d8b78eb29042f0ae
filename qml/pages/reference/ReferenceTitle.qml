pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The head of each reference page, with the way to the others.
Column {
    id: head

    required property Navigator navigator
    required property string title
    required property string lead
    property list<option> pages: [
        Option.of("compare", qsTr("Compare rules")),
        Option.of("likeness", qsTr("Likeness")),
        Option.of("census", qsTr("Who wins?")),
        Option.of("glossary", qsTr("Glossary")),
        Option.of("bibliography", qsTr("Bibliography"))
    ]
    property bool inEnglish: Language.code !== "en" && !Array.from(["compare", "likeness", "census"]).includes(navigator.page)

    width: parent.width
    spacing: Theme.dp(4)

    Item {
        width: parent.width
        height: Math.max(heading.height, sections.y + sections.height + Theme.dp(4))

        Heading {
            id: heading

            objectName: "title"
            size: head.width < Theme.dp(900) ? 28 : 36
            leading: 1.45
            text: head.title
        }
        Row {
            id: sections

            readonly property bool beside: heading.width + width + Theme.dp(16) <= head.width

            x: beside ? head.width - width : 0
            y: beside ? (heading.height - height) / 2 : heading.height
            spacing: Theme.dp(7)

            Repeater {
                model: Array.from(head.pages)

                Chip {
                    required property option modelData

                    objectName: "section " + modelData.value
                    text: modelData.label
                    selected: head.navigator.page === modelData.value
                    onClicked: head.navigator.go(modelData.value, "", "")
                }
            }
        }
    }
    Prose {
        width: Math.min(parent.width, Theme.dp(720))
        visible: text !== ""
        size: 17
        text: head.lead
    }
    Note {
        objectName: "inEnglish"
        visible: head.inEnglish
        text: qsTr("This page has not been translated yet, and is in English.")
    }
}
