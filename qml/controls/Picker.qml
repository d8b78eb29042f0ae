pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Mancala

// One choice from a list that drops down. Its owner decides the value. Typing narrows a long list.
T.ComboBox {
    id: picker

    required property string name
    required property string value
    required property list<option> options
    // A filter shows its name until something is chosen, and then stands out.
    property bool filter: false
    readonly property bool filled: filter && value !== ""
    readonly property bool searches: options.length > 12
    property string typed: ""

    signal picked(value: string)

    function showValue() {
        currentIndex = Array.from(model ?? []).findIndex(choice => choice.value === value);
    }

    implicitWidth: implicitContentWidth + leftPadding + rightPadding
    implicitHeight: Theme.target(filter ? 34 : 38)
    leftPadding: Theme.dp(14)
    rightPadding: Theme.dp(32)
    hoverEnabled: true
    opacity: enabled ? 1 : 0.4
    font.family: Theme.sans
    font.pixelSize: Theme.dp(14)
    font.weight: Font.Medium
    // A ComboBox reads a role from an object, but not from a value type.
    model: Array.from(options, ({ value, label, count }) => ({ value, label, count })).filter(choice => typed === "" || CatalogueInfo.matches(choice.label, typed))
    textRole: "label"
    displayText: filter && value === "" ? name : Array.from(options).find(choice => choice.value === value)?.label ?? ""
    Accessible.name: name
    Accessible.description: displayText
    Accessible.onPressAction: popup.open()
    onValueChanged: showValue()
    onModelChanged: showValue()
    onActivated: index => picked(model[index].value)
    Component.onCompleted: showValue()
    Component.onDestruction: popup.close()
    Keys.onPressed: event => {
        const isLetter = event.text >= " " && event.text !== "\u007f" && (typed !== "" || event.text !== " ");
        const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = searches && (isLetter || typed !== "" && (isEnter || event.key === Qt.Key_Backspace));
        if (!event.accepted)
            return;
        if (!isEnter) {
            popup.open();
            typed = isLetter ? typed + event.text : typed.slice(0, -1);
        } else if (count > 0) {
            const chosen = model[Math.max(0, Math.min(highlightedIndex, count - 1))].value;
            popup.close();
            picked(chosen);
        }
    }
    Keys.onReleased: event => event.accepted = typed !== ""

    contentItem: Label {
        text: picker.displayText
        color: picker.filled ? Theme.paper : Theme.ink
        font.family: picker.font.family
        font.pixelSize: picker.font.pixelSize
        font.weight: picker.font.weight
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
    }
    indicator: Label {
        x: picker.width - width - Theme.dp(13)
        anchors.verticalCenter: parent.verticalCenter
        size: 18
        rotation: 90
        color: picker.filled ? Theme.paper : Theme.muted
        text: "›"
        Accessible.ignored: true
    }
    background: Rectangle {
        radius: picker.filter ? height / 2 : Theme.radius
        color: picker.filled ? Theme.ink : picker.hovered ? Theme.tint : Theme.card
        border.color: picker.visualFocus ? Theme.accent : picker.filled ? Theme.ink : Theme.line
        border.width: picker.visualFocus ? Theme.dp(2) : 1
    }
    delegate: T.ItemDelegate {
        id: choice

        required property var modelData

        objectName: "choice " + modelData.value
        width: ListView.view.width
        height: Theme.target(32)
        // Otherwise Qt 6.4 shows it as it is destroyed, which is a crash under a screen reader.
        visible: picker.popup.visible
        horizontalPadding: Theme.dp(10)
        hoverEnabled: true
        text: modelData.label
        Accessible.onPressAction: {
            const chosen = modelData.value;
            picker.popup.close();
            picker.picked(chosen);
        }
        contentItem: Label {
            text: choice.text
            Accessible.ignored: true
            color: choice.modelData.count === 0 ? Theme.muted : Theme.ink
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            verticalAlignment: Text.AlignVCenter

            Note {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                text: choice.modelData.count >= 0 ? choice.modelData.count : ""
                Accessible.ignored: text === ""
            }
        }
        background: Rectangle {
            radius: Theme.dp(6)
            color: choice.ListView.isCurrentItem ? Theme.tint : "transparent"
            border.color: Theme.edge
            border.width: choice.ListView.isCurrentItem ? 1 : 0
        }
    }
    popup: T.Popup {
        y: picker.height + Theme.dp(4)
        width: Math.max(picker.width, Math.min(Theme.dp(460), Math.max(Theme.dp(220), Theme.dp(70) + Theme.dp(7.4) * Math.max(...Array.from(picker.options, choice => choice.label.length)))))
        height: Math.min(picker.count, 10.5) * Theme.target(32) + topPadding + bottomPadding
        padding: Theme.dp(6)
        topPadding: picker.searches ? Theme.dp(42) : padding
        margins: Theme.dp(8)
        onClosed: picker.typed = ""
        contentItem: ListView {
            clip: true
            model: picker.delegateModel
            currentIndex: picker.typed === "" ? picker.highlightedIndex : Math.max(0, Math.min(picker.highlightedIndex, picker.count - 1))
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: SlimScrollBar {}
        }
        background: Rectangle {
            radius: Theme.dp(11)
            color: Theme.card
            border.color: Theme.muted

            Label {
                objectName: "typed"
                x: Theme.dp(16)
                y: Theme.dp(11)
                width: parent.width - 2 * x
                visible: picker.searches
                color: picker.typed === "" ? Theme.muted : Theme.accent
                font.italic: picker.typed === ""
                wrapMode: Text.NoWrap
                elide: Text.ElideLeft
                text: picker.typed || qsTr("Type to search")
            }
            Rule {
                y: Theme.dp(37)
                visible: picker.searches
            }
        }
    }

    HoverHandler {
        cursorShape: Qt.PointingHandCursor
    }
}
