#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/whole_file.h"
#include "engine/endgame/endgame_table.h"
#include "engine/library/registry.h"
#include "engine/training/training.h"

#include <QJsonObject>

namespace mancala::cli {

Response train(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    if (const auto fault = request.seeds ? faultOfTable(**rules, request.seeds) : std::nullopt) {
        return *fault;
    }
    WholeFile file(QString::fromStdString(request.output));
    if (const std::optional<Phrase>& trouble = file.trouble()) {
        return badInput(*trouble);
    }
    Latest<Training::Generation> latest;
    const Watch watch([&] {
        const Training::Generation now = latest.get();
        return fillIn("%1 of %2, %3, error %4",
                      {std::to_string(now.number), counted(request.generations, "generation"),
                       counted(now.samples, "position"), decimal(now.error, 4)});
    });
    Training plan{*rules, request.generations, request.games, request.thousands, request.seed};
    // Built afresh, so that the weights do not depend on what is in the cache.
    if (auto table = request.seeds
                         ? EndgameTable::build(*(*rules)->endgames, *request.seeds, watch.control())
                         : std::nullopt) {
        plan.endgames = std::make_shared<const EndgameTable>(std::move(*table));
    }
    const std::optional<Network> network =
        plan.run(request.jobs, watch.control(), [&](const auto& now) { latest.set(now); });
    if (!network) {
        return cancelled();
    }
    const std::vector<std::uint8_t> bytes = network->bytes();
    file.write(bytes);
    if (const std::optional<Phrase> trouble = file.commit()) {
        return Stop{Stop::Failed, trouble->english()};
    }
    const Training::Generation last = latest.get();
    const QJsonObject json{{"positions", static_cast<qint64>(last.samples)},
                           {"digest", (*rules)->digest.c_str()},
                           {"error", last.error},
                           {"bytes", static_cast<qint64>(bytes.size())},
                           {"seconds", watch.seconds()}};
    return Answer{QJsonDocument(json),
                  fillIn("Learned from %1 in %2 s, and wrote %3 to %4.\n",
                         {counted(last.samples, "position"), decimal(watch.seconds(), 0),
                          counted(bytes.size(), "byte"), request.output})};
}

} // namespace mancala::cli
