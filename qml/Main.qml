import QtQuick
import QtQuick.Templates as T
import Mancala

T.ApplicationWindow {
    id: window

    required property string dataFolder
    property string firstPage: "games"
    property string firstGame: ""
    property string firstFile: ""
    property string forcedTheme: ""
    property string forcedLanguage: ""
    property int kioskSeconds: 0
    property string folder: kioskSeconds > 0 ? Kiosk.freshFolder(dataFolder) : players.currentFolderIn(dataFolder)
    property bool mayClose: false
    readonly property ScrollPage page: loader.item as ScrollPage
    readonly property bool settled: page !== null && page.settled && storeModel.current
    readonly property real margin: page ? Math.round((width - page.columnWidth) / 2) : 0

    // Pages are named by file, so that only the one asked for is loaded.
    function showPlace() {
        const name = navigator.page;
        const game = navigator.place.game;
        const position = navigator.place.position;
        loader.source = "";
        if (name === "opponents")
            loader.setSource("pages/opponents/OpponentsPage.qml", { game, position, preferences, storeModel, navigator, fileActions });
        else if (name === "study")
            loader.setSource("pages/study/StudyPage.qml", { game: game || CatalogueInfo.firstGame(), view: position === "" || position === "first-lesson" ? "lessons" : position, fromTheStart: position === "first-lesson", storeModel, preferences, navigator, fileActions });
        else if (name === "collection" || name === "house-rules")
            loader.setSource("pages/club/ClubPage.qml", { home: name, game, position, storeModel, preferences, navigator, fileActions, houseRules });
        else if (name === "scores")
            loader.setSource("pages/scores/ScoresPage.qml", { storeModel, preferences, navigator, players });
        else if (name === "players")
            loader.setSource("pages/players/PlayersPage.qml", { players });
        else if (name === "settings")
            loader.setSource("pages/settings/SettingsPage.qml", { preferences, appearance, navigator });
        else if (name === "about")
            loader.setSource("pages/settings/AboutPage.qml", { navigator });
        else if (name === "compare")
            loader.setSource("pages/reference/ComparePage.qml", { first: game, second: position, navigator });
        else if (name === "catalogue")
            loader.setSource("pages/catalogue/CataloguePage.qml", { storeModel, preferences, navigator, resumeAt: navigator.place.scrolled });
        else if (name === "history")
            loader.setSource("pages/history/HistoryPage.qml", { navigator });
        else if (name === "atlas")
            loader.setSource("pages/history/AtlasPage.qml", { navigator });
        else if (name === "likeness")
            loader.setSource("pages/reference/LikenessPage.qml", { game, navigator });
        else if (name === "census")
            loader.setSource("pages/reference/CensusPage.qml", { navigator, fileActions });
        else if (name === "glossary")
            loader.setSource("pages/reference/GlossaryPage.qml", { navigator });
        else if (name === "bibliography")
            loader.setSource("pages/reference/BibliographyPage.qml", { navigator });
        else if (game === "")
            loader.setSource("pages/home/HomePage.qml", { storeModel, preferences, navigator, resumeAt: navigator.place.scrolled });
        else if (!CatalogueInfo.hasBoard(game))
            loader.setSource("pages/game/BoardlessPage.qml", { game, anchor: position, navigator });
        else
            loader.setSource("pages/game/GamePage.qml", { game, anchor: position, storeModel, preferences, navigator, players, fileActions });
        title = name === "games" && game !== "" ? CatalogueInfo.nameOf(game) + " – Mancala Archive" : "Mancala Archive";
        loader.forceActiveFocus();
    }

    // A kiosk may have no window manager to size it or to give it the keyboard.
    function fillTheScreen() {
        x = Screen.virtualX;
        y = Screen.virtualY;
        width = Screen.width;
        height = Screen.height;
        showFullScreen();
        requestActivate();
    }

    function welcomeNextVisitor() {
        loader.source = "";
        folder = Kiosk.freshFolder(dataFolder);
        appearance.forgetChoices();
        fileActions.documentModel.begin(CatalogueInfo.firstGame(), "");
        houseRules.forget();
        navigator.startOver(firstPage, firstGame);
    }

    // The page goes first, so that nothing of one player's is saved as another's.
    function switchPlayer(theirFolder: string) {
        loader.source = "";
        folder = theirFolder;
        Language.use(appearance.language);
        showPlace();
    }

    width: 1280
    height: 720
    minimumWidth: Math.max(800, Math.min(appearance.narrowest * appearance.textScale, Screen.desktopAvailableWidth))
    minimumHeight: 600
    visible: true
    color: Theme.paper
    onFrameSwapped: {
        if (!navigator.painted)
            afterFirstFrame.start();
    }
    onClosing: event => {
        event.accepted = mayClose || !(fileActions.documentModel.unsaved || fileActions.documentModel.tasks.saving) || Kiosk.active;
        if (!event.accepted) {
            fileActions.whenSaved(() => {
                mayClose = true;
                window.close();
            });
        }
    }
    Component.onCompleted: {
        Kiosk.idleSeconds = kioskSeconds;
        if (Kiosk.active)
            fillTheScreen();
        if (firstFile === "")
            navigator.go(firstPage, firstGame, "");
        else
            fileActions.bring(() => fileActions.loader.open(firstFile));
    }

    // Lets the first frame reach the screen before the work that waits for it.
    Timer {
        id: afterFirstFrame

        interval: 0
        onTriggered: navigator.painted = true
    }
    Players {
        id: players

        dataFolder: window.kioskSeconds > 0 ? "" : window.dataFolder
        onSwitched: folder => Qt.callLater(window.switchPlayer, folder)
        onNotSaved: notice => storeModel.notices.raise(notice)
    }
    StoreModel {
        id: storeModel

        folder: window.folder
    }
    Preferences {
        id: preferences

        folder: window.folder
        onNotSaved: notice => storeModel.notices.raise(notice)
    }
    HouseRules {
        id: houseRules

        dataFolder: window.dataFolder
    }
    Navigator {
        id: navigator

        scrolled: window.page?.scrolled ?? 0
        onArrived: window.showPlace()
    }
    Appearance {
        id: appearance

        preferences: preferences
        windowSize: Qt.size(window.width, window.height)
        forcedTheme: window.forcedTheme
        forcedLanguage: window.forcedLanguage
    }
    Binding {
        target: Learning
        property: "folder"
        value: window.dataFolder
    }
    Binding {
        target: Endgames
        property: "folder"
        value: window.dataFolder
    }
    Connections {
        target: window.page

        function onPlayWanted(board: string, position: string) {
            navigator.playFrom(board, position);
        }
    }
    Connections {
        target: Kiosk

        function onIdled() {
            window.welcomeNextVisitor();
        }
    }
    Shortcut {
        sequences: ["Alt+Left", "Back"]
        onActivated: navigator.step(-1)
    }
    Shortcut {
        sequences: ["Alt+Right", "Forward"]
        onActivated: navigator.step(1)
    }
    Shortcut {
        sequences: ["Ctrl+F"]
        onActivated: bar.beginSearch()
    }
    Shortcut {
        sequences: ["F1"]
        onActivated: navigator.go("settings", "", "keys")
    }
    Shortcut {
        sequences: [Kiosk.active ? "Ctrl+Alt+Shift+Q" : "Ctrl+Q"]
        onActivated: window.close()
    }
    TapHandler {
        acceptedButtons: Qt.BackButton | Qt.ForwardButton
        onTapped: (point, button) => navigator.step(button === Qt.BackButton ? -1 : 1)
    }
    TopBar {
        id: bar

        // Loaded while the first letter is being typed.
        property Component cataloguePage: null

        z: 1
        width: parent.width
        margin: window.margin
        visible: !window.page?.bare
        navigator: navigator
        players: players
        onLanguageChosen: code => appearance.chooseLanguage(code)
        onSearchBegun: {
            CatalogueInfo.prepareSearch();
            cataloguePage = cataloguePage ?? Qt.createComponent("pages/catalogue/CataloguePage.qml", Component.Asynchronous);
        }
        onSearchLeft: loader.forceActiveFocus()
        onThemeToggled: appearance.chooseTheme(Theme.dark ? "light" : "dark")
    }
    NoticeBar {
        id: noticeBar

        z: 1
        y: bar.visible ? bar.height : 0
        width: parent.width
        margin: window.margin
        notices: storeModel.notices
    }
    Loader {
        id: tourBar

        y: noticeBar.y + noticeBar.height
        width: parent.width
        height: active ? implicitHeight : 0
        active: navigator.place.tour !== ""
        Component.onCompleted: setSource("TourBar.qml", { navigator, margin: Qt.binding(() => window.margin) })
    }
    Loader {
        id: loader

        anchors.fill: parent
        anchors.topMargin: tourBar.y + tourBar.height
        focus: true
        onLoaded: (item as Item).focus = true
    }
    FileActions {
        id: fileActions

        z: 2
        anchors.fill: parent
        navigator: navigator
        players: players
        storeModel: storeModel
    }
    Loader {
        parent: T.Overlay.overlay
        z: 1000
        anchors.fill: parent
        source: Kiosk.warning ? "IdleWarning.qml" : ""
    }
}
