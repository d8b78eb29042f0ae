#include "archive/store/salvage.h"

#include "archive/store/columns.h"
#include "archive/store/pages.h"
#include "archive/store/rule_files.h"
#include "archive/store/scorekeeping.h"

#include <algorithm>

namespace mancala {
namespace {

/// How a table's rows lie in the file. No two tables, and no table and index, have the same shape.
struct TableShape {
    QString table;
    bool hasRowId;
    QStringList names;
    /// Throws for a row that cannot be read.
    void (*check)(const QSqlRecord& row);
};

void checkRuleFile(const QSqlRecord& row) {
    constexpr qsizetype digestLength = 16;
    if (row.value("digest").toString().size() != digestLength || row.isNull("file")) {
        throw DatabaseError(Fault::Damaged, "not a rule file");
    }
}

QList<TableShape> tableShapes() {
    const QStringList sequence{"sequence"};
    return {{"games_in_progress", true, sequence + columns::ofSavedGame(),
             [](const QSqlRecord& row) { columns::savedGameIn(row); }},
            {"finished_games", true, sequence + columns::ofFinishedGame(),
             [](const QSqlRecord& row) { columns::finishedGameIn(row); }},
            {"rule_files", true, {"sequence", "digest", "file"}, checkRuleFile},
            {"streaks",
             false,
             {"game", "rules", "current", "best"},
             [](const QSqlRecord& row) { columns::streakIn(row); }},
            {"tallies",
             false,
             {"game", "rules", "opponent", "wins", "draws", "losses", "best_score"},
             [](const QSqlRecord& row) { columns::tallyIn(row); }},
            {"studied", false, {"item"}, [](const QSqlRecord&) {}}};
}

bool isGarbledText(const QVariant& value) {
    const QString text = value.toString();
    return text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter);
}

bool isRowOf(const TableShape& shape, const pages::StoredRow& row) {
    if (row.rowId.has_value() != shape.hasRowId || row.values.size() != shape.names.size()) {
        return false;
    }
    // A game is worth keeping with a garbled date. A score under a garbled name is not.
    if (!shape.hasRowId && std::ranges::any_of(row.values, isGarbledText)) {
        return false;
    }
    try {
        shape.check(columns::rowOf(shape.names, row.values));
        return true;
    } catch (const DatabaseError&) {
        return false;
    }
}

/// A game's row from an earlier version lacks its last columns.
RulesCopy addMissingColumns(pages::StoredRow& row) {
    if (!row.rowId || row.values.isEmpty()) {
        return {};
    }
    const QVariant sequence = row.values.takeFirst();
    const bool isFinished = row.values.size() > columns::ofSavedGame().size();
    const RulesCopy rules = columns::addLaterValues(
        isFinished ? columns::ofFinishedGame() : columns::ofSavedGame(), row.values);
    row.values.prepend(sequence);
    return rules;
}

void copyReadableRows(QIODevice& file, Database& store) {
    constexpr qint64 highestLikelySequence = qint64{1} << 40;
    const QList<TableShape> shapes = tableShapes();
    QList<std::pair<const TableShape*, QVariantList>> unnumbered;
    QMap<QString, RulesCopy> firstRules;
    pages::forEachRow(file, [&](pages::StoredRow row) {
        const RulesCopy first = addMissingColumns(row);
        firstRules.insert(first.digest, first);
        const auto shape =
            std::ranges::find_if(shapes, [&](const TableShape& one) { return isRowOf(one, row); });
        if (shape == shapes.end()) {
            return;
        }
        if (row.rowId) {
            row.values[0] = *row.rowId;
        }
        const bool likely = !row.rowId || (*row.rowId > 0 && *row.rowId < highestLikelySequence);
        const bool inserted =
            likely && store.insert("INSERT OR IGNORE", shape->table, shape->names, row.values);
        if (!inserted && row.rowId) {
            row.values[0] = QVariant();
            unnumbered.append({&*shape, row.values});
        }
    });
    // A game whose sequence number is damaged, or was taken by one whose number is, goes last.
    for (const auto& [shape, values] : unnumbered) {
        store.insert("INSERT OR IGNORE", shape->table, shape->names, values);
    }
    for (const RulesCopy& rules : std::as_const(firstRules)) {
        rule_files::keep(store, rules);
    }
}

SalvageCounts countsIn(Database& store) {
    const auto count = [&](const QString& table) {
        return store.value("SELECT count(*) FROM " + table).toInt();
    };
    return {count("finished_games"), count("games_in_progress"), count("studied"),
            count("streaks") + count("tallies")};
}

bool isMarkedAsStore(QIODevice& file) {
    return file.seek(applicationIdOffset) && file.read(4) == "MNCL";
}

} // namespace

Salvage salvage(QIODevice& file, const Schema& schema) {
    std::unique_ptr<Database> store = emptyStoreInMemory(schema);
    {
        Transaction transaction(*store, Access::Write);
        copyReadableRows(file, *store);
        scorekeeping::recountMissingScores(*store);
        transaction.commit();
    }
    const SalvageCounts counts = countsIn(*store);
    // The other rows are so plain that another program's could pass for them.
    if (counts.finishedGames + counts.unfinishedGames == 0 && !isMarkedAsStore(file)) {
        return {emptyStoreInMemory(schema), {}};
    }
    return {std::move(store), counts};
}

} // namespace mancala
