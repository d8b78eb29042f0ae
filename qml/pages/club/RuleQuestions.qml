pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The parts of the rules, a topic at a time. One that makes no sense says why beneath itself.
Card {
    id: card

    required property HouseRules rules

    padding: Theme.dp(16)
    spacing: Theme.dp(10)

    Flow {
        width: parent.width
        spacing: Theme.dp(2)
        Accessible.role: Accessible.PageTabList
        Accessible.name: qsTr("Parts of the rules")

        Repeater {
            model: card.rules.topics.length

            Chip {
                required property int index
                readonly property option topic: card.rules.topics[index]

                objectName: "topic " + index
                quiet: true
                text: topic.label
                selected: card.rules.topic === topic.value
                role: Accessible.PageTab
                onClicked: card.rules.topic = topic.value
            }
        }
    }
    Banner {
        objectName: "fault"
        bad: true
        text: card.rules.faultIsElsewhere ? card.rules.fault : ""
    }
    Repeater {
        model: card.rules.questions

        Column {
            id: part

            required property string key
            required property string question
            required property list<option> answers
            required property string answer
            required property bool altered
            required property string fault

            objectName: "question " + key
            width: card.width - 2 * card.padding
            spacing: Theme.dp(4)

            Label {
                width: parent.width
                color: part.altered ? Theme.green : Theme.ink
                font.weight: Font.Medium
                text: part.altered ? qsTr("%1 (changed)").arg(part.question) : part.question
                Accessible.ignored: true
            }
            Picker {
                objectName: "answer"
                width: parent.width
                implicitHeight: Theme.target(34)
                name: part.question
                options: part.answers
                value: part.answer
                onPicked: value => card.rules.answer(part.key, value)
            }
            Banner {
                objectName: "fault"
                bad: true
                text: part.fault
            }
        }
    }
}
