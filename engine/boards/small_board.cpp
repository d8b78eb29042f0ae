#include "engine/boards/backends.h"
#include "engine/boards/played_by.h"
#include "engine/game/typed_game.h"

namespace mancala {

RuleSet playedOnSmallBoard(RuleSet set, SharedBackend<sowing::Position> backend) {
    const SowingRules rules(set.description);
    backend = backend ? std::move(backend) : lapBackend(set.description);
    return playedBy(rules, std::move(backend), std::move(set));
}

} // namespace mancala
