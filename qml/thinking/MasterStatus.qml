import QtQuick
import Mancala

// What Master does to get ready for a board, beside play.
Column {
    WorkStatus {
        name: "endgame"
        news: Endgames.trouble || (Endgames.building ? qsTr("Building the endgame table: %1%").arg(Math.round(100 * Endgames.progress)) : Endgames.waiting ? qsTr("Another program is building the endgame table.") : !Endgames.stopped ? "" : Endgames.hasTable ? qsTr("Playing with part of the endgame table.") : qsTr("Playing without the endgame table."))
        troubled: Endgames.trouble !== ""
        running: Endgames.building
        progress: Endgames.progress
        stopMeaning: qsTr("Stop building the endgame table")
        resumeText: Endgames.stopped ? qsTr("Build it") : ""
        onStopped: Endgames.stop()
        onResumed: Endgames.resume()
    }
    WorkStatus {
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
