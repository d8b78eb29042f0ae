import QtQuick
import Mancala

// What Master does to get ready for a board, beside play.
Grid {
    id: work

    readonly property bool abreast: width >= Theme.dp(600) && table.news !== "" && practice.news !== ""
    readonly property real cellWidth: abreast ? (width - columnSpacing) / 2 : width

    columns: abreast ? 2 : 1
    columnSpacing: Theme.dp(28)

    WorkStatus {
        id: table

        width: work.cellWidth
        name: "endgame"
        news: {
            if (Endgames.trouble !== "")
                return Endgames.trouble;
            if (Endgames.building)
                return qsTr("Building the endgame table: %1%").arg(Math.round(100 * Endgames.progress));
            if (Endgames.waiting)
                return qsTr("Another program is building the endgame table.");
            if (Endgames.stopped)
                return Endgames.hasTable ? qsTr("Playing with part of the endgame table.") : qsTr("Playing without the endgame table.");
            return "";
        }
        troubled: Endgames.trouble !== ""
        running: Endgames.building
        progress: Endgames.progress
        stopMeaning: qsTr("Stop building the endgame table")
        resumeText: Endgames.stopped ? qsTr("Build it") : ""
        onStopped: Endgames.stop()
        onResumed: Endgames.resume()
    }
    WorkStatus {
        id: practice

        width: work.cellWidth
        name: "learning"
        news: Learning.news
        running: Learning.running
        progress: Learning.progress
        stopMeaning: qsTr("Stop Master's practice")
        resumeText: Learning.stopped ? qsTr("Practise") : ""
        onStopped: Learning.stop()
        onResumed: Learning.resume()
    }
}
