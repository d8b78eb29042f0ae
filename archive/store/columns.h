#pragma once

#include "archive/store/records.h"

#include <QSqlRecord>

/// The store's records as rows of its tables, and back. A function that reads a row throws
/// DatabaseError for a value that is never written: SQLite has no checksums, so that is the only
/// sign of some damage.
namespace mancala::columns {

/// The columns that `valuesOf` fills, in the schema's order.
QStringList ofSavedGame();
QStringList ofFinishedGame();
/// Gives a game's values from an earlier version what the migrations would. `names` is one of those
/// lists. If that supplies the rules, they are returned.
RulesCopy addLaterValues(const QStringList& names, QVariantList& values);
QVariantList valuesOf(const SavedGame& game);
QVariantList valuesOf(const FinishedGame& result);
QSqlRecord rowOf(const QStringList& names, const QVariantList& values);

QString textOf(const QStringList& moves);
QString textOf(Verdict verdict);
QVariant nullable(std::optional<int> score);

BoardKey boardIn(const QSqlRecord& row);
SavedGame savedGameIn(const QSqlRecord& row);
FinishedGame finishedGameIn(const QSqlRecord& row);
Streak streakIn(const QSqlRecord& row);
Tally tallyIn(const QSqlRecord& row);

} // namespace mancala::columns
