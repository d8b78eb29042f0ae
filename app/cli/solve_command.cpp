#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "app/cli/work_folder.h"
#include "archive/qt_text.h"
#include "engine/analysis/solution.h"
#include "engine/boards/rule_file.h"
#include "engine/library/registry.h"

#include <QJsonObject>
#include <QThread>

namespace mancala::cli {
namespace {

using Solver = std::function<std::optional<Solution>(ProofRequest, const SearchControl&)>;

constexpr std::chrono::minutes usualTimeToSolve{1};

std::string sentenceOn(const Solution& solution, Side mover) {
    constexpr std::array<std::string_view, 3> results{"%1 loses", "It is a draw", "%1 wins"};
    std::string sentence = fillIn(results[static_cast<int>(solution.value) + 1], {sideName(mover)});
    if (solution.move.empty()) {
        return "The game is over. " + sentence + '.';
    }
    sentence += " with perfect play";
    if (solution.margin && *solution.margin != 0) {
        sentence += ", by " + counted(std::abs(*solution.margin), "seed");
    }
    const bool moveMatters = solution.margin || solution.value != GameValue::Loss;
    return sentence +
           (moveMatters ? ". " + sideName(mover) + " plays " + solution.move + '.' : ".");
}

std::string sentenceOnStart(const Solution& solution, const KalahRules& kalah) {
    return fillIn(
        "Kalah(%1,%2)%3: with perfect play the first player ends on %4. It begins with %5.",
        {std::to_string(kalah.pits), std::to_string(kalah.seedsPerPit),
         kalah.emptyCapture ? " with empty capture" : "",
         std::string(*solution.margin > 0 ? "+" : "") + std::to_string(*solution.margin),
         solution.move});
}

/// Kalah's solver has no limit on its time unless it is given one.
Response solveWithin(const Request& request, bool isKalah,
                     const std::function<std::string(const Solution&)>& say, const Solver& solver) {
    const auto folder = WorkFolder::of(request);
    if (!folder) {
        return folder.error();
    }
    ProofRequest means{.threads = request.solverThreads.value_or(QThread::idealThreadCount()),
                       .checkpoint = {folder->get()}};
    means.megabytes = request.megabytes > 0 ? request.megabytes : means.megabytes;
    const CountingWatch watch("position");
    SearchControl control = watch.control();
    if (request.moveMilliseconds > 0 || !isKalah) {
        const std::chrono::milliseconds given(request.moveMilliseconds);
        control.deadline =
            SearchControl::Clock::now() + (given.count() > 0 ? given : usualTimeToSolve);
    }
    const std::optional<Solution> solution = solver(means, control);
    if (control.isCancelled()) {
        return cancelled();
    }
    const std::string seconds = decimal(watch.seconds(), 3);
    QJsonObject json{
        {"result", QJsonValue()}, {"move", QJsonValue()}, {"seconds", watch.seconds()}};
    if (isKalah) {
        json["value"] = solution && solution->margin ? QJsonValue(*solution->margin) : QJsonValue();
    }
    if (!solution) {
        const bool resumes = *folder && (*folder)->isUpToDate();
        return Answer{QJsonDocument(json),
                      "Nothing was proved in " + seconds + " s." +
                          (resumes ? " The same command goes on from here.\n" : "\n")};
    }
    constexpr std::array words{"loss", "draw", "win"};
    json["result"] = words[static_cast<int>(solution->value) + 1];
    json["move"] = solution->move.empty() ? QJsonValue() : toQt(solution->move);
    return Answer{QJsonDocument(json), say(*solution) + " Solved in " + seconds + " s.\n"};
}

} // namespace

Response solve(const Request& request) {
    const KalahRules usual;
    const KalahRules kalah{request.pits.value_or(usual.pits),
                           request.seeds.value_or(usual.seedsPerPit), request.emptyCapture};
    const bool byOptions = request.game == "kalah" && request.rules.empty();
    if (byOptions && !request.position &&
        request.moves.empty()) { // a board of one pit has no rule file
        return solveWithin(
            request, true,
            [&](const Solution& solution) { return sentenceOnStart(solution, kalah); },
            [&](const ProofRequest& means, const SearchControl& control) {
                return solutionOf(kalah, means, control);
            });
    }
    if (!byOptions && (request.pits || request.seeds || request.emptyCapture)) {
        return Stop{Stop::BadInput,
                    "These rules give the board and the capture, so leave out --pits, --seeds "
                    "and --empty-capture."};
    }
    const auto named = byOptions
                           ? adoptGuestRules({"kalah", "kalah", "standard"}, ruleFileOf(kalah))
                           : findRuleSetOrFile(request.game, request.rules);
    if (!named) {
        return badInput(named.error());
    }
    const RuleSet rules = request.firstRound ? firstRoundOf(**named) : **named;
    const auto game = gameAfterMoves(request, rules);
    if (!game) {
        return badInput(game.error());
    }
    const bool isKalah = kalahRulesOf(rules).has_value();
    const std::shared_ptr<const EndgameTable> table =
        rules.endgames && !isKalah ? cacheFor(request).load(*rules.endgames) : nullptr;
    return solveWithin(
        request, isKalah,
        [&](const Solution& solution) { return sentenceOn(solution, (*game)->mover()); },
        [&](ProofRequest means, const SearchControl& control) {
            means.endgames = table.get();
            return solutionOf(rules, **game, means, control);
        });
}

} // namespace mancala::cli
