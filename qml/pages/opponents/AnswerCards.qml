pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The opponents' answers to one position, side by side.
Section {
    id: answerCards

    required property Comparison comparison
    required property list<string> engines
    property bool busy: true
    property list<AnswerCard> cards
    // The move that has more votes than any other, if there is one.
    property string majority: ""
    property int movesChosen: 0

    readonly property int most: 8

    function tally() {
        cards = Array.from({ length: answers.count }, (_, index) => answers.itemAt(index) as AnswerCard).filter(card => card);
        const reports = Array.from(cards, card => card.searchReport);
        busy = reports.some(report => report.busy);
        const moves = reports.map(report => report.move).filter(move => move);
        const votes = move => moves.filter(other => other === move).length;
        const ranked = Array.from(new Set(moves)).sort((one, other) => votes(other) - votes(one));
        movesChosen = ranked.length;
        majority = ranked.length > 0 && votes(ranked[0]) > votes(ranked[1]) ? ranked[0] : "";
    }

    title: qsTr("Side by side")
    onEnginesChanged: {
        for (let index = 0; index < seated.count; ++index) {
            const opponent = seated.get(index).opponent;
            if (opponent.startsWith("uci:") && !engines.includes(opponent))
                seated.setProperty(index, "opponent", "random");
        }
    }

    Timer {
        id: recount

        interval: 0
        onTriggered: answerCards.tally()
    }
    ListModel {
        id: seated

        ListElement {
            opponent: "greedy"
        }
        ListElement {
            opponent: "five-replies"
        }
        ListElement {
            opponent: "minimax-2"
        }
        ListElement {
            opponent: "alphabeta-2"
        }
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(7)

        Repeater {
            model: Roster.methods

            Chip {
                required property string stem
                required property string name

                objectName: "add " + stem
                visible: Roster.isOffered(stem, answerCards.comparison.game)
                text: "+ " + name
                enabled: seated.count < answerCards.most
                role: Accessible.Button
                Accessible.name: qsTr("Add %1").arg(name)
                onClicked: seated.append({ opponent: Roster.idOf(stem, 0) })
            }
        }
        Repeater {
            model: answerCards.engines

            Chip {
                required property int index
                required property string modelData

                objectName: "add engine " + index
                text: "+ " + Roster.nameOf(modelData)
                enabled: seated.count < answerCards.most
                role: Accessible.Button
                onClicked: seated.append({ opponent: modelData })
            }
        }
        Label {
            objectName: "agreement"
            height: Theme.dp(34)
            leftPadding: Theme.dp(10)
            verticalAlignment: Text.AlignVCenter
            visible: answerCards.movesChosen > 0 && !answerCards.busy
            font.weight: Font.DemiBold
            color: answerCards.movesChosen > 1 ? Theme.accent : Theme.green
            text: answerCards.movesChosen > 1 ? qsTr("They disagree: %n different move(s).", "", answerCards.movesChosen) : qsTr("They agree.")
        }
    }
    Grid {
        id: grid

        columns: Math.min(seated.count, answerCards.width < Theme.dp(1000) ? 2 : 4)
        spacing: Theme.dp(14)

        Repeater {
            id: answers

            model: seated
            onCountChanged: recount.restart()

            AnswerCard {
                required property int index

                objectName: "answer " + index
                width: (answerCards.width - (grid.columns - 1) * grid.spacing) / grid.columns
                comparison: answerCards.comparison
                dissents: !answerCards.busy && searchReport.move !== "" && searchReport.move !== answerCards.majority
                removable: seated.count > 2
                onAnswerChanged: recount.restart()
                onOpponentChanged: recount.restart()
                onReplaced: other => seated.setProperty(index, "opponent", other)
                onRemoved: seated.remove(index)
            }
        }
    }
}
