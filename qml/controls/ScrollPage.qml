import QtQuick
import QtQuick.Templates as T
import Mancala

// A page: one centred column that scrolls, and follows the keyboard's focus.
FocusScope {
    id: page

    default property alias content: column.data
    property alias spacing: column.spacing
    property int topMargin: Theme.dp(32)
    // Nothing more will change until a person acts.
    property bool settled: true
    // How far down the reader had scrolled when they left, to go back to once the page is so long.
    property real resumeAt: 0
    // It takes the whole window, with no top bar and hardly a margin.
    property bool bare: false
    readonly property int columnWidth: bare ? width - Theme.dp(32) : Math.min(width - Theme.dp(width < Theme.dp(1000) ? 48 : 96), Theme.dp(1184))
    readonly property bool wide: columnWidth >= Theme.dp(900)
    readonly property real scrolled: flick.contentY
    readonly property real length: flick.contentHeight

    // Something on the page asks for a game from this position.
    signal playWanted(board: string, position: string)

    function scrollTo(y: real) {
        flick.contentY = Math.max(0, Math.min(y, flick.contentHeight - height));
    }

    function topOf(item: Item): real {
        return item.mapToItem(flick.contentItem, 0, 0).y;
    }

    function reveal(item: Item) {
        const margin = Math.min(Theme.dp(16), (height - item.height) / 2);
        const top = topOf(item) - margin;
        scrollTo(Math.min(top, Math.max(scrolled, top + item.height + 2 * margin - height)));
    }

    // Keeps an item `gap` below the top while what is above it grows, until the reader scrolls.
    function hold(item: Item, gap: real) {
        holding.item = item;
        holding.gap = gap;
        holding.keep();
    }

    onLengthChanged: {
        if (resumeAt > 0 && Math.ceil(length - height) >= resumeAt) {
            scrollTo(resumeAt);
            resumeAt = 0;
        }
    }
    onScrolledChanged: {
        if (!holding.moving)
            holding.item = null;
    }
    Keys.onPressed: event => {
        const steps = {
            [Qt.Key_PageDown]: height * 0.85,
            [Qt.Key_PageUp]: -height * 0.85,
            [Qt.Key_Down]: Theme.dp(60),
            [Qt.Key_Up]: -Theme.dp(60),
            [Qt.Key_Home]: -flick.contentHeight,
            [Qt.Key_End]: flick.contentHeight
        };
        event.accepted = event.key in steps;
        if (event.accepted)
            scrollTo(scrolled + steps[event.key]);
    }

    QtObject {
        id: holding

        property Item item: null
        property real gap: 0
        property bool moving: false

        function keep() {
            moving = true;
            page.scrollTo(page.topOf(item) - gap);
            moving = false;
        }
    }
    Connections {
        target: holding.item ? page.Window.window : null

        function onAfterAnimating() {
            holding.keep();
        }
    }
    FocusWatch {
        onMoved: (item, byTab) => {
            // Text can have the focus only from the keyboard.
            const control = item as T.Control;
            const byKeyboard = control ? control.visualFocus : byTab || item instanceof Text || item instanceof TextInput;
            if (page.activeFocus && byKeyboard && item !== page)
                page.reveal(item);
        }
    }
    Flickable {
        id: flick

        anchors.fill: parent
        contentHeight: column.y + column.height + (page.bare ? 0 : Theme.dp(40))
        boundsBehavior: Flickable.StopAtBounds
        pixelAligned: true
        // Qt's software renderer leaves behind the image of anything that jumps under an opaque bar.
        clip: true
        T.ScrollBar.vertical: SlimScrollBar {}

        // A Flickable's own wheel scrolling is slow and coasts.
        WheelHandler {
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            onWheel: event => page.scrollTo(page.scrolled - (event.pixelDelta.y || event.angleDelta.y * Theme.scale))
        }
        Column {
            id: column

            x: Math.round((page.width - width) / 2)
            y: page.topMargin
            width: page.columnWidth
            spacing: Theme.dp(40)
        }
    }
}
