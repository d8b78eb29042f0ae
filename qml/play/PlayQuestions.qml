import QtQuick
import Mancala

// The game's actions that ask first, with their shortcuts.
Item {
    id: questions

    required property PlayController controller
    required property Preferences preferences

    function withHelp(yes: string, action: var) {
        if (!controller.helpCosts) {
            action();
            return;
        }
        const cost = controller.mode === PlayController.StreakPlay
            ? qsTr("An assisted win adds nothing to your streak and sets no best score. An assisted loss still ends the streak.")
            : qsTr("An assisted game sets no best score.");
        Sheets.ask(questions, qsTr("Mark this game as assisted?"), cost, yes, action);
    }

    function undo() {
        withHelp(qsTr("Undo"), () => controller.undo());
    }

    function hint() {
        withHelp(qsTr("Show a hint"), () => controller.hint());
    }

    function resign() {
        const cost = controller.mode === PlayController.StreakPlay
            ? qsTr("It counts as a loss, and your streak goes back to nothing.")
            : qsTr("It counts as a loss.");
        Sheets.ask(questions, qsTr("Resign this game?"), cost, qsTr("Resign"), () => controller.resign());
    }

    function newGame() {
        if (controller.alone && Array.from(Roster.ruleSetsOf(controller.game)).length === 1) {
            controller.playAgain();
            return;
        }
        const sheet = Sheets.open("play/NewGameSheet.qml", questions, { controller }) as NewGameSheet;
        sheet.accepted.connect(() => {
            controller.invite(sheet.firstPlayer, sheet.secondPlayer);
            begin(sheet.board, sheet.mode, sheet.opponent, sheet.north, sheet.clocks);
        });
    }

    function playFrom(board: string, position: string) {
        const sheet = Sheets.open("play/NewGameSheet.qml", questions, { controller, board, position }) as NewGameSheet;
        sheet.accepted.connect(() => {
            controller.invite(sheet.firstPlayer, sheet.secondPlayer);
            controller.playFrom(position, board, sheet.mode, sheet.opponent, sheet.north, sheet.clocks);
        });
    }

    function offerDraw() {
        Sheets.open("play/DrawSheet.qml", questions, { controller });
    }

    function begin(board: string, mode: int, opponent: string, north: bool, clocks: string) {
        const start = () => controller.newGame(board, mode, opponent, north, clocks);
        if (controller.underWay && controller.mode === PlayController.StreakPlay && mode !== PlayController.TwoPeople)
            Sheets.ask(questions, qsTr("Abandon this streak game?"), qsTr("It counts as a loss, and your streak goes back to nothing. To keep the game for later, just leave the page or quit."), qsTr("Abandon"), start);
        else
            start();
    }

    function otherGames() {
        controller.others.refresh();
        Sheets.open("play/OtherGamesSheet.qml", questions, { controller });
    }

    function options() {
        Sheets.open("play/AidsSheet.qml", questions, { preferences, fullLapWord: controller.fullLapWord });
    }

    Connections {
        target: questions.controller.clock

        function onWarned(text: string) {
            timeNews.text = text;
        }
    }
    // For a screen reader alone.
    Label {
        id: timeNews

        objectName: "timeNews"
        opacity: 0
        live: true
    }
    Shortcut {
        sequences: ["Ctrl+T"]
        enabled: questions.controller.clock.timed
        onActivated: {
            timeNews.text = "";
            timeNews.text = questions.controller.clock.nearFace.spoken + " " + questions.controller.clock.farFace.spoken;
        }
    }
    Shortcut {
        sequences: ["Ctrl+N"]
        onActivated: questions.newGame()
    }
    Shortcut {
        sequences: ["Ctrl+H"]
        enabled: questions.controller.entry.open
        onActivated: questions.hint()
    }
    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: questions.controller.canUndo
        onActivated: questions.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: questions.controller.redo()
    }
}
