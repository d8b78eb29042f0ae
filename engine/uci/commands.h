#pragma once

#include "engine/game/rule_set.h"

#include <span>

/// The words of a command after its name, read into values. Nothing here starts a search.
namespace mancala::uci {

using Words = std::span<const std::string>;

Result<std::unique_ptr<Game>> readPosition(const RuleSet& rules, Words words);

struct Go {
    Opponent master{Method::Master};
    std::optional<std::chrono::milliseconds> movetime;
    bool waits = false; ///< pondering or infinite: the answer is held until it is asked for
};

Result<Go> readGo(Words words, Side mover);

} // namespace mancala::uci
