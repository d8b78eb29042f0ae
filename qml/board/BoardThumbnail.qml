import QtQuick
import Mancala

// A game's board at the start, as a still picture.
BoardPicture {
    id: thumbnail

    required property string game

    stillName: boardDisplay.stillName
    scene: boardDisplay.scene

    BoardDisplay {
        id: boardDisplay

        game: thumbnail.game
    }
}
