pragma ComponentBehavior: Bound
import QtQuick
import Mancala

Column {
    id: view

    required property ClubRoom club
    readonly property HouseRules rules: club.houseRules
    readonly property bool preparing: rules.trying || !book.illustrated
    readonly property real sideWidth: club.wide ? Math.round(width * 0.42) : width

    function unlessUnsaved(action: var) {
        if (rules.unsaved)
            Sheets.ask(view, qsTr("Start again?"), qsTr("The changes that you have not saved will be lost."), qsTr("Start again"), action);
        else
            action();
    }

    function showGame(game: string) {
        club.navigator.go("games", game, "");
    }

    objectName: "houseRules"
    width: club.columnWidth
    spacing: Theme.dp(12)
    onPreparingChanged: club.preparing = preparing
    Component.onCompleted: {
        const game = club.game;
        const answers = club.answers;
        if (rules.original === "")
            rules.startFrom(game || CatalogueInfo.firstGame(), answers);
        else if (game !== "")
            Qt.callLater(unlessUnsaved, () => view.rules.startFrom(game, answers));
        rules.reword();
        club.preparing = preparing;
        club.navigator.amend("", "house-rules");
    }

    Flow {
        width: parent.width
        spacing: Theme.dp(8)

        PushButton {
            objectName: "original"
            text: qsTr("Start from: %1").arg(view.rules.originalName) + "  ▾"
            Accessible.name: qsTr("Start from: %1").arg(view.rules.originalName)
            onClicked: originals.open()
        }
        Picker {
            objectName: "savedVariants"
            implicitHeight: Theme.controlHeight
            visible: options.length > 0 && !Kiosk.active
            filter: true
            name: qsTr("Change one of yours")
            options: view.rules.saved
            value: ""
            onPicked: value => view.unlessUnsaved(() => view.rules.startFrom(value))
        }
        PushButton {
            objectName: "openRuleFile"
            visible: !Kiosk.active
            text: qsTr("Open a rule file…")
            onClicked: source.askToOpen(qsTr("Open a rule file"), qsTr("Rule files") + " (*.json)")
        }
    }
    Banner {
        text: view.rules.approximate ? qsTr("Some of this game’s rules cannot be changed part by part. You are starting from a simpler game that comes near to it.") : ""
    }
    Item {
        width: parent.width
        height: Math.max(side.y + side.height, written.y + written.height)

        Item {
            id: frame

            x: view.width - width
            width: view.club.wide ? view.width - view.sideWidth - Theme.dp(32) : view.width
            height: Math.min(Theme.dp(view.club.wide ? 250 : 190), width * 0.45)
            opacity: view.rules.fault === "" ? 1 : 0.35

            BoardView {
                objectName: "variantBoard"
                anchors.fill: parent
                scene: start.scene
            }
        }
        Column {
            id: side

            y: view.club.wide ? 0 : frame.height + Theme.dp(10)
            width: view.sideWidth
            spacing: Theme.dp(16)

            RuleQuestions {
                width: parent.width
                rules: view.rules
            }
            VariantSaving {
                width: parent.width
                visible: !Kiosk.active
                rules: view.rules
                onPlayWanted: game => view.showGame(game)
                onRemovalWanted: {
                    view.rules.remove();
                    view.club.navigator.forgetOtherPlaces(); // one of which may be its page
                }
            }
            VariantTrial {
                rules: view.rules
                onGameWanted: game => view.showGame(game)
            }
        }
        RuleBook {
            id: written

            x: frame.x
            y: view.club.wide ? frame.height : side.y + side.height
            width: Math.min(frame.width, Theme.proseWidth)
            opacity: frame.opacity
            game: ""
            rules: book
            viewport: view.club
        }
    }
    GameChooser {
        id: originals

        current: ""
        onChosen: game => view.unlessUnsaved(() => view.rules.startFrom(view.club.preferences.lastBoardOf(game)))
    }
    FileChooser {
        id: source

        onChosen: path => view.unlessUnsaved(() => view.rules.open(path))
    }
    // Last, so that they outlive the items that show them.
    BoardDisplay {
        id: start

        game: view.rules.board || CatalogueInfo.firstGame()
    }
    RuleBookModel {
        id: book

        board: view.rules.board
    }
}
