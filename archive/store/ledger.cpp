#include "archive/store/ledger.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUuid>

#include <algorithm>

namespace mancala::ledger {
namespace {

constexpr int recentGameCount = 100;

// The stored words, in the order of their enumerators.
constexpr std::array modeWords{"streak", "free", "two-people"};
constexpr std::array sideWords{"south", "north"};
constexpr std::array verdictWords{"win", "draw", "loss"};
constexpr std::array finishWords{"played-out", "resigned", "abandoned", "forfeited"};
constexpr std::array scoreKindWords{"most-seeds", "shortest-win"};

QString wordFor(auto enumerator, const auto& words) {
    return words.at(static_cast<std::size_t>(enumerator));
}

/// SQLite has no checksums, so a value that we never write is the only sign of some damage.
void requireReadable(bool readable, const QString& column) {
    if (!readable) {
        throw DatabaseError(Fault::Damaged, "unreadable value in column " + column);
    }
}

template <class Enum>
Enum enumIn(const QSqlRecord& row, const QString& column, const auto& words) {
    const auto found = std::find(words.begin(), words.end(), row.value(column).toString());
    requireReadable(found != words.end(), column);
    return static_cast<Enum>(found - words.begin());
}

QString textOf(const QStringList& moves) {
    return QString::fromUtf8(
        QJsonDocument(QJsonArray::fromStringList(moves)).toJson(QJsonDocument::Compact));
}

QStringList movesIn(const QSqlRecord& row) {
    const auto document = QJsonDocument::fromJson(row.value("moves").toString().toUtf8());
    requireReadable(document.isArray(), "moves");
    return document.toVariant().toStringList();
}

quint64 seedIn(const QSqlRecord& row) {
    bool isNumber = false;
    const quint64 seed = row.value("seed").toString().toULongLong(&isNumber);
    requireReadable(isNumber, "seed");
    return seed;
}

QVariant nullable(std::optional<int> score) {
    return score ? QVariant(*score) : QVariant();
}

std::optional<int> scoreIn(const QSqlRecord& row, const QString& column) {
    return row.isNull(column) ? std::nullopt : std::optional(row.value(column).toInt());
}

/// The columns that games in progress and finished games share, in the schema's order.
QVariantList valuesOf(const SavedGame& game) {
    return {game.id,
            game.board.game,
            game.board.rules,
            game.start,
            textOf(game.moves),
            wordFor(game.mode, modeWords),
            game.opponent,
            wordFor(game.player, sideWords),
            QString::number(game.seed), // as text, because SQLite's integers are signed
            game.assisted};
}

BoardKey boardIn(const QSqlRecord& row) {
    return {row.value("game").toString(), row.value("rules").toString()};
}

SavedGame savedGameIn(const QSqlRecord& row) {
    return {.id = row.value("id").toString(),
            .board = boardIn(row),
            .start = row.value("start").toString(),
            .moves = movesIn(row),
            .mode = enumIn<PlayMode>(row, "mode", modeWords),
            .opponent = row.value("opponent").toString(),
            .player = enumIn<Side>(row, "player", sideWords),
            .seed = seedIn(row),
            .assisted = row.value("assisted").toBool()};
}

FinishedGame finishedGameIn(const QSqlRecord& row) {
    return {.game = savedGameIn(row),
            .verdict = enumIn<Verdict>(row, "verdict", verdictWords),
            .finish = enumIn<Finish>(row, "finish", finishWords),
            .scoreKind = enumIn<ScoreKind>(row, "score_kind", scoreKindWords),
            .score = scoreIn(row, "score"),
            .finishedAt =
                QDateTime::fromString(row.value("finished_at").toString(), Qt::ISODateWithMs)};
}

Tally tallyIn(const QSqlRecord& row) {
    return {.opponent = row.value("opponent").toString(),
            .wins = row.value("wins").toInt(),
            .draws = row.value("draws").toInt(),
            .losses = row.value("losses").toInt(),
            .bestScore = scoreIn(row, "best_score")};
}

bool wasAssisted(Database& database, const QString& gameId) {
    return database.value("SELECT assisted FROM games_in_progress WHERE id = ?", {gameId}).toBool();
}

std::optional<FinishedGame> resultOf(Database& database, const QString& gameId) {
    const auto rows = database.run("SELECT * FROM finished_games WHERE id = ?", {gameId});
    return rows.isEmpty() ? std::nullopt : std::optional(finishedGameIn(rows.first()));
}

/// Derived from the ending, so that recording the same ending again finds the same row.
QString idOfOtherEnding(const FinishedGame& result) {
    const QString ending =
        result.game.id + textOf(result.game.moves) + wordFor(result.verdict, verdictWords);
    return QUuid::createUuidV5(QUuid(), ending).toString(QUuid::WithoutBraces);
}

/// The result as it is to be kept, or nothing when it has been kept already.
std::optional<FinishedGame> unrecorded(Database& database, FinishedGame result) {
    const auto earlier = resultOf(database, result.game.id);
    if (!earlier) {
        result.game.assisted = result.game.assisted || wasAssisted(database, result.game.id);
        return result;
    }
    if (earlier->game.moves == result.game.moves && earlier->verdict == result.verdict) {
        return std::nullopt;
    }
    // A second try at one game is as good as an undo.
    result.game.assisted = true;
    result.game.id = idOfOtherEnding(result);
    return resultOf(database, result.game.id) ? std::nullopt : std::optional(result);
}

void insertResult(Database& database, const FinishedGame& result) {
    database.run("INSERT INTO finished_games (id, game, rules, start, moves, mode, opponent,"
                 " player, seed, assisted, verdict, finish, score_kind, score, finished_at)"
                 " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 valuesOf(result.game) +
                     QVariantList{wordFor(result.verdict, verdictWords),
                                  wordFor(result.finish, finishWords),
                                  wordFor(result.scoreKind, scoreKindWords), nullable(result.score),
                                  result.finishedAt.toUTC().toString(Qt::ISODateWithMs)});
}

Streak streakOn(Database& database, const BoardKey& board) {
    const auto rows = database.run("SELECT current, best FROM streaks WHERE game = ? AND rules = ?",
                                   {board.game, board.rules});
    return rows.isEmpty()
               ? Streak{}
               : Streak{rows.first().value("current").toInt(), rows.first().value("best").toInt()};
}

Streak advanceStreak(Database& database, Streak streak, const FinishedGame& result) {
    if (result.verdict == Verdict::Loss) {
        streak.current = 0;
    } else if (result.verdict == Verdict::Win && !result.game.assisted) {
        streak.best = std::max(streak.best, ++streak.current);
    }
    database.run("REPLACE INTO streaks (game, rules, current, best) VALUES (?, ?, ?, ?)",
                 {result.game.board.game, result.game.board.rules, streak.current, streak.best});
    return streak;
}

bool beats(const FinishedGame& result, std::optional<int> best) {
    if (result.game.assisted || !result.score) {
        return false;
    }
    if (!best) {
        return true;
    }
    return result.scoreKind == ScoreKind::MostSeeds ? *result.score > *best : *result.score < *best;
}

/// True when the result sets a new best score.
bool addToTally(Database& database, const FinishedGame& result) {
    const QVariantList key{result.game.board.game, result.game.board.rules, result.game.opponent};
    const auto rows =
        database.run("SELECT * FROM tallies WHERE game = ? AND rules = ? AND opponent = ?", key);
    Tally tally = rows.isEmpty() ? Tally{} : tallyIn(rows.first());
    tally.wins += result.verdict == Verdict::Win ? 1 : 0;
    tally.draws += result.verdict == Verdict::Draw ? 1 : 0;
    tally.losses += result.verdict == Verdict::Loss ? 1 : 0;
    const bool isBest = beats(result, tally.bestScore);
    database.run("REPLACE INTO tallies (game, rules, opponent, wins, draws, losses, best_score)"
                 " VALUES (?, ?, ?, ?, ?, ?, ?)",
                 key + QVariantList{tally.wins, tally.draws, tally.losses,
                                    nullable(isBest ? result.score : tally.bestScore)});
    return isBest;
}

BoardStanding standingOn(Database& database, const BoardKey& board) {
    const QVariantList key{board.game, board.rules};
    BoardStanding standing{.board = board, .streak = streakOn(database, board)};
    for (const QSqlRecord& row : database.run(
             "SELECT * FROM tallies WHERE game = ? AND rules = ? ORDER BY opponent", key)) {
        standing.tallies.append(tallyIn(row));
    }
    const auto latest = database.run("SELECT * FROM games_in_progress WHERE game = ? AND rules = ?"
                                     " ORDER BY sequence DESC LIMIT 1",
                                     key);
    if (!latest.isEmpty()) {
        standing.inProgress = savedGameIn(latest.first());
    }
    return standing;
}

} // namespace

bool saveProgress(Database& database, const SavedGame& game) {
    if (resultOf(database, game.id)) {
        return false;
    }
    SavedGame kept = game;
    kept.assisted = game.assisted || wasAssisted(database, game.id);
    // REPLACE gives the row the highest sequence number, which marks it as the latest saved.
    database.run("REPLACE INTO games_in_progress (id, game, rules, start, moves, mode, opponent,"
                 " player, seed, assisted) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 valuesOf(kept));
    return true;
}

void discard(Database& database, const QString& gameId) {
    database.run("DELETE FROM games_in_progress WHERE id = ?", {gameId});
}

Receipt finish(Database& database, FinishedGame result) {
    const Streak streak = streakOn(database, result.game.board);
    Receipt receipt{.gameId = result.game.id, .before = streak, .after = streak};
    if (const auto kept = unrecorded(database, std::move(result))) {
        insertResult(database, *kept);
        discard(database, receipt.gameId);
        if (kept->game.mode == PlayMode::Streak) {
            receipt.after = advanceStreak(database, streak, *kept);
        }
        if (kept->game.mode != PlayMode::TwoPeople) {
            receipt.newBestScore = addToTally(database, *kept);
        }
    }
    return receipt;
}

Standings standings(Database& database) {
    Standings all;
    for (const QSqlRecord& row :
         database.run("SELECT DISTINCT game, rules FROM finished_games"
                      " UNION SELECT game, rules FROM games_in_progress ORDER BY game, rules")) {
        all.boards.append(standingOn(database, boardIn(row)));
    }
    const FoundGames recent = findGames(database, {.most = recentGameCount});
    all.recentGames = recent.games;
    all.gamesFinished = recent.total;
    for (const QSqlRecord& row : database.run("SELECT item FROM studied")) {
        all.studied.insert(row.value(0).toString());
    }
    return all;
}

FoundGames findGames(Database& database, const GameFilter& filter) {
    QString clauses = "FROM finished_games WHERE 1";
    QVariantList values;
    const auto require = [&](const char* condition, const QVariantList& bound) {
        clauses += QString(" AND ") + condition;
        values += bound;
    };
    if (filter.board) {
        require("game = ? AND rules = ?", {filter.board->game, filter.board->rules});
    }
    if (filter.opponent) {
        require("opponent = ?", {*filter.opponent});
    }
    if (filter.verdict) {
        require("verdict = ? AND (verdict = 'draw' OR mode != 'two-people')",
                {wordFor(*filter.verdict, verdictWords)});
    }
    if (filter.from.isValid()) {
        require("finished_at >= ?", {filter.from.toUTC().toString(Qt::ISODateWithMs)});
    }
    if (filter.before.isValid()) {
        require("finished_at < ?", {filter.before.toUTC().toString(Qt::ISODateWithMs)});
    }
    FoundGames found{.total = database.value("SELECT count(*) " + clauses, values).toInt()};
    for (const QSqlRecord& row :
         database.run("SELECT * " + clauses + " ORDER BY sequence DESC LIMIT ? OFFSET ?",
                      values + QVariantList{filter.most, filter.skipped})) {
        found.games.append(finishedGameIn(row));
    }
    return found;
}

void markStudied(Database& database, const QString& item) {
    database.run("REPLACE INTO studied (item) VALUES (?)", {item});
}

} // namespace mancala::ledger
