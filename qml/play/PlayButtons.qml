pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A click on one of these leaves the keyboard with the board.
Item {
    id: buttons

    required property PlayController controller
    required property Preferences preferences
    required property PlayQuestions questions
    required property bool focused
    readonly property bool twoRows: moves.width + aids.width + Theme.dp(8) > width

    signal focusToggled

    height: aids.y + aids.height

    component Action: PushButton {
        focusPolicy: Qt.TabFocus
        horizontalPadding: Theme.dp(buttons.width < Theme.dp(760) ? 10 : 14)
    }

    Row {
        id: moves

        spacing: Theme.dp(8)

        Action {
            objectName: "newGame"
            primary: !buttons.controller.over
            text: qsTr("New game")
            onClicked: buttons.questions.newGame()
        }
        Action {
            objectName: "undo"
            text: qsTr("Undo")
            enabled: buttons.controller.canUndo
            onClicked: buttons.questions.undo()
        }
        Action {
            objectName: "redo"
            text: qsTr("Redo")
            enabled: buttons.controller.canRedo
            onClicked: buttons.controller.redo()
        }
        Action {
            objectName: "resign"
            text: qsTr("Resign")
            enabled: buttons.controller.underWay
            onClicked: buttons.questions.resign()
        }
        Action {
            objectName: "offerDraw"
            visible: !buttons.controller.alone
            text: qsTr("Draw…")
            enabled: buttons.controller.underWay && buttons.controller.entry.open
            onClicked: buttons.questions.offerDraw()
        }
        // They share a place, so that the row does not jump while a move is sown.
        Action {
            objectName: "hint"
            visible: !buttons.controller.scene.sowing && !buttons.controller.settingUp
            text: buttons.controller.hintLabel
            enabled: buttons.controller.entry.open
            onClicked: buttons.questions.hint()
        }
        Action {
            objectName: "finishSetUp"
            visible: buttons.controller.settingUp
            text: qsTr("Scatter the rest")
            onClicked: buttons.controller.finishSetUp()
        }
        Action {
            objectName: "skip"
            visible: buttons.controller.scene.sowing
            text: qsTr("Skip")
            onClicked: buttons.controller.scene.skip()
        }
    }
    Row {
        id: aids

        x: buttons.twoRows ? 0 : buttons.width - width
        y: buttons.twoRows ? moves.height + Theme.dp(8) : 0
        spacing: Theme.dp(8)

        Action {
            objectName: "otherGames"
            visible: buttons.controller.others.descriptions.length > 0
            text: qsTr("Other games")
            onClicked: buttons.questions.otherGames()
        }
        Action {
            objectName: "options"
            text: qsTr("Speed and aids")
            onClicked: buttons.questions.options()
        }
        GlyphButton {
            objectName: "focusView"
            anchors.verticalCenter: parent.verticalCenter
            visible: !buttons.focused
            focusPolicy: Qt.TabFocus
            quiet: false
            text: "↗"
            meaning: qsTr("Give the board the whole window")
            onClicked: buttons.focusToggled()
        }
        Toggle {
            objectName: "faceToFace"
            visible: buttons.focused && buttons.controller.mode === PlayController.TwoPeople
            focusPolicy: Qt.TabFocus
            text: qsTr("Face to face")
            on: buttons.preferences.faceToFace
            onClicked: buttons.preferences.faceToFace = !on
        }
        Action {
            objectName: "leaveFocus"
            visible: buttons.focused
            text: qsTr("Back to the page")
            onClicked: buttons.focusToggled()
        }
        Toggle {
            objectName: "showThinking"
            visible: !buttons.focused && buttons.controller.mode !== PlayController.TwoPeople && !buttons.controller.alone
            focusPolicy: Qt.TabFocus
            text: qsTr("Thinking")
            on: buttons.preferences.showThinking
            onClicked: buttons.preferences.showThinking = !on
        }
    }
}
