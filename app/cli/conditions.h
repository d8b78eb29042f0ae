#pragma once

#include "app/arena/entrants.h"
#include "app/cli/request.h"
#include "archive/weights/weights_cache.h"

namespace mancala::cli {

inline Path pathFor(const Request& request) {
    return request.portable ? Path::Portable : fastestPath();
}

inline EndgameCache cacheFor(const Request& request) {
    return EndgameCache(QString::fromStdString(request.dataFolder));
}

inline Conditions conditionsFor(const Request& request, const RuleSet& rules) {
    SearchOptions searchOptions{.threads = request.threads,
                                .lines = request.lines,
                                .resources = {.path = pathFor(request)}};
    if (request.moveMilliseconds > 0) {
        searchOptions.movetime.emplace(request.moveMilliseconds);
    }
    return {rules, searchOptions, cacheFor(request)};
}

} // namespace mancala::cli
