pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A short, chosen way in. The catalogue has every game.
ScrollPage {
    id: page

    required property StoreModel storeModel
    required property Preferences preferences
    required property Navigator navigator
    readonly property int doorColumns: wide ? 4 : 2

    topMargin: Theme.dp(22)
    spacing: Theme.dp(14)
    settled: homeModel.total > 0

    component Way: Doorway {
        required property string to

        objectName: "way " + to
        width: ways.cellWidth
        height: ways.cellHeight
        onClicked: page.navigator.go(to, "", "")
    }

    HomeModel {
        id: homeModel

        open: page.navigator.painted
    }
    GamesInProgress {
        id: unfinished

        storeModel: page.storeModel
    }
    Doorways {
        id: resumable

        visible: unfinished.games.count > 0
        bottomPadding: Theme.dp(8)
        columns: page.doorColumns

        Repeater {
            objectName: "inProgress"
            model: unfinished.games

            Doorway {
                required property string board
                required property string game
                required property string name

                objectName: "resume " + board
                width: resumable.cellWidth
                height: resumable.cellHeight
                ground: Theme.greenTint
                eyebrow: qsTr("Go on with your game")
                text: name
                onClicked: {
                    page.preferences.rememberBoard(board);
                    page.navigator.go("games", game, "");
                }
            }
        }
    }
    Welcome {
        width: parent.width
        wide: page.wide
        home: homeModel
        navigator: page.navigator
        onToursWanted: {
            tours.children[0].forceActiveFocus();
            page.scrollTo(page.topOf(toursTitle) - Theme.dp(10));
        }
    }
    OnDemand {
        wanted: homeModel.faults.length > 0

        FolderFaults {
            width: page.columnWidth
            faults: homeModel.faults
        }
    }
    Doorways {
        id: ways

        columns: page.doorColumns

        Way {
            to: "catalogue"
            text: homeModel.total > 0 ? qsTr("All %n game(s)", "", homeModel.total) : qsTr("All the games")
            lead: qsTr("Sort and filter them by country, date, board and more.")
            ground: Theme.accentTint
        }
        Way {
            to: "history"
            text: qsTr("A history")
            lead: qsTr("What the evidence shows, and what it does not.")
        }
        Way {
            to: "atlas"
            text: qsTr("An atlas")
            lead: qsTr("Where and when each game was recorded.")
        }
        Way {
            to: "likeness"
            text: qsTr("A map of likeness")
            lead: qsTr("Which games are near which, by their rules.")
        }
    }
    Link {
        objectName: "whichGame"
        text: qsTr("Learnt a game with no name? Find out which you play")
        onClicked: page.navigator.go("house-rules", "", "which")
    }
    SectionTitle {
        visible: homeModel.own.count > 0
        title: qsTr("Your own games")
    }
    GameCards {
        viewport: page
        storeModel: page.storeModel
        preferences: page.preferences
        navigator: page.navigator
        name: "ownCards"
        rows: homeModel.own
    }
    SectionTitle {
        visible: homeModel.open
        title: qsTr("Games with a full page")
        lead: qsTr("Each has its rules step by step, with strategy, history and lessons to play.")
    }
    GameCards {
        viewport: page
        storeModel: page.storeModel
        preferences: page.preferences
        navigator: page.navigator
        name: "cards"
        rows: homeModel.chosen
    }
    SectionTitle {
        id: toursTitle

        visible: homeModel.open
        title: qsTr("Guided tours")
        lead: qsTr("A few boards in order, with a word on what to notice at each.")
    }
    Doorways {
        id: tours

        columns: page.doorColumns

        Repeater {
            model: homeModel.tours

            Doorway {
                required property string tour
                required property string title
                required property int stops

                objectName: "tour " + tour
                width: tours.cellWidth
                height: tours.cellHeight
                ground: Theme.greenTint
                eyebrow: qsTr("%n stop(s)", "", stops)
                text: title
                onClicked: {
                    const first = TourGuide.stopOf(tour, 0);
                    page.navigator.goOnTour(tour, 0, first.game, first.anchor);
                }
            }
        }
    }
    Flow {
        width: parent.width
        visible: homeModel.open
        topPadding: Theme.dp(12)
        spacing: Theme.dp(28)

        Link {
            text: qsTr("Compare two games’ rules")
            onClicked: page.navigator.go("compare", "", "")
        }
        Link {
            text: qsTr("Look up a word")
            onClicked: page.navigator.go("glossary", "", "")
        }
        Link {
            text: qsTr("See how the machine thinks")
            onClicked: page.navigator.go("opponents", "", "")
        }
    }
}
