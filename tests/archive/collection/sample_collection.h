#pragma once

#include "archive/collection/collection.h"
#include "archive/collection/game_import.h"
#include "archive/collection/query.h"
#include "tests/archive/store/sample_games.h"
#include "tests/engine/read_games.h"

namespace mancala::samples {

inline constexpr auto clubFile =
    R"([Event "Accra Open"] [Date "2025.03.01"] [White "Amá"] [Black "Kofi"] [Result "1-0"]
1. A a 2. F b 1-0

[Event "Accra Open"] [Date "2025.03.??"] [White "Kofi"] [Black "Yaw"] [Result "1/2-1/2"]
1. A b 1/2-1/2

[Event "Friendly"] [Date "24/12/2024"] [White "Yaw"] [Black "ama"] [Result "20-28"]
1. F f 2. A
)";

inline std::vector<NewGame> newGamesIn(const std::string& text) {
    return GameImport::of(test::must(FiledGames::index(text)))->games;
}

/// A collection in a temporary data folder.
struct Club : Folder {
    Collection collection{directory.path(), [this](const QString& notice) { notices << notice; }};

    Collection::Addition add(const std::string& text, const QString& set = {}) {
        return test::must(collection.add(newGamesIn(text), set));
    }

    /// The first player of each game that fits, in the query's order.
    QString found(const Query& query = {.descending = false}) {
        QStringList names;
        for (const CollectedGame* game : query.page(query.find(collection.games()), 0, 100)) {
            names.append(game->players[Side::South]);
        }
        return names.join(u' ');
    }
};

} // namespace mancala::samples
