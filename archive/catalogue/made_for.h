#pragma once

#include "engine/analysis/puzzle.h"
#include "engine/library/game_folder.h"

#include <QJsonObject>

/// What commands have made for a rule set, and its game's folder keeps. Each file has the digest of
/// the rules that it was made for, and counts for nothing under any others.
namespace mancala {

/// From the easiest up.
std::vector<Puzzle> puzzlesFor(const RuleSet& rules);
bool hasPuzzles(const RuleSet& rules);
/// The error names the file, the place and the cause.
Result<std::vector<Puzzle>> puzzlesIn(const GameFolder& folder, const RuleSet& rules);
/// Likewise from such a file's text. Unless it is trusted, every position and move is checked.
Result<std::vector<Puzzle>> puzzlesInText(std::string_view text, const std::string& path,
                                          const RuleSet& rules, bool trusted);
QJsonObject jsonOfPuzzles(const std::vector<Puzzle>& puzzles, const RuleSet& rules,
                          std::uint64_t seed);

/// As `mancala-engine ratings --json` prints them; empty if there are none.
QJsonObject ratingsFor(const RuleSet& rules);

} // namespace mancala
