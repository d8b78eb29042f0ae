#include "app/window/thinking/hint.h"

#include "app/session/turns.h"
#include "app/window/text/coach.h"

#include <algorithm>

namespace mancala {

void Hint::advance(const Game& game, const Candidate& best, MoveEntry& entry) {
    entry.cancel();
    entry.pointAt(-1); // or the preview of the pit under the cursor would hide the hint
    m_given = std::min(m_given + 1, 3);
    if (m_given == 1) {
        entry.advise(Coach::idea(game, best));
        m_given += game.view().choice == Choice::StopOrGoOn ? 1 : 0; // its pit is no secret
    } else if (m_given == 2) {
        const std::vector<LegalMove> moves = game.legalMoves();
        const Pit pit = std::ranges::find(moves, best.move, &LegalMove::name)->origin;
        entry.advise(isWithinTurn(game) ? tr("Take the pit with the thick ring.")
                                        : tr("Start from the pit with the thick ring."),
                     pit);
    } else {
        entry.suggest(best.move, best.score == provedWinScore
                                     ? tr("Master has proved that this wins.")
                                     : tr("Master suggests this."));
    }
}

QString Hint::label() const {
    const std::array labels{tr("Hint"), tr("Which pit?"), tr("Show the move"), tr("Show the move")};
    return labels[static_cast<std::size_t>(m_given)];
}

} // namespace mancala
