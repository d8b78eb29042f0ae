pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The complete rules of one rule set, as the engine writes them, with the diagrams that it finds.
Column {
    id: book

    // Empty for rules that belong to no game yet.
    required property string game
    required property RuleBookModel rules
    required property ScrollPage viewport

    signal chosen(board: string)
    signal variantWanted

    objectName: "ruleBook"
    width: parent.width
    spacing: Theme.dp(12)

    Connections {
        target: Language

        function onChanged() {
            book.rules.reword();
        }
    }
    Picker {
        objectName: "ruleSet"
        width: Math.min(implicitWidth, book.width)
        visible: options.length > 1
        name: qsTr("Rule set")
        options: book.game === "" ? [] : Array.from(Roster.ruleSetsOf(book.game))
        value: book.rules.board
        onPicked: value => book.chosen(value)
    }
    Note {
        objectName: "ruleSetTitle"
        width: parent.width
        visible: book.game !== ""
        text: qsTr("%1 · Written and illustrated by the engine that plays the game").arg(book.rules.title)
    }
    Repeater {
        model: book.rules.rows

        Column {
            id: rule

            required property string heading
            required property string paragraph
            required property string board
            required property string position
            required property string move
            required property string styledCaption

            width: book.width
            spacing: book.spacing
            bottomPadding: position === "" ? 0 : Theme.dp(8)

            Prose {
                objectName: "chapter"
                width: parent.width
                visible: text !== ""
                topPadding: Theme.dp(14)
                size: 22
                font.weight: Font.Bold
                Accessible.role: Accessible.Heading
                text: rule.heading
            }
            Prose {
                objectName: "rule"
                width: parent.width
                Accessible.role: Accessible.Paragraph
                text: rule.paragraph
            }
            OnDemand {
                // A diagram reads its roles once, so it waits until all of them have been set.
                wanted: book.rules.illustrated && rule.position !== ""

                Diagram {
                    width: book.width
                    game: rule.board
                    position: rule.position
                    move: rule.move
                    caption: rule.styledCaption
                    viewport: book.viewport
                }
            }
        }
    }
    Link {
        objectName: "makeVariant"
        visible: book.game !== ""
        text: qsTr("Do you play it differently? Make your house rules")
        onClicked: book.variantWanted()
    }
}
