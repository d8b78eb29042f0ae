import Mancala

TableRow {
    heading: true
    cells: [qsTr("Date"), qsTr("Board"), qsTr("Against"), qsTr("Result"), qsTr("Score"), qsTr("Notes")]
}
