#pragma once

#include "archive/store/database.h"
#include "archive/store/records.h"

/// The rules of score-keeping, as statements on a database of the current schema. The caller holds
/// the transaction. Every change can be repeated without counting anything twice.
namespace mancala::ledger {

/// False when the game has a result already, and so is not kept.
bool saveProgress(Database& database, const SavedGame& game);
void discard(Database& database, const QString& gameId);
Receipt finish(Database& database, FinishedGame result);
Standings standings(Database& database);
FoundGames findGames(Database& database, const GameFilter& filter);
void markStudied(Database& database, const QString& item);

} // namespace mancala::ledger
