pragma Singleton
import QtQuick
import QtQuick.Templates as T

// Makes dialogs that live only while they are open. A singleton cannot name `Sheet`, whose module it is in.
QtObject {
    function open(file: string, owner: Item, properties: var): T.Popup {
        const sheet = Qt.createComponent(file).createObject(owner, properties) as T.Popup;
        sheet.closed.connect(() => sheet?.destroy?.());
        sheet.open();
        return sheet;
    }

    function ask(owner: Item, title: string, explanation: string, acceptText: string, action: var) {
        open("controls/Question.qml", owner, { title, explanation, acceptText, action });
    }
}
