#include "app/window/browse/board_display.h"

#include "app/session/board_id.h"
#include "engine/game/prelude.h"

namespace mancala {

void BoardDisplay::componentComplete() {
    connect(this, &BoardDisplay::gameChanged, this, &BoardDisplay::setUp);
    setUp();
}

void BoardDisplay::setUp() {
    const RuleSet& board = boardNamed(m_gameId);
    // A test has checked every diagram of the built-in pages.
    const std::unique_ptr<Game> game =
        m_position.isEmpty() ? board.newGame() : std::move(*board.open(m_position.toStdString()));
    m_scene.setUp(*game, Side::South);
    if (m_position.isEmpty() && m_move.isEmpty()) {
        m_scene.show(Prelude(*game).laidOut);
    }
    m_before = game->view();
    if (!m_move.isEmpty()) {
        m_turn = *game->play(m_move.toStdString());
        m_marksAfter = game->view().marks;
        showBefore();
    }
}

QString BoardDisplay::stillName() const {
    return m_gameId.isEmpty()
               ? QString()
               : m_gameId + QString::number(std::hash<std::string>()(boardNamed(m_gameId).file));
}

void BoardDisplay::toggle() {
    m_played = m_turn && !m_played;
    if (m_played) {
        m_scene.highlight({});
        m_scene.sow(m_turn->events, m_marksAfter);
    } else if (m_turn) {
        showBefore();
    }
    emit changed();
}

void BoardDisplay::showBefore() {
    Highlights highlights;
    highlights.preview(*m_turn);
    m_scene.show(m_before);
    m_scene.highlight(highlights);
}

} // namespace mancala
