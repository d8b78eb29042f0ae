#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "engine/analysis/bench.h"

#include <QJsonObject>

namespace mancala::cli {

Response bench(const Request& request) {
    const CountingWatch watch("position");
    const std::optional<std::uint64_t> positions = runBench(pathFor(request), watch.control());
    if (!positions) {
        return cancelled();
    }
    const double seconds = watch.seconds();
    const QJsonObject json{{"positions", static_cast<qint64>(*positions)},
                           {"seconds", seconds},
                           {"path", pathFor(request) == Path::Portable ? "portable" : "vector"}};
    return Answer{QJsonDocument(json), fillIn("%1 in %2 s, on the %3 path.\n",
                                              {counted(*positions, "position"), decimal(seconds, 3),
                                               json["path"].toString().toStdString()})};
}

} // namespace mancala::cli
