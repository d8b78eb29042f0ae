import QtQuick
import Mancala

ScrollPage {
    id: page

    required property string game
    required property string anchor
    required property StoreModel storeModel
    required property Preferences preferences
    required property Navigator navigator
    required property Players players
    required property FileActions fileActions
    readonly property alias controller: playController
    readonly property string board: playController.board
    // The rule set whose rules are being read, if it is not the one on the board.
    property string boardRead: ""

    topMargin: Theme.dp(wide && !bare ? 20 : 12)
    spacing: 0
    settled: playController.atRest && gameArticle.loaded && ruleBookModel.illustrated
    onBoardChanged: boardRead = ""
    onBareChanged: scrollTo(0)
    Keys.onEscapePressed: bare = false

    Shortcut {
        sequences: ["F11"]
        onActivated: page.bare = !page.bare
    }
    PlayController {
        id: playController

        game: page.game
        endgames: Endgames
        players: page.players
        storeModel: page.storeModel
        preferences: page.preferences
        scene.pace: page.preferences.sowingPace
    }
    Article {
        id: gameArticle

        game: page.game
    }
    RuleBookModel {
        id: ruleBookModel

        board: gameArticle.loaded ? page.boardRead || page.board : ""
    }
    PlayQuestions {
        id: playQuestions

        controller: playController
        preferences: page.preferences
    }
    GameHeader {
        id: header

        width: parent.width
        visible: !page.bare
        article: gameArticle
        controller: playController
        compact: !page.wide
    }
    PlayArea {
        id: playArea

        width: parent.width
        room: page.height - page.topMargin - (page.bare ? Theme.dp(12) : header.height + Theme.dp(34))
        focused: page.bare
        onFocusToggled: page.bare = !page.bare
        wide: page.wide
        controller: playController
        preferences: page.preferences
        questions: playQuestions
        onReviewWanted: page.fileActions.bring(() => playController.review(page.fileActions.documentModel))
    }
    Note {
        visible: !page.bare
        topPadding: Theme.dp(10)
        bottomPadding: Theme.dp(44)
        size: 12
        text: Kiosk.active ? qsTr("Your scores and games last only for this visit.") : qsTr("Your scores and unfinished games stay on this computer.")
    }
    Connections {
        target: page.navigator

        function onPlayWanted(board: string, position: string) {
            page.scrollTo(0);
            playArea.forceActiveFocus();
            playQuestions.playFrom(board, position);
        }
    }
    Connections {
        target: essay.item

        function onRulesChosen(board: string) {
            page.boardRead = board;
        }

        function onPlayChosen() {
            playArea.forceActiveFocus();
        }
    }
    // The prose is below the fold, so it is built once the board is on screen.
    Loader {
        id: essay

        width: parent.width
        asynchronous: true
        // Until it has a height it lies over the board, where it would take its clicks.
        visible: status === Loader.Ready && !page.bare
        active: page.navigator.painted
        onLoaded: gameArticle.load()
        Component.onDestruction: active = false // or it would go on loading into a page that has gone
        Component.onCompleted: setSource("GameEssay.qml", {
            viewport: page,
            anchor: page.anchor,
            header,
            article: gameArticle,
            ruleBook: ruleBookModel,
            controller: playController,
            questions: playQuestions,
            fileActions: page.fileActions,
            navigator: page.navigator
        })
    }
}
