pragma ComponentBehavior: Bound
import QtQuick
import Mancala

ClubRoom {
    id: page

    readonly property list<string> viewNames: ["collection", "repertoire", "mistakes", "house-rules", "which"]
    readonly property string view: Array.from(viewNames).includes(position.split(" ")[0]) ? position.split(" ")[0] : home
    // The view that the page was opened for, unless its position names another.
    required property string home

    room: height - topMargin - header.height - spacing - Theme.dp(12)
    topMargin: Theme.dp(14)
    spacing: Theme.dp(14)
    settled: storeModel.current && !fileActions.collection.busy && !preparing

    ViewHeader {
        id: header

        title: qsTr("Club")
        views: [
            Option.of("collection", qsTr("Collection")),
            Option.of("repertoire", qsTr("Repertoire")),
            Option.of("mistakes", qsTr("Your mistakes")),
            Option.of("house-rules", qsTr("House rules")),
            Option.of("which", qsTr("Which game do I play?"))
        ]
        view: page.view
        board: ""
        onViewChosen: view => {
            page.preparing = false;
            page.game = "";
            page.position = view;
            page.navigator.amend("", view);
        }
    }
    OnDemand {
        wanted: page.view === "collection"

        CollectionView {
            club: page
        }
    }
    OnDemand {
        wanted: page.view === "repertoire" && page.storeModel.current

        RepertoireView {
            club: page
        }
    }
    OnDemand {
        wanted: page.view === "mistakes" && page.storeModel.current

        MistakesView {
            club: page
        }
    }
    OnDemand {
        wanted: page.view === "house-rules"

        HouseRulesView {
            club: page
        }
    }
    OnDemand {
        wanted: page.view === "which"

        WhichGameView {
            club: page
        }
    }
}
