pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Item {
    id: view

    required property ClubRoom club

    objectName: "whichGame"
    width: club.columnWidth
    height: Math.max(questions.height, results.y + results.height)
    Component.onCompleted: guess.answers = club.answers

    Column {
        id: questions

        width: view.club.wide ? view.width - results.width - Theme.dp(32) : view.width
        spacing: Theme.dp(12)

        Prose {
            width: parent.width
            size: 17
            text: qsTr("Did you learn a game with no name? Answer what you remember.")
        }
        Repeater {
            model: guess.questions

            Column {
                id: asked

                required property string key
                required property string question
                required property list<option> answers
                required property string answer

                objectName: "question " + key
                width: questions.width
                spacing: Theme.dp(5)
                Accessible.role: Accessible.Grouping
                Accessible.name: question

                Label {
                    width: parent.width
                    font.weight: Font.DemiBold
                    text: asked.question
                }
                Flow {
                    width: parent.width
                    spacing: Theme.dp(5)

                    Repeater {
                        model: asked.answers.length

                        Chip {
                            required property int index
                            readonly property option one: asked.answers[index]

                            objectName: "answer " + one.value
                            text: one.label
                            quiet: one.value === ""
                            selected: asked.answer === one.value && !quiet
                            Accessible.description: asked.question
                            onClicked: {
                                guess.answer(asked.key, one.value);
                                view.club.navigator.amend("", ("which " + guess.answers).trim());
                            }
                        }
                    }
                }
            }
        }
    }
    Column {
        id: results

        x: view.width - width
        y: view.club.wide ? 0 : questions.height + Theme.dp(24)
        width: view.club.wide ? Theme.dp(430) : view.width
        spacing: Theme.dp(8)

        Prose {
            objectName: "verdict"
            width: parent.width
            size: 17
            live: true
            text: {
                if (guess.busy)
                    return qsTr("Looking…");
                if (guess.guesses.count === 0)
                    return qsTr("The recorded games that are most like yours will appear here.");
                return guess.fitting === 0 ? qsTr("No recorded game fits all your answers. These come nearest.") : qsTr("Recorded games that fit all your answers: %1.").arg(guess.fitting);
            }
        }
        Repeater {
            objectName: "guesses"
            model: guess.guesses

            GuessCard {
                width: results.width
                onClicked: {
                    view.club.preferences.rememberBoard(board);
                    view.club.navigator.go("games", game, "");
                }
            }
        }
        PushButton {
            objectName: "toHouseRules"
            visible: guess.guesses.count > 0
            text: qsTr("None of these: write down my rules")
            onClicked: view.club.navigator.go("house-rules", guess.nearest, "house-rules " + guess.answers)
        }
    }
    GameGuess {
        id: guess

        onChanged: view.club.preparing = busy
    }
}
