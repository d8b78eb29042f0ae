pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The board, what is said about it, its buttons and the side panel.
Item {
    id: area

    required property PlayController controller
    required property Preferences preferences
    required property PlayQuestions questions
    required property bool wide
    // The height within which the board and its buttons must fit.
    required property real room
    // The board has the whole window, and two people may face each other across it.
    property bool focused: false
    readonly property bool faceToFace: focused && controller.mode === PlayController.TwoPeople && preferences.faceToFace

    signal reviewWanted
    signal focusToggled

    height: wide || focused ? play.height : panel.y + panel.height

    Column {
        id: play

        width: area.wide && !area.focused ? area.width - panel.width - Theme.dp(28) : area.width
        spacing: Theme.dp(8)

        Item {
            id: farSide

            width: parent.width
            height: area.faceToFace ? caption.height : 0

            OnDemand {
                wanted: area.faceToFace

                PlayCaption {
                    objectName: "farCaption"
                    width: farSide.width
                    rotation: 180
                    echo: true
                    controller: area.controller
                    onReviewWanted: area.reviewWanted()
                }
            }
        }
        BoardView {
            objectName: "board"
            width: parent.width
            height: Math.min(area.focused ? Infinity : implicitHeight, Math.max(Theme.dp(170), area.room - (decider.visible ? decider.height + play.spacing : 0) - caption.height - buttons.height - 2 * play.spacing - (area.faceToFace ? farSide.height + play.spacing : 0)))
            faceToFace: area.faceToFace
            focus: true
            scene: area.controller.scene
            entry: area.controller.entry
            markThreats: area.preferences.markThreats
            markFullLaps: area.preferences.markFullLaps
        }
        DeciderLine {
            id: decider

            scene: area.controller.scene
        }
        PlayCaption {
            id: caption

            width: parent.width
            controller: area.controller
            onReviewWanted: area.reviewWanted()
        }
        PlayButtons {
            id: buttons

            width: parent.width
            controller: area.controller
            preferences: area.preferences
            questions: area.questions
            focused: area.focused
            onFocusToggled: area.focusToggled()
        }
    }
    // Where the side panel is below the board, it would hide this from sight.
    Column {
        id: work

        y: play.height + Theme.dp(2)

        OnDemand {
            wanted: !area.wide && !area.focused

            MasterStatus {
                width: area.width
            }
        }
    }
    SidePanel {
        id: panel

        visible: !area.focused
        x: area.width - width
        y: area.wide ? Theme.dp(8) : play.height + Math.max(Theme.dp(20), work.height + Theme.dp(8))
        width: area.wide ? Theme.dp(310) : area.width
        height: area.wide ? play.height - y : Theme.dp(320)
        sideBySide: !area.wide
        questions: area.questions
        controller: area.controller
        showThinking: area.preferences.showThinking && area.controller.mode !== PlayController.TwoPeople && !area.controller.alone
    }
}
