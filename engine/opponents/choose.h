#pragma once

#include "engine/opponents/alpha_beta.h"
#include "engine/opponents/casual.h"
#include "engine/opponents/five_replies.h"
#include "engine/opponents/greedy.h"
#include "engine/opponents/minimax.h"
#include "engine/opponents/monte_carlo.h"
#include "engine/opponents/random_move.h"

namespace mancala {

template <Rules R, class Observer>
std::optional<Report> choose(Search<R, Observer>& search, const Opponent& opponent) {
    switch (opponent.method) {
    case Method::Random:
        return chooseAtRandom(search);
    case Method::Greedy:
        return chooseGreedily(search);
    case Method::FiveReplies:
        return chooseByFiveReplies(search);
    case Method::Minimax:
        return chooseByMinimax(search, opponent.depth);
    case Method::AlphaBeta:
        return chooseByAlphaBeta(search, opponent.depth);
    case Method::Casual:
        return chooseCasually(search, opponent.skill);
    case Method::MonteCarlo:
        return chooseByMonteCarlo(search, opponent.positionLimit());
    case Method::Master:  // searches a kernel, and not the rules
    case Method::Perfect: // asks an oracle
    case Method::Outside: // is another program
        break;
    }
    return std::nullopt;
}

} // namespace mancala
