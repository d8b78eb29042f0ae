pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// What the machine found by playing a variant against itself, and the recorded game nearest to it.
Section {
    id: trial

    required property HouseRules rules

    signal gameWanted(game: string)

    title: qsTr("How it plays")
    visible: rules.fault === ""

    Note {
        objectName: "trying"
        width: parent.width
        live: true
        text: trial.rules.trying ? qsTr("The machine is playing it against itself…") : ""
        visible: text !== ""
    }
    Banner {
        text: trial.rules.warnings
    }
    Column {
        width: parent.width
        visible: trial.rules.nearestGame !== ""

        Link {
            objectName: "nearest"
            width: Math.min(implicitWidth, parent.width)
            text: qsTr("Nearest recorded game: %1").arg(trial.rules.nearestName)
            onClicked: trial.gameWanted(trial.rules.nearestGame)
        }
        Note {
            objectName: "nearestAccount"
            width: parent.width
            text: trial.rules.nearestAccount
        }
    }
    Repeater {
        objectName: "findings"
        model: trial.rules.findings

        SelfPlayFinding {
            width: trial.width
        }
    }
    Note {
        width: parent.width
        text: trial.rules.method
    }
}
