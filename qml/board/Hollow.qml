pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Mancala

// What is drawn over one pit or store: its numeral, its marks and the preview of a move.
T.AbstractButton {
    id: hollow

    required property string name
    required property bool isPit
    required property bool isReserve
    required property rect cup
    required property real corner
    required property point numeral
    required property bool numeralOnRim
    required property int seeds
    // What the large counters lying here are worth.
    required property int largeCounters
    required property point title
    property bool upsideDown: false
    required property string mark
    required property bool markIsAid
    required property bool markIsWarning
    required property string claimant
    required property bool playable
    required property bool capturable
    required property bool threatened
    required property bool isOrigin
    required property bool isLanding
    required property bool wouldBeClaimed
    required property int change
    required property int captured
    required property bool wasOrigin
    required property bool wasLanding
    required property int wasCaptured

    required property real unit
    required property bool numeralsOnly
    required property bool markThreats
    required property bool markFullLaps
    required property bool hasCursor

    // A finger has no hover, so holding it down previews instead.
    readonly property bool pointed: mouse.hovered || pressed
    readonly property bool atRisk: markThreats && threatened && !markIsWarning
    // Where a badge would hide the pit, the numeral shows what the pit would come to hold.
    readonly property bool foretells: unit < 42 && change !== 0 && captured === 0
    readonly property int count: foretells ? seeds + change : seeds
    readonly property int taking: captured + (unit < 42 ? 0 : wasCaptured)
    readonly property bool taken: captured > 0 || wouldBeClaimed
    readonly property string tag: {
        if (wouldBeClaimed)
            return qsTr("claimed");
        if (atRisk)
            return qsTr("at risk");
        return markIsAid && !markFullLaps ? "" : mark;
    }
    readonly property string offer: capturable ? qsTr("can be captured") : qsTr("can be played")

    visible: cup.width > 0
    x: cup.x * unit
    y: cup.y * unit
    width: cup.width * unit
    height: cup.height * unit
    focusPolicy: Qt.NoFocus
    Accessible.role: Accessible.Button
    Accessible.name: (isPit ? qsTr("%1: %n seed(s)", "", seeds + largeCounters) : isReserve ? qsTr("%1, in hand: %n seed(s)", "", seeds) : qsTr("%1, store: %n seed(s)", "", seeds + largeCounters)).arg(name)
    Accessible.description: Array.from([claimant ? qsTr("claimed by %1").arg(claimant) : tag, playable ? offer : ""]).filter(word => word !== "").join(", ")
    Accessible.onPressAction: clicked()

    HoverHandler {
        id: mouse

        enabled: hollow.enabled
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad | PointerDevice.Stylus
        cursorShape: hollow.playable ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
    Rectangle {
        anchors.fill: parent
        visible: hollow.wasOrigin || hollow.wasCaptured > 0
        radius: hollow.corner * hollow.unit
        color: hollow.wasCaptured > 0 ? Theme.ember : Theme.woodInk
        opacity: 0.26
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -border.width
        visible: hollow.playable || hollow.isOrigin || hollow.hasCursor || hollow.taken
        radius: hollow.corner * hollow.unit + border.width
        color: "transparent"
        border.color: hollow.hasCursor ? "white" : hollow.taken || hollow.capturable ? Theme.ember : Theme.gold
        border.width: hollow.isOrigin || hollow.hasCursor ? Math.max(3, Math.round(hollow.unit * 0.045)) : Math.max(hollow.unit < 40 ? 1.5 : 2, Math.round(hollow.unit * 0.018))
    }
    // A claimed pit is lined, so that it can be told at a glance.
    Rectangle {
        anchors.fill: parent
        visible: hollow.claimant !== ""
        radius: hollow.corner * hollow.unit
        color: "transparent"
        opacity: 0.5
        border.color: Theme.woodInk
        border.width: Math.max(2, Math.round(hollow.unit * 0.05))
    }
    // Under a numeral that stands for seeds, a heap that grows with them.
    Rectangle {
        anchors.centerIn: parent
        visible: hollow.numeralsOnly && hollow.seeds > 0
        width: Math.min(hollow.width, hollow.height) * Math.min(0.92, 0.46 + 0.11 * Math.sqrt(hollow.seeds))
        height: width
        radius: width / 2
        color: Theme.woodInk
        opacity: 0.17
    }
    Repeater {
        model: hollow.isLanding || hollow.wasLanding ? 20 : 0

        Rectangle {
            required property int index
            readonly property real reach: Math.min(hollow.width, hollow.height) / 2 - hollow.unit * 0.045

            x: (hollow.width - width) / 2 + reach * Math.sin(index * Math.PI / 10)
            y: (hollow.height - height) / 2 - reach * Math.cos(index * Math.PI / 10)
            visible: hollow.unit >= 44 || index % 2 === 0
            width: hollow.unit * (hollow.unit >= 44 ? 0.075 : 0.15)
            height: Math.max(2, hollow.unit * 0.032)
            radius: height / 2
            rotation: index * 18
            color: hollow.isLanding ? Theme.mint : Theme.woodInk
        }
    }
    Label {
        objectName: "numeral"
        rotation: hollow.upsideDown ? 180 : 0
        x: (hollow.numeralsOnly ? hollow.width / 2 : hollow.numeral.x * hollow.unit - hollow.x) - width / 2
        y: (hollow.numeralsOnly ? hollow.height / 2 : hollow.numeral.y * hollow.unit - hollow.y) - height / 2
        text: hollow.largeCounters > 0 ? hollow.count + " + " + hollow.largeCounters : hollow.count
        color: hollow.foretells ? Theme.woodDark : Theme.woodInk
        opacity: hollow.numeralsOnly && !hollow.foretells && hollow.seeds + hollow.largeCounters === 0 ? 0.6 : 1
        font.pixelSize: {
            const usual = Math.max(12, Math.min(Theme.dp(12), hollow.unit * 0.3), hollow.unit * (hollow.numeralsOnly && hollow.largeCounters === 0 ? 0.42 : 0.185));
            return Math.max(8, Math.min(usual, 1.45 * Math.max(hollow.width, hollow.unit * 0.8) / String(hollow.count).length));
        }
        Accessible.ignored: true
        font.weight: hollow.foretells || hollow.seeds + hollow.largeCounters > 0 ? Font.DemiBold : Font.Light

        Rectangle {
            z: -1
            anchors.centerIn: parent
            width: Math.max(height * 1.25, parent.width + height * 0.5)
            height: Math.round(parent.height * 1.04)
            visible: hollow.foretells || hollow.numeralOnRim && !hollow.numeralsOnly
            radius: height / 2
            color: hollow.foretells ? Theme.gold : Theme.woodDark
        }
    }
    Label {
        x: hollow.title.x * hollow.unit - hollow.x - width / 2
        y: hollow.title.y * hollow.unit - hollow.y - height
        width: Math.max(hollow.width + hollow.unit * 0.42, 40)
        visible: !hollow.isPit
        rotation: hollow.upsideDown ? 180 : 0
        elide: Text.ElideRight
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 7
        text: hollow.isPit ? "" : hollow.isReserve ? qsTr("%1\nin hand").arg(hollow.name) : hollow.name
        color: Theme.woodInk
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: Math.max(9, hollow.unit * 0.105)
        font.weight: Font.DemiBold
        font.capitalization: Font.AllUppercase
        Accessible.ignored: true
    }
    OnDemand {
        wanted: hollow.taking > 0 || hollow.change !== 0 && !hollow.foretells

        Badge {
            x: hollow.width - width + hollow.unit * 0.05
            y: -hollow.unit * 0.01
            unit: hollow.unit
            color: hollow.taking > 0 ? Theme.ember : hollow.change > 0 ? Theme.gold : Theme.woodInk
            text: {
                if (hollow.taking > 0)
                    return "−" + hollow.taking;
                return (hollow.change > 0 ? "+" : "−") + Math.abs(hollow.change);
            }
        }
    }
    OnDemand {
        wanted: hollow.tag !== ""

        Badge {
            x: (hollow.width - width) / 2
            y: hollow.numeralOnRim ? -hollow.unit * 0.06 : hollow.height - height + hollow.unit * 0.03
            unit: hollow.unit * 0.8
            color: hollow.markIsWarning || hollow.atRisk ? Theme.ember : Theme.woodInk
            text: hollow.tag
        }
    }
}
