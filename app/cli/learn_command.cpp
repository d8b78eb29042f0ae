#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "engine/library/registry.h"

#include <QJsonObject>

namespace mancala::cli {

Response learn(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    if (!SelfTeaching::isWantedFor(**rules)) {
        return Stop{Stop::BadInput,
                    fillIn((*rules)->weights
                               ? "%1 (%2) comes with weights. To make others, see `train`."
                               : "%1 (%2) is for one player, so there is no opponent to teach.",
                           {(*rules)->name, (*rules)->rules})};
    }
    std::atomic<double> done = 0;
    const Watch watch([&] { return decimal(100 * done, 0) + '%'; });
    const SelfTeaching teaching{
        *rules, static_cast<double>(request.seconds.value_or(SelfTeaching::usualSeconds)),
        request.seed, [&](double share) { done = share; }};
    const std::optional<Taught> taught = teaching.run(watch.control().cancelled);
    if (!taught) {
        return cancelled();
    }
    const WeightsCache cache(cacheFor(request));
    if (const std::optional<Phrase> trouble = cache.save(**rules, *taught)) {
        return Stop{Stop::Failed, trouble->english()};
    }
    const QJsonObject json{{"positions", static_cast<qint64>(taught->positions)},
                           {"games", taught->games},
                           {"score", taught->score},
                           {"used", taught->network != nullptr},
                           {"file", cache.pathOf(**rules)},
                           {"seconds", taught->seconds}};
    return Answer{
        QJsonDocument(json),
        fillIn("Learned from %1 in %2 s, and scored %3 in %4 against the untrained master.\n%5\n",
               {counted(taught->positions, "position"), decimal(taught->seconds, 0),
                decimal(taught->score, 3), counted(taught->games, "game"),
                taught->network ? "master will use these weights."
                                : "That is no clear gain, so master will play without them."})};
}

} // namespace mancala::cli
