import QtQuick
import Mancala

SeedPicture {
    id: seed

    required property int index
    required property point centre
    required property int level
    required property bool inHand
    required property real bulk
    required property bool shown
    required property real unit
    // A seed can outlive it by a moment.
    required property BoardScene scene

    // Kept in the board's units, so that resizing the window is not a journey.
    property real across: centre.x
    property real down: centre.y

    number: index
    counter: scene?.counter ?? 0
    x: across * unit - width / 2
    y: down * unit - height / 2
    z: level
    visible: shown
    width: Math.ceil((scene?.seedSize ?? 0) * bulk * unit)
    height: width
    scale: inHand ? 1.12 : 1

    Behavior on across {
        enabled: !Theme.still

        NumberAnimation {
            duration: seed.scene.stepDuration
            easing.type: Easing.InOutSine
        }
    }
    Behavior on down {
        enabled: !Theme.still

        NumberAnimation {
            duration: seed.scene.stepDuration
            easing.type: Easing.InOutSine
        }
    }
}
