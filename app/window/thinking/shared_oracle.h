#pragma once

#include "engine/oracle/board_oracle.h"

namespace mancala {

/// For the UI thread. Only the latest board's oracle is kept, with all that it has proved.
std::shared_ptr<const BoardOracle> sharedOracleOf(const RuleSet& board);

} // namespace mancala
