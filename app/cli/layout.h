#pragma once

#include "engine/core/board.h"
#include "engine/match/match.h"

#include <string_view>

/// Plain text for people.
namespace mancala::cli {

using Table = std::vector<std::vector<std::string>>;

/// Rows as lines, with their columns aligned on the left.
std::string tabulate(const Table& rows);

/// Puts a phrase into some language.
using Voice = std::function<std::string(const Phrase&)>;

/// The pits as South sees them. A long board is cut into bands, with "..." at each cut.
std::string drawPits(const Geometry& geometry, const BoardView& view);
/// Stores, marked pits and any choice in hand, on one line.
std::string notesOnBoard(const Geometry& geometry, const BoardView& view, const Voice& say);
/// The pits, and the notes in English beneath.
std::string drawBoard(const Geometry& geometry, const BoardView& view);

std::string sideName(Side side);
/// "1,024"
std::string grouped(std::uint64_t number);
/// "1 move", "1,024 moves"
std::string counted(std::uint64_t number, std::string_view noun);
std::string decimal(double number, int places);
/// "12 to 80", "166 or more (unbounded)"
std::string intervalOf(const Rating& rating);

/// Breaks at plain spaces alone, so that French punctuation stays with its word.
std::string wrapped(const std::string& paragraph, const std::string& indent = {});

/// `text` with its control characters written as escapes, so that quoted input stays on one line.
std::string oneLine(std::string_view text);
/// One line on standard error, of something that does not stop the command.
void tellUser(const std::string& news);

/// Says on standard error why a game was forfeited, if it was.
void tellOfForfeit(const MatchGame& game, const Entrant& first, const Entrant& second);
/// On standard error, if the match is mostly the same games over again.
void warnOfFewDistinctGames(const MatchTally& tally, const Entrant& first, const Entrant& second);

} // namespace mancala::cli
