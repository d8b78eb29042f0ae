#include "app/window/thinking/shared_oracle.h"

namespace mancala {

std::shared_ptr<const BoardOracle> sharedOracleOf(const RuleSet& board) {
    static std::string latest;
    static std::shared_ptr<const BoardOracle> oracle;
    const std::string wanted = board.game + ':' + board.rules + ':' + board.digest;
    if (std::exchange(latest, wanted) != wanted) {
        oracle = std::make_shared<const BoardOracle>(board);
    }
    return oracle;
}

} // namespace mancala
