import QtQuick
import Mancala

// Carries the player's settings to the theme and the sounds, and has the keys that change them.
Item {
    id: appearance

    required property Preferences preferences
    required property size windowSize
    // From the command line: they hold for this run, until the player chooses another.
    required property string forcedTheme
    required property string forcedLanguage
    property bool themeChosen: false
    property bool languageChosen: false
    readonly property string theme: (themeChosen ? "" : forcedTheme) || preferences.theme
    readonly property string language: (languageChosen ? "" : forcedLanguage) || preferences.language
    readonly property real textScale: preferences.textSize / 100
    // The pages are laid out for no less than this, in the theme's pixels.
    readonly property int narrowest: 600

    function chooseTheme(name: string) {
        preferences.theme = name;
        themeChosen = true;
    }

    function chooseLanguage(code: string) {
        preferences.language = code;
        languageChosen = true;
        Language.use(code);
    }

    function forgetChoices() {
        themeChosen = false;
        languageChosen = false;
        Language.use(language);
    }

    function enlarge(by: int) {
        preferences.textSize = Math.max(100, Math.min(200, preferences.textSize + by));
    }

    Binding {
        target: Theme
        property: "dark"
        value: (appearance.theme || (appearance.preferences.systemIsDark ? "dark" : "light")) === "dark"
    }
    Binding {
        target: Theme
        property: "scale"
        value: {
            const room = appearance.windowSize;
            const natural = Math.max(1, Math.floor(Math.min(room.width / 1360, room.height / 780) * 8) / 8);
            return Math.max(1, Math.min(natural * appearance.textScale, Math.floor(room.width / appearance.narrowest * 8) / 8));
        }
    }
    Binding {
        target: Theme
        property: "still"
        value: appearance.preferences.reducedMotion
    }
    Binding {
        target: Theme
        property: "numeralsOnly"
        value: appearance.preferences.numeralsOnly
    }
    Binding {
        target: Theme
        property: "largeTargets"
        value: appearance.preferences.largeTargets
    }
    Binding {
        target: Sounds
        property: "muted"
        value: appearance.preferences.muted
    }
    Shortcut {
        sequences: ["Ctrl++", "Ctrl+="]
        onActivated: appearance.enlarge(25)
    }
    Shortcut {
        sequences: ["Ctrl+-"]
        onActivated: appearance.enlarge(-25)
    }
    Shortcut {
        sequences: ["Ctrl+M"]
        onActivated: appearance.preferences.muted = !appearance.preferences.muted
    }
}
