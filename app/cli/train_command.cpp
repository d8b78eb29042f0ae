#include "app/arena/entrants.h"
#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "app/cli/work_folder.h"
#include "archive/whole_file.h"
#include "engine/endgame/endgame_table.h"
#include "engine/library/registry.h"
#include "engine/oracle/kalah_rules.h"
#include "engine/training/distillation.h"
#include "engine/training/guide_training.h"

#include <QJsonObject>

namespace mancala::cli {
namespace {

/// Null if none is asked for.
Result<std::shared_ptr<const Network>, Stop> teacherFor(const Request& request,
                                                        const RuleSet& rules) {
    if (request.teacher.empty()) {
        return std::shared_ptr<const Network>();
    }
    if (!Distillation::isOffered(rules, false)) {
        return Stop{Stop::BadInput,
                    "--teacher is for Oware, Bao and Toguz Kumalak by their usual rules, "
                    "whose threats a network can be shown."};
    }
    if (!Distillation::isOffered(rules, request.patterns)) {
        return Stop{Stop::BadInput, "--patterns is for Oware alone."};
    }
    const auto teacher = weightsIn(request.teacher, rules);
    if (!teacher) {
        return badInput(teacher.error());
    }
    return *teacher;
}

std::optional<Network> networkBy(const Training& plan, std::shared_ptr<const Network> teacher,
                                 const Request& request, const SearchControl& control,
                                 const std::function<void(const Training::Generation&)>& watcher) {
    if (request.guide) {
        return trainKalahGuide(plan, control, watcher);
    }
    if (!teacher) {
        return plan.run(request.jobs, control, watcher);
    }
    const Distillation distillation{plan, std::move(teacher), request.patterns, request.wandering};
    return distillation.run(request.jobs, control, watcher);
}

} // namespace

Response train(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    if (const auto fault = request.seeds ? faultOfTable(**rules, request.seeds) : std::nullopt) {
        return *fault;
    }
    if (request.guide && !kalahRulesOf(**rules)) {
        return Stop{Stop::BadInput, "--guide is for Kalah, whose solver it serves."};
    }
    const auto teacher = teacherFor(request, **rules);
    if (!teacher) {
        return teacher.error();
    }
    WholeFile file(QString::fromStdString(request.output));
    if (const std::optional<Phrase>& trouble = file.trouble()) {
        return badInput(*trouble);
    }
    const auto work = WorkFolder::of(request);
    if (!work) {
        return work.error();
    }
    Latest<Training::Generation> latest;
    const Watch watch([&] {
        const Training::Generation now = latest.get();
        return fillIn("%1 of %2, %3, error %4",
                      {std::to_string(now.number),
                       counted(request.generations + request.wandering, "generation"),
                       counted(now.samples, "position"), decimal(now.error, 4)});
    });
    Training plan{*rules, request.generations, request.games, request.thousands, request.seed};
    plan.checkpoints = work->get();
    // Built afresh, so that the weights do not depend on what is in the cache.
    if (auto table = request.seeds
                         ? EndgameTable::build(*(*rules)->endgames, *request.seeds, watch.control())
                         : std::nullopt) {
        plan.endgames = std::make_shared<const EndgameTable>(std::move(*table));
    }
    const std::optional<Network> network = networkBy(plan, *teacher, request, watch.control(),
                                                     [&](const auto& now) { latest.set(now); });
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
