#include "engine/game/game.h"

#include "engine/core/random.h"
#include "engine/game/refusals.h"

#include <algorithm>

namespace mancala {

Result<Turn> Game::play(std::string_view typed) {
    if (typed == roundStop && mayStopRound()) {
        m_moves.emplace_back(roundStop);
        return stopRound();
    }
    const std::vector<LegalMove> moves = legalMoves();
    const auto fits = [&](const LegalMove& move) { return abbreviates(typed, move.name); };
    if (std::ranges::count_if(moves, fits) != 1) {
        std::vector<LegalMove> fitting;
        std::ranges::copy_if(moves, std::back_inserter(fitting), fits);
        return whyUnplayable(*this, typed, fitting);
    }
    const auto move = std::ranges::find_if(moves, fits);
    m_moves.push_back(move->name);
    return playAt(static_cast<std::size_t>(move - moves.begin()));
}

Turn Game::playByLot(Random& lots) {
    const std::vector<LegalMove> moves = legalMoves();
    return *play(moves[lots.below(moves.size())].name);
}

void Game::undo() {
    m_moves.pop_back();
    takeBack();
}

Turn Game::preview(const LegalMove& move) const {
    return *clone()->play(move.name);
}

} // namespace mancala
