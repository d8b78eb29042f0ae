import QtQuick
import Mancala

// An estimate beside a proof, of the position above.
Section {
    id: section

    required property Comparison comparison

    title: qsTr("Search against proof")

    ProofContrast {
        id: contrast

        comparison: section.comparison
    }
    Explained {
        headline: qsTr("A search has an opinion. A proof has an answer.")
        method: qsTr("Master looks some way ahead, spends little time on moves that seem poor, and guesses at the rest. A proof guesses nothing: it finds an answer to every move of the other side, until the result is certain.")
        blindSpot: qsTr("A search always names a move, and may be wrong. A proof is never wrong, but early in most games there is far too much to look at, and then it says nothing at all.")

        Eyebrow {
            text: qsTr("On the position above")
            color: Theme.muted
        }
        TaskButton {
            name: "prove"
            enabled: !section.comparison.over
            running: contrast.running
            startText: qsTr("Try to prove it")
            news: qsTr("Takes up to %n second(s).", "", contrast.seconds)
            progress: 0
            showsProgress: false
            onStarted: contrast.start()
            onStopped: contrast.clear()
        }
        Label {
            visible: contrast.estimate !== ""
            font.weight: Font.DemiBold
            text: qsTr("The search")
        }
        Note {
            objectName: "estimate"
            width: parent.width
            visible: text !== ""
            text: contrast.estimate
        }
        Label {
            visible: contrast.proof !== ""
            font.weight: Font.DemiBold
            text: qsTr("The proof")
        }
        Note {
            objectName: "proof"
            width: parent.width
            visible: contrast.proof !== ""
            color: contrast.mistaken ? Theme.accent : Theme.muted
            live: true
            text: (contrast.proof + " " + contrast.verdict).trim()
        }
    }
}
