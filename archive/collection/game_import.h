#pragma once

#include "archive/collection/collected_game.h"
#include "engine/record/filed_games.h"

namespace mancala {

/// The games of a file, made ready for the collection.
struct GameImport {
    std::vector<NewGame> games;
    int unread = 0;
    int firstUnread = 0; ///< its index in the file
    /// If a game can be read in more than one way, the reading stops there, with only these.
    std::vector<Reading> choices;

    /// Reads on every core. `chosen` answers earlier `choices`. Nothing if the control stopped it.
    /// Progress counts games.
    static std::optional<GameImport> of(FiledGames file, const std::vector<Reading>& chosen = {},
                                        const SearchControl& control = {});
};

} // namespace mancala
