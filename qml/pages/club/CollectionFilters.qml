import QtQuick
import Mancala

Flow {
    id: filters

    required property CollectionFinder finder

    component Field: TextField {
        width: Math.max(implicitWidth, Theme.dp(136))
        implicitHeight: Theme.target(34)
        maximumLength: 100
        Accessible.name: hint
    }

    width: parent.width
    spacing: Theme.dp(8)

    Field {
        objectName: "filter player"
        hint: qsTr("Player")
        text: filters.finder.player
        onTextEdited: filters.finder.player = text
    }
    Field {
        objectName: "filter opponent"
        hint: qsTr("Against")
        text: filters.finder.opponent
        onTextEdited: filters.finder.opponent = text
    }
    Field {
        objectName: "filter event"
        hint: qsTr("Event")
        text: filters.finder.event
        onTextEdited: filters.finder.event = text
    }
    Field {
        objectName: "filter from"
        hint: qsTr("From (year-month-day)")
        text: filters.finder.from
        onEditingFinished: filters.finder.from = text
    }
    Field {
        objectName: "filter until"
        hint: qsTr("To (year-month-day)")
        text: filters.finder.until
        onEditingFinished: filters.finder.until = text
    }
    Picker {
        objectName: "filter result"
        filter: true
        name: qsTr("Result")
        options: [
            Option.of("", qsTr("Any result")),
            Option.of("won", filters.finder.player === "" ? qsTr("You won") : qsTr("That player won")),
            Option.of("lost", filters.finder.player === "" ? qsTr("You lost") : qsTr("That player lost")),
            Option.of("draw", qsTr("Drawn")),
            Option.of("south", qsTr("The first player won")),
            Option.of("north", qsTr("The second player won"))
        ]
        value: filters.finder.result
        onPicked: value => filters.finder.result = value
    }
    Picker {
        objectName: "filter board"
        filter: true
        name: qsTr("Board")
        options: filters.finder.boards
        value: filters.finder.board
        onPicked: value => filters.finder.board = value
    }
    Picker {
        objectName: "filter shelf"
        width: Math.min(implicitWidth, Theme.dp(260))
        filter: true
        name: qsTr("Set")
        options: filters.finder.shelves
        value: filters.finder.shelf
        onPicked: value => filters.finder.shelf = value
    }
    Toggle {
        objectName: "filter position"
        height: Theme.target(34)
        visible: filters.finder.documentModel.board !== ""
        text: qsTr("Reaching the analysis board’s position")
        on: filters.finder.atPosition
        onClicked: filters.finder.atPosition = !on
    }
}
