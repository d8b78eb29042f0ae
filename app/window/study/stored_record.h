#pragma once

#include "app/window/players/players.h"
#include "archive/collection/collected_game.h"

namespace mancala {

/// The tags by which a game that was played here is known.
inline constexpr const char* eventOfOwnGames = "Mancala Archive";
QString nameOfPlayer();
/// Of the people who played it, as far as the household, which may be null, knows them.
BySide<QString> namesIn(const FinishedGame& result, const Players* household);

/// A finished game with its tags and clocks. The error says why it cannot be replayed.
Result<Record> recordOf(const FinishedGame& result, const BySide<QString>& names = {});
/// As a game file has it. A game whose board is unavailable is written as it was stored.
Result<std::string> fileTextOf(const FinishedGame& result);
/// Likewise for the collection.
NewGame collectedOf(const FinishedGame& result, const BySide<QString>& names);

} // namespace mancala
