#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "archive/endgames/endgame_supply.h"
#include "engine/library/registry.h"
#include "engine/uci/session.h"

#include <iostream>

namespace mancala::cli {

Stop serveUci(const Request& request) {
    const auto rules =
        findRuleSetOrFile(request.game.empty() ? firstGame().game : request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    std::optional<EndgameSupply> supply;
    if (const std::optional<EndgameRules>& kind = (*rules)->endgames; kind && request.seeds != 0) {
        supply.emplace(cacheFor(request), *kind,
                       std::min(request.seeds.value_or(kind->seedsForPlay()), kind->mostSeeds()));
    }
    WeightsCache(cacheFor(request)).apply(**rules);
    std::cin.tie(nullptr); // the searching thread writes while this one reads
    uci::Session session(
        **rules, "Mancala Archive " MANCALA_VERSION,
        [](const std::string& line) { std::cout << oneLine(line) << '\n'
                                                << std::flush; },
        [&] { return supply ? supply->table() : nullptr; });
    for (std::string line; std::getline(std::cin, line) && session.obey(line);) {
    }
    session.finish();
    if (const std::optional<Phrase> trouble = supply ? supply->status().trouble : std::nullopt) {
        tellUser(trouble->english());
    }
    return {Stop::Done};
}

} // namespace mancala::cli
