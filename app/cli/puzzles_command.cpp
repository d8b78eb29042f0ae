#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/catalogue/made_for.h"
#include "archive/qt_text.h"
#include "engine/analysis/puzzle.h"
#include "engine/library/registry.h"

namespace mancala::cli {

Response puzzles(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    WeightsCache(cacheFor(request)).apply(**rules);
    const CountingWatch watch("puzzle");
    const std::vector<Puzzle> found =
        minePuzzles(**rules, request.count, request.seed, watch.control());
    if (watch.control().isCancelled()) {
        return cancelled();
    }
    Table rows{{"Position", "Solution", "Solved by"}};
    for (const Puzzle& puzzle : found) {
        rows.push_back(
            {puzzle.position, toQtList(puzzle.solution).join(' ').toStdString(), puzzle.solvedBy});
    }
    return Answer{QJsonDocument(jsonOfPuzzles(found, **rules, request.seed)), tabulate(rows)};
}

} // namespace mancala::cli
