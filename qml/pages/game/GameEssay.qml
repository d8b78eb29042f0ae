pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// What is written below a game's board.
Essay {
    id: essay

    required property GameHeader header
    required property RuleBookModel ruleBook
    required property PlayController controller
    required property PlayQuestions questions
    required property FileActions fileActions
    // Where the essay does not, the engine's rules take its place.
    readonly property bool explainsRules: article.howPlayed.count > 0

    // The rule set to read; empty for the one on the board.
    signal rulesChosen(board: string)
    signal playChosen

    function compareHere() {
        questions.withHelp(qsTr("Compare"), () => {
            controller.markAssisted();
            navigator.go("opponents", controller.board, controller.position);
        });
    }

    function play(board: string) {
        controller.switchTo(board);
        rulesChosen("");
        viewport.scrollTo(0);
        playChosen();
    }

    component Opponent: OpponentSummary {
        controller: essay.controller
        onCompare: essay.navigator.go("opponents", essay.article.game, "")
        onCompareHere: essay.compareHere()
    }

    component Part: EssayPart {
        within: essay
    }

    Connections {
        target: essay.header

        function onRulesWanted() {
            essay.rulesChosen("");
            essay.jumpTo(howPlayed);
            lessons.forceActiveFocus();
        }

        function onAccountsWanted() {
            essay.jumpTo(accounts);
        }
    }
    Column {
        width: parent.width
        spacing: Theme.dp(12)

        Flow {
            width: parent.width
            spacing: Theme.dp(8)

            PushButton {
                objectName: "learn"
                text: qsTr("Learn by playing")
                onClicked: essay.navigator.go("study", essay.controller.board, "lessons")
            }
            PushButton {
                objectName: "solve"
                visible: essay.article.hasPuzzles
                text: qsTr("Puzzles")
                onClicked: essay.navigator.go("study", essay.article.game, "puzzles")
            }
            PushButton {
                objectName: "compareRules"
                visible: essay.article.loaded && essay.article.related.count === 0
                text: qsTr("Compare rules")
                onClicked: essay.navigator.go("compare", essay.article.game, "")
            }
            PrintButton {
                text: qsTr("Print…")
                game: essay.article.game
            }
        }
        Banner {
            objectName: "inEnglish"
            text: essay.article.inEnglishInstead ? qsTr("This page has not been translated yet, and is in English.") : ""
        }
    }
    Part {
        title: qsTr("About the game")
        rows: essay.article.introduction
    }
    Column {
        id: early

        width: parent.width
        visible: !essay.explainsRules && essay.article.origin.count + accounts.count > 0
        spacing: Theme.dp(48)
    }
    Opponent {
        visible: essay.explainsRules && !essay.controller.alone
    }
    Card {
        width: parent.width
        visible: essay.article.whatItIsNot.count > 0
        color: Theme.tint
        border.width: 0

        Part {
            title: qsTr("What this version is not")
            rows: essay.article.whatItIsNot
            size: 17
        }
    }
    Section {
        id: howPlayed

        objectName: "howPlayed"
        title: qsTr("How it is played")

        Link {
            id: lessons

            text: qsTr("Learn by playing")
            onClicked: essay.navigator.go("study", essay.controller.board, "lessons")
        }
        Link {
            objectName: "toCompleteRules"
            visible: essay.explainsRules
            text: qsTr("The complete rules")
            onClicked: essay.jumpTo(reference)
        }
        EssayBlocks {
            within: essay
            rows: essay.article.howPlayed
        }
    }
    Decisions {
        decisions: essay.article.decisions
    }
    // With no essay, the rules come first.
    Opponent {
        visible: !essay.explainsRules && !essay.controller.alone
    }
    SelfPlayFacts {
        board: essay.ruleBook.board
    }
    WhoWins {
        board: essay.ruleBook.board
        navigator: essay.navigator
        fileActions: essay.fileActions
    }
    Part {
        title: qsTr("Strategy")
        rows: essay.article.strategy
    }
    // A short page tells of its record before the long rules, and a full one after its strategy.
    Column {
        id: late

        width: parent.width
        visible: essay.explainsRules

        Column {
            parent: essay.explainsRules ? late : early
            width: late.width
            spacing: early.spacing

            Part {
                title: qsTr("Origin")
                rows: essay.article.origin
            }
            Accounts {
                id: accounts

                within: essay
                inPlay: essay.controller.board
                onPlayWanted: board => essay.play(board)
                onRulesWanted: board => {
                    essay.rulesChosen(board);
                    essay.jumpTo(essay.explainsRules ? reference : howPlayed);
                }
            }
        }
    }
    Section {
        id: reference

        objectName: "completeRules"
        title: qsTr("The complete rules")
        visible: essay.explainsRules

        RuleBook {
            parent: essay.explainsRules ? reference : howPlayed
            game: essay.article.game
            rules: essay.ruleBook
            viewport: essay.viewport
            onChosen: board => essay.rulesChosen(board)
            onVariantWanted: essay.navigator.go("house-rules", essay.ruleBook.board, "")
        }
    }
}
