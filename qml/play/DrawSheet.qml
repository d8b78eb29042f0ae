import QtQuick
import Mancala

// Offers a draw or, in a game that only circles, to stop with the result that its rules give.
Sheet {
    id: sheet

    required property PlayController controller
    readonly property bool twoPeople: controller.mode === PlayController.TwoPeople
    readonly property string terms: controller.offers.termsOfStop()

    idealWidth: Theme.dp(560)
    title: twoPeople ? qsTr("Do you both agree?") : qsTr("Offer to end the game?")
    acceptText: twoPeople ? qsTr("Agree a draw") : qsTr("Offer a draw")
    otherText: terms === "" ? "" : twoPeople ? qsTr("Agree to stop") : qsTr("Offer to stop")
    cautious: true
    onAccepted: controller.offers.offer(false)
    onOtherChosen: controller.offers.offer(true)

    Prose {
        objectName: "terms"
        width: parent.width
        size: 17
        text: sheet.terms === "" ? qsTr("In a draw nobody wins, whatever has been captured so far.") : qsTr("Nothing has been captured for some time, and the seeds may only be going round.") + " " + sheet.terms
    }
    Note {
        width: parent.width
        visible: !sheet.twoPeople
        text: qsTr("The machine agrees if it expects no better from playing on.")
    }
}
