import QtQuick
import Mancala

// How an import is going, or how it went.
Column {
    id: bar

    required property CollectionImporter importer

    width: parent.width
    visible: importer.running || importer.news !== ""

    Row {
        visible: bar.importer.running
        spacing: Theme.dp(12)

        Label {
            objectName: "importing"
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Importing: %1%").arg(Math.round(100 * bar.importer.progress))
        }
        Meter {
            anchors.verticalCenter: parent.verticalCenter
            width: Theme.dp(300)
            share: bar.importer.progress
        }
        SmallButton {
            objectName: "stopImport"
            text: qsTr("Cancel")
            onClicked: bar.importer.stop()
        }
    }
    Banner {
        objectName: "importNews"
        good: !bar.importer.troubled
        bad: bar.importer.troubled
        rightInset: dismiss.width
        text: bar.importer.news

        GlyphButton {
            id: dismiss

            anchors.right: parent.right
            anchors.rightMargin: Theme.dp(4)
            anchors.verticalCenter: parent.verticalCenter
            text: "×"
            meaning: qsTr("Dismiss")
            onClicked: bar.importer.news = ""
        }
    }
}
