pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// A time control for a new game: one that is on offer or else, in these fields, each side's own.
Flow {
    id: choices

    required property PlayClock clock
    // What to call South, and North.
    required property list<string> sides
    property string preset: ""
    property bool custom: false
    property bool delay: false
    // As the controller reads it. Empty for no clock, and for figures that make no time control.
    readonly property string clocks: !custom ? preset : first.control !== "" && second.control !== "" ? first.control + " " + second.control : ""
    readonly property bool faulty: custom && clocks === ""

    function show(text: string) {
        custom = !Array.from(clock.presets()).some(one => one.value === text);
        preset = custom ? "" : text;
        const controls = (text || "900+5").split(" ");
        delay = text.includes("d");
        first.show(controls[0]);
        second.show(controls[controls.length - 1]);
    }

    component Allowance: Row {
        id: allowance

        required property string owner
        property string minutes
        property string seconds
        readonly property string control: choices.clock.controlOf(minutes, seconds, choices.delay)

        function show(text: string) {
            const parts = text.split(/[+d]/);
            const base = Number(parts[0]);
            minutes = base % 60 === 0 ? base / 60 : Math.floor(base / 60) + ":" + String(Math.round(base % 60 * 1000) / 1000).padStart(2, "0");
            seconds = parts[1] ?? "0";
        }

        spacing: Theme.dp(6)

        LabelledField {
            objectName: "minutes"
            width: Theme.dp(150)
            label: qsTr("%1: minutes").arg(allowance.owner)
            value: allowance.minutes
            field.faulty: allowance.control === ""
            field.maximumLength: 10
            onEdited: text => allowance.minutes = text
        }
        LabelledField {
            objectName: "seconds"
            width: Theme.dp(120)
            label: qsTr("Seconds a turn")
            value: allowance.seconds
            field.faulty: allowance.control === ""
            field.maximumLength: 6
            field.Accessible.description: allowance.owner
            onEdited: text => allowance.seconds = text
        }
    }

    width: parent.width
    spacing: Theme.dp(14)

    Allowance {
        id: first

        objectName: "firstClock"
        owner: choices.sides[0]
    }
    Allowance {
        id: second

        objectName: "secondClock"
        owner: choices.sides[1]
    }
    Item {
        width: delayed.width
        height: first.height

        Toggle {
            id: delayed

            objectName: "delay"
            anchors.bottom: parent.bottom
            text: qsTr("As a delay")
            on: choices.delay
            Accessible.description: qsTr("The seconds pass before the clock runs, instead of being added to it.")
            onClicked: choices.delay = !on
        }
    }
}
