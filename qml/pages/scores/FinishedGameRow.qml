import Mancala

TableRow {
    required property string date
    required property string board
    required property string opponent
    required property string verdict
    required property bool won
    required property string score
    required property string notes

    cells: [date, board, opponent, verdict, score, notes]
    stressed: won ? 3 : -1
}
