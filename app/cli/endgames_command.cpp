#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/endgames/endgame_supply.h"
#include "engine/library/registry.h"

#include <QJsonObject>

namespace mancala::cli {

std::optional<Stop> faultOfTable(const RuleSet& rules, std::optional<Seeds> seeds) {
    if (!rules.endgames) {
        return Stop{Stop::BadInput,
                    fillIn("%1 (%2) has no endgame tables. They need a single round that is won by "
                           "a count of seeds, in which nothing matters but the seeds in the pits.",
                           {rules.name, rules.rules})};
    }
    if (const Seeds most = rules.endgames->mostSeeds(); seeds > most) {
        return Stop{Stop::BadInput, fillIn("An endgame table of %1 (%2) can have up to %3.",
                                           {rules.name, rules.rules, counted(most, "seed")})};
    }
    return std::nullopt;
}

Response endgames(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    if (const std::optional<Stop> fault = faultOfTable(**rules, request.seeds)) {
        return *fault;
    }
    const std::optional<EndgameRules>& kind = (*rules)->endgames;
    const Seeds seeds = request.seeds.value_or(kind->usualSeeds());
    const EndgameCache cache = cacheFor(request);
    const CountingWatch watch("board");
    std::shared_ptr<const EndgameTable> table = cache.load(*kind);
    const bool builds = !table || table->seeds() < seeds;
    while (!table || table->seeds() < seeds) {
        std::optional<EndgameTable> built = nextTable(table.get(), *kind, seeds, watch.control());
        if (!built) {
            return cancelled();
        }
        if (const std::optional<Phrase> trouble = cache.save(*built)) {
            return Stop{Stop::Failed, trouble->english()};
        }
        table = std::make_shared<const EndgameTable>(std::move(*built));
    }
    // A value is exact when its bounds meet, whatever the number of seeds.
    const auto exact =
        std::ranges::count_if(table->entries(), [](EndgameTable::PackedMargin entry) {
            return entry.margin(0).least == entry.margin(0).most;
        });
    const QJsonObject json{{"seeds", table->seeds()},
                           {"boards", static_cast<qint64>(table->entries().size())},
                           {"exact", static_cast<qint64>(exact)},
                           {"file", cache.pathOf(*kind)},
                           {"built", builds},
                           {"seconds", watch.seconds()}};
    return Answer{
        QJsonDocument(json),
        fillIn("%1 of up to %2, %3 with exact values, %4 in %5 s:\n%6\n",
               {counted(table->entries().size(), "board"), counted(table->seeds(), "seed"),
                grouped(exact), builds ? "built" : "checked", decimal(watch.seconds(), 1),
                cache.pathOf(*kind).toStdString()})};
}

} // namespace mancala::cli
