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
        entry.suggest(best.move, recommendationOf(best));
    }
}

QString Hint::recommendationOf(const Candidate& best) {
    if (!best.proved) {
        return tr("Master suggests this.");
    }
    if (best.proved == GameValue::Loss) {
        return tr(
            "Master suggests this, though it has proved that perfect play would beat any move.");
    }
    return best.proved == GameValue::Win ? tr("Master has proved that this wins.")
                                         : tr("Master has proved that this holds a draw.");
}

QString Hint::label() const {
    const std::array labels{tr("Hint"), tr("Which pit?"), tr("Show the move"), tr("Show the move")};
    return labels[static_cast<std::size_t>(m_given)];
}

} // namespace mancala
