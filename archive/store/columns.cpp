#include "archive/store/columns.h"

#include "archive/store/rule_files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSqlField>

#include <algorithm>

namespace mancala::columns {
namespace {

constexpr qsizetype added = 2;

// The stored words, in the order of their enumerators.
constexpr std::array modeWords{"streak", "free", "two-people"};
constexpr std::array sideWords{"south", "north"};
constexpr std::array verdictWords{"win", "draw", "loss"};
constexpr std::array finishWords{"played-out",  "resigned",    "abandoned",  "forfeited",
                                 "out-of-time", "agreed-draw", "agreed-stop"};
constexpr std::array scoreKindWords{"most-seeds", "shortest-win"};

QString wordFor(auto enumerator, const auto& words) {
    return words.at(static_cast<std::size_t>(enumerator));
}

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

int countIn(const QSqlRecord& row, const QString& column) {
    constexpr qint64 mostGames = 1'000'000'000;
    bool isNumber = false;
    const qint64 count = row.value(column).toLongLong(&isNumber);
    requireReadable(isNumber && count >= 0 && count <= mostGames, column);
    return static_cast<int>(count);
}

std::optional<int> scoreIn(const QSqlRecord& row, const QString& column) {
    if (row.isNull(column)) {
        return std::nullopt;
    }
    bool isNumber = false;
    const int score = row.value(column).toInt(&isNumber);
    requireReadable(isNumber, column);
    return score;
}

QString textOfClock(const SavedClock& clock) {
    QJsonArray spent;
    std::ranges::copy(clock.spent, std::back_inserter(spent));
    const QJsonObject json{
        {"control", clock.control}, {"spent", spent}, {"thinking", clock.thinking}};
    return clock.control.isEmpty()
               ? QString()
               : QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

/// A game whose clock cannot be read is kept without it.
SavedClock clockIn(const QSqlRecord& row) {
    const QString text = row.contains("clock") ? row.value("clock").toString() : QString();
    const QJsonObject json = QJsonDocument::fromJson(text.toUtf8()).object();
    SavedClock clock{json["control"].toString(), {}, std::max(0, json["thinking"].toInt())};
    for (const auto& spent : json["spent"].toArray()) {
        clock.spent.append(std::max(0, spent.toInt()));
    }
    return clock;
}

/// The columns that later versions added come last, in both tables.
template <class List>
List withResult(const List& saved, const List& result) {
    return saved.first(saved.size() - added) + result + saved.last(added);
}

} // namespace

QStringList ofSavedGame() {
    return {"id",       "game",   "rules", "start",    "moves",        "mode",
            "opponent", "player", "seed",  "assisted", "rules_digest", "clock"};
}

QStringList ofFinishedGame() {
    return withResult(ofSavedGame(), {"verdict", "finish", "score_kind", "score", "finished_at"});
}

RulesCopy addLaterValues(const QStringList& names, QVariantList& values) {
    RulesCopy rules;
    if (values.size() == names.size() - added) {
        rules = rule_files::ofFirstRelease(boardIn(rowOf(names, values)));
        values.append(rules.digest);
    }
    if (values.size() == names.size() - 1) {
        values.append(textOfClock({}));
    }
    return rules;
}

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
            game.assisted,
            game.rules.digest,
            textOfClock(game.clock)};
}

QVariantList valuesOf(const FinishedGame& result) {
    return withResult(valuesOf(result.game),
                      {textOf(result.verdict), wordFor(result.finish, finishWords),
                       wordFor(result.scoreKind, scoreKindWords), nullable(result.score),
                       result.finishedAt.toUTC().toString(Qt::ISODateWithMs)});
}

QSqlRecord rowOf(const QStringList& names, const QVariantList& values) {
    QSqlRecord row;
    for (const QString& name : names) {
        QSqlField field(name);
        field.setValue(values.value(row.count()));
        row.append(field);
    }
    return row;
}

QString textOf(const QStringList& moves) {
    return QString::fromUtf8(
        QJsonDocument(QJsonArray::fromStringList(moves)).toJson(QJsonDocument::Compact));
}

QString textOf(Verdict verdict) {
    return wordFor(verdict, verdictWords);
}

QVariant nullable(std::optional<int> score) {
    return score ? QVariant(*score) : QVariant();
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
            .assisted = row.value("assisted").toBool(),
            .rules = {row.value("rules_digest").toString(),
                      row.contains("rule_file") ? row.value("rule_file").toString() : QString()},
            .clock = clockIn(row)};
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

Streak streakIn(const QSqlRecord& row) {
    return {countIn(row, "current"), countIn(row, "best")};
}

Tally tallyIn(const QSqlRecord& row) {
    return {.opponent = row.value("opponent").toString(),
            .wins = countIn(row, "wins"),
            .draws = countIn(row, "draws"),
            .losses = countIn(row, "losses"),
            .bestScore = scoreIn(row, "best_score")};
}

} // namespace mancala::columns
