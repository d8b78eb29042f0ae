pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Sheet {
    id: sheet

    required property PlayController controller
    property string board: controller.board
    property int mode: PlayController.FreePlay
    property string opponent
    property bool north: false
    // The position to play from, if it is not the start.
    property string position: ""

    readonly property bool timed: mode !== PlayController.StreakPlay && !controller.alone
    readonly property string clocks: timing.clocks
    readonly property bool northToMove: position !== "" && Roster.northMovesIn(board, position)
    readonly property alias firstPlayer: seats.first
    readonly property alias secondPlayer: seats.second
    readonly property list<option> ruleSets: Array.from(Roster.ruleSetsOf(controller.game))
    readonly property bool matched: opponent === controller.matchMe
    readonly property bool hasManyRuleSets: ruleSets.length > 6
    readonly property opponentDescription chosen: Roster.describe(opponent)

    // A level keeps its name, though other rules may give it another depth.
    function chooseRules(other: string) {
        const level = Array.from(Roster.levelsOn(board)).findIndex(named => named.opponent === opponent);
        board = other;
        if (opponent === "perfect" && !Roster.isSolved(board))
            opponent = "master";
        if (level >= 0)
            opponent = Roster.levelsOn(board)[level].opponent;
    }

    idealWidth: Theme.dp(760)
    title: position === "" ? qsTr("New game") : qsTr("Play from this position")
    acceptable: !timed || !timing.faulty
    acceptText: qsTr("Start")
    warning: {
        if (!acceptable)
            return qsTr("Give each clock some minutes, up to a day, and any seconds.");
        if (position !== "")
            return controller.underWay ? qsTr("The game on the board is kept under Other games.") : "";
        return controller.underWay && controller.mode !== PlayController.StreakPlay ? qsTr("The game on the board will be dropped, without a result.") : "";
    }
    onAboutToShow: {
        mode = position !== "" && controller.mode === PlayController.StreakPlay ? PlayController.FreePlay : controller.mode;
        opponent = controller.freeOpponent();
        if (position !== "" && matched)
            opponent = Roster.levelsOn(board)[1].opponent;
        north = position === "" ? controller.playsNorth : northToMove;
        timing.show(controller.lastClocks());
        const known = controller.southPlayer + controller.northPlayer !== "";
        const others = Array.from(controller.players.options).filter(player => player.value !== controller.players.current);
        seats.first = known ? controller.southPlayer : others.length > 0 ? controller.players.current : "";
        seats.second = known ? controller.northPlayer : others[0]?.value ?? "";
    }

    OutsideEngineList {
        id: engines

        preferences: sheet.controller.preferences
        board: sheet.board
    }
    Choices {
        visible: sheet.ruleSets.length > 1 && sheet.position === ""
        title: qsTr("Rules, each with its own scores")

        Picker {
            objectName: "ruleSet"
            visible: sheet.hasManyRuleSets
            name: qsTr("Rule set")
            options: sheet.ruleSets
            value: sheet.board
            onPicked: value => sheet.chooseRules(value)
        }
        Repeater {
            model: sheet.hasManyRuleSets ? [] : sheet.ruleSets

            Chip {
                required property option modelData

                objectName: "rules " + modelData.value
                text: modelData.label
                selected: sheet.board === modelData.value
                onClicked: sheet.chooseRules(modelData.value)
            }
        }
    }
    Choices {
        visible: !sheet.controller.alone
        title: qsTr("Play")

        Repeater {
            model: [qsTr("For a streak"), qsTr("Freely"), qsTr("Another person")]

            Chip {
                required property int index
                required property string modelData

                objectName: "mode " + index
                visible: index !== PlayController.StreakPlay || sheet.position === ""
                text: modelData
                selected: sheet.mode === index
                onClicked: sheet.mode = index
            }
        }
    }
    Note {
        width: parent.width
        visible: sheet.mode !== PlayController.FreePlay
        size: 14
        text: sheet.mode === PlayController.StreakPlay ? Roster.streakLadder(sheet.board) : qsTr("You take turns at this board, and nobody’s streak is at stake.")
    }
    SeatChoices {
        id: seats

        visible: sheet.mode === PlayController.TwoPeople && !Kiosk.active
        players: sheet.controller.players
    }
    Choices {
        visible: sheet.mode === PlayController.FreePlay && !sheet.controller.alone
        title: qsTr("Level")

        Repeater {
            model: Roster.levelsOn(sheet.board)

            Chip {
                required property namedLevel modelData

                objectName: "level " + modelData.label
                text: modelData.label
                selected: sheet.opponent === modelData.opponent
                onClicked: sheet.opponent = modelData.opponent
            }
        }
        Chip {
            objectName: "matchMe"
            visible: sheet.position === ""
            text: qsTr("Match me")
            selected: sheet.matched
            onClicked: sheet.opponent = sheet.controller.matchMe
        }
    }
    Choices {
        visible: sheet.mode === PlayController.FreePlay && !sheet.controller.alone
        title: qsTr("Or any opponent")

        Repeater {
            model: Roster.methods

            Chip {
                required property string stem
                required property string name

                objectName: "method " + stem
                visible: Roster.isOffered(stem, sheet.board)
                text: name
                selected: !sheet.matched && sheet.chosen.stem === stem
                onClicked: sheet.opponent = Roster.idOf(stem, sheet.chosen.byDepth ? sheet.chosen.step : 0)
            }
        }
        Repeater {
            model: engines.ids

            Chip {
                required property int index
                required property string modelData

                objectName: "engine " + index
                text: Roster.nameOf(modelData)
                selected: sheet.opponent === modelData
                onClicked: sheet.opponent = modelData
            }
        }
        Item {
            width: parent.width
            height: Theme.dp(38)

            Note {
                anchors.verticalCenter: parent.verticalCenter
                width: parent.width - (stepper.visible ? stepper.width + Theme.dp(12) : 0)
                text: sheet.matched ? qsTr("Grows stronger when you win and gentler when you lose, so that you win about half.") : sheet.chosen.headline
            }
            DepthStepper {
                id: stepper

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                visible: !sheet.matched && sheet.chosen.step > 0
                about: sheet.chosen
                onStepped: opponent => sheet.opponent = opponent
            }
        }
    }
    Row {
        width: parent.width
        visible: !sheet.controller.alone

        Choices {
            width: parent.width - (clock.visible ? clock.width : 0)
            title: sheet.mode === PlayController.TwoPeople ? qsTr("At the bottom") : qsTr("Who begins")

            Chip {
                objectName: "south"
                text: sheet.mode === PlayController.TwoPeople ? qsTr("Whoever moves first") : qsTr("I move first")
                selected: sheet.north === sheet.northToMove
                onClicked: sheet.north = sheet.northToMove
            }
            Chip {
                objectName: "north"
                text: sheet.mode === PlayController.TwoPeople ? qsTr("Whoever moves second") : qsTr("The machine moves first")
                selected: sheet.north !== sheet.northToMove
                onClicked: sheet.north = !sheet.northToMove
            }
        }
        Choices {
            id: clock

            width: Theme.dp(210)
            visible: sheet.timed
            title: qsTr("Clock")

            Picker {
                objectName: "clock"
                width: clock.width
                implicitHeight: Theme.target(34)
                name: qsTr("Clock")
                options: Array.from(sheet.controller.clock.presets()).concat([Option.of("custom", qsTr("Other…"))])
                value: timing.custom ? "custom" : timing.preset
                onPicked: value => {
                    if (value === "custom")
                        timing.custom = true;
                    else
                        timing.show(value);
                }
            }
        }
    }
    ClockChoices {
        id: timing

        visible: sheet.timed && custom
        clock: sheet.controller.clock
        sides: {
            const names = sheet.mode === PlayController.TwoPeople ? [qsTr("Bottom"), qsTr("Top")] : [qsTr("You"), qsTr("Machine")];
            return sheet.north ? names.reverse() : names;
        }
    }
}
