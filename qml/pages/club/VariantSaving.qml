import QtQuick
import Mancala

// Names a variant, and keeps it as a game or as a file.
Column {
    id: saving

    required property HouseRules rules

    signal playWanted(game: string)
    signal removalWanted

    spacing: Theme.dp(8)

    LabelledField {
        objectName: "variantName"
        width: parent.width
        label: qsTr("What do you call it?")
        value: saving.rules.name
        field.maximumLength: 40
        onEdited: text => saving.rules.name = text
    }
    Flow {
        width: parent.width
        spacing: Theme.dp(8)

        PushButton {
            objectName: "saveVariant"
            enabled: saving.rules.fault === ""
            primary: !play.visible
            text: saving.rules.namesake === "" ? qsTr("Save as a game") : qsTr("Replace its rules")
            onClicked: saving.rules.save()
        }
        PushButton {
            id: play

            objectName: "playVariant"
            visible: saving.rules.namesake !== "" && !saving.rules.unsaved
            primary: true
            text: qsTr("Play it")
            onClicked: saving.playWanted(saving.rules.namesake)
        }
        PushButton {
            objectName: "shareVariant"
            enabled: saving.rules.fault === ""
            text: qsTr("Share as a file…")
            onClicked: target.askToSave(qsTr("Save the rule file"), (saving.rules.namesake || "house-rules") + ".json")
        }
        PushButton {
            objectName: "removeVariant"
            visible: saving.rules.namesake !== ""
            text: qsTr("Remove…")
            onClicked: Sheets.ask(saving, qsTr("Remove this game?"), qsTr("It goes for every player here. Its scores, and the games played of it, are kept."), qsTr("Remove"), () => saving.removalWanted())
        }
    }
    Banner {
        objectName: "variantNews"
        good: !saving.rules.troubled
        bad: saving.rules.troubled
        text: saving.rules.news
    }
    FileChooser {
        id: target

        onChosen: path => saving.rules.exportTo(path)
    }
}
