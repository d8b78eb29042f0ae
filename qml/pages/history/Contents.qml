pragma ComponentBehavior: Bound
import QtQuick
import Mancala

// The essay's chapters, with the one that is being read marked out.
Grid {
    id: contents

    required property list<option> chapters
    // From 1, or 0 for none.
    required property int current

    signal chosen(row: int)

    flow: Grid.TopToBottom
    Accessible.role: Accessible.List
    Accessible.name: qsTr("Contents")

    Repeater {
        model: Array.from(contents.chapters)

        Pressable {
            id: chapter

            required property int index
            required property option modelData
            readonly property bool current: index + 1 === contents.current

            objectName: "chapter " + (index + 1)
            width: contents.width / contents.columns
            height: Math.max(Theme.target(32), implicitContentHeight + Theme.dp(12))
            leftPadding: Theme.dp(40)
            ringRadius: Theme.dp(3)
            text: modelData.label
            role: Accessible.Link
            Accessible.selected: current
            onClicked: contents.chosen(Number(modelData.value))

            contentItem: Label {
                text: chapter.text
                color: chapter.current || chapter.hovered ? Theme.ink : Theme.muted
                verticalAlignment: Text.AlignVCenter
                Accessible.ignored: true
            }

            Rectangle {
                width: Theme.dp(chapter.current ? 3 : 1)
                height: chapter.height
                color: chapter.current ? Theme.accent : Theme.line
            }
            Label {
                x: Theme.dp(15)
                anchors.verticalCenter: parent.verticalCenter
                size: 12
                color: Theme.accent
                font.weight: Font.DemiBold
                text: chapter.index + 1
                Accessible.ignored: true
            }
        }
    }
}
