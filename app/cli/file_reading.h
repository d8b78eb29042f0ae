#pragma once

#include "app/cli/request.h"
#include "engine/record/filed_games.h"

namespace mancala::cli {

/// The games of the request's file, read as its options say.
Result<FiledGames, Stop> gamesInFileOf(const Request& request, const SearchControl& control);

/// On standard error.
void tellRemarks(const FiledGame& game, int number, const Request& request);

} // namespace mancala::cli
