#pragma once

#include "archive/endgames/endgame_cache.h"
#include "engine/match/player.h"

namespace mancala {

/// What every entrant gets, unless its own name says otherwise.
struct Conditions {
    const RuleSet& rules;
    SearchOptions searchOptions;
    EndgameCache cache;
};

/// From a file that `train` wrote for a board like this one.
Result<std::shared_ptr<const Network>> weightsIn(const std::string& path, const RuleSet& rules);

/// Reads an opponent's id, "uci:COMMAND", or a master with settings, as in
/// "master:movetime=10,threads=2". docs/command-line.md lists the settings.
Result<Entrant> entrantNamed(const std::string& name, const Conditions& conditions);

} // namespace mancala
