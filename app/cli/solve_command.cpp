#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "engine/endgame/kalah_solver.h"

#include <QJsonObject>

namespace mancala::cli {

Response solve(const Request& request) {
    if (request.game != "kalah") {
        return Stop{Stop::BadInput, "Only kalah can be solved, and not \"" + request.game + "\"."};
    }
    KalahPuzzle puzzle{request.pits, request.seeds.value_or(4), request.emptyCapture};
    puzzle.megabytes = request.megabytes > 0 ? request.megabytes : puzzle.megabytes;
    const CountingWatch watch("position");
    const std::optional<Seeds> value = mancala::solve(puzzle, watch.control());
    if (!value) {
        return cancelled();
    }
    const double seconds = watch.seconds();
    return Answer{
        QJsonDocument(QJsonObject{{"value", *value}, {"seconds", seconds}}),
        fillIn("Kalah(%1,%2)%3: with perfect play the first player ends on %4. Solved in "
               "%5 s.\n",
               {std::to_string(puzzle.pits), std::to_string(puzzle.seedsPerPit),
                puzzle.emptyCapture ? " with empty capture" : "",
                std::string(*value > 0 ? "+" : "") + std::to_string(*value), decimal(seconds, 3)})};
}

} // namespace mancala::cli
