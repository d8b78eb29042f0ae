pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Sheet {
    id: sheet

    required property RoundRobin run
    required property list<option> entrants
    property list<string> chosen: ["greedy", "five-replies", "alphabeta-3", "monte-carlo-3k"]
    property int gamesEach: 40

    readonly property list<string> field: Array.from(entrants, entrant => entrant.value).filter(id => chosen.includes(id))

    idealWidth: Theme.dp(740)
    title: qsTr("New round robin")
    acceptText: qsTr("Start")
    warning: run.stage === RoundRobin.Empty ? "" : qsTr("This replaces the last run on this board. Export that first to keep it.")
    onAccepted: run.start(field, gamesEach, seed.text)

    Choices {
        title: qsTr("Two or more opponents")

        Repeater {
            model: sheet.entrants

            Chip {
                required property option modelData

                objectName: "enter " + modelData.value
                text: modelData.label
                selected: sheet.chosen.includes(modelData.value)
                role: Accessible.CheckBox
                onClicked: sheet.chosen = selected ? Array.from(sheet.chosen).filter(id => id !== modelData.value) : [...sheet.chosen, modelData.value]
            }
        }
    }
    Choices {
        title: qsTr("Games between each two")

        Repeater {
            model: [10, 40, 200, 1000]

            Chip {
                required property int modelData

                objectName: "games " + modelData
                text: modelData.toLocaleString(Qt.locale(), "f", 0)
                selected: sheet.gamesEach === modelData
                onClicked: sheet.gamesEach = modelData
            }
        }
    }
    Choices {
        title: qsTr("Seed")

        TextField {
            id: seed

            objectName: "seed"
            width: Theme.dp(180)
            text: "1"
            Accessible.name: qsTr("Seed")
        }
    }
}
