#pragma once

#include "app/window/board/board_layout.h"
#include "engine/game/game.h"

#include <QPainter>

namespace mancala {

/// A board in black lines on white, which costs little ink and copies well.
class LineDrawing {
public:
    explicit LineDrawing(const Game& game, Side bottom = Side::South);

    /// In the layout's units, with room for the pit letters.
    QSizeF size() const;
    /// Marks where a move starts and where it ends.
    void markMove(const Turn& turn);

    /// As large as fits in the middle of `area`. A board to play on has room for real seeds, and
    /// only a pale count in each pit.
    void paint(QPainter& painter, const QRectF& area, bool toPlayOn = false) const;

private:
    void paintCup(QPainter& painter, Pit pit, bool toPlayOn) const;

    Geometry m_geometry;
    BoardView m_view;
    BoardLayout m_layout;
    std::optional<Pit> m_origin;
    std::optional<Pit> m_landing;
};

} // namespace mancala
