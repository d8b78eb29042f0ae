#include "app/cli/report_answer.h"

#include "app/cli/layout.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mancala::cli {
namespace {

struct BoundWords {
    const char* json;
    const char* prefix;
};

BoundWords wordsFor(Bound bound) {
    if (bound == Bound::Exact) {
        return {"exact", ""};
    }
    return bound == Bound::Upper ? BoundWords{"upper", "at most "}
                                 : BoundWords{"lower", "at least "};
}

/// Every opponent's score is given in whole seeds or points, and so is a result's.
double seedsIn(int score, ScoreUnit unit) {
    const bool fine = unit == ScoreUnit::Hundredths && std::abs(score) < tableWinScore;
    return fine ? static_cast<double>(score) / hundredths : score;
}

std::string scoreText(const Candidate& candidate, ScoreUnit unit) {
    if (unit == ScoreUnit::None || !candidate.scored) {
        return "none";
    }
    if (unit == ScoreUnit::Share) {
        return std::to_string(candidate.score) + "% of playouts";
    }
    const std::string prefix = wordsFor(candidate.bound).prefix;
    if (const std::optional<int> distance = movesToResult(candidate.score)) {
        return prefix + (candidate.score > 0 ? "a win in " : "a loss in ") +
               counted(*distance, "move");
    }
    if (candidate.score == provedWinScore) {
        return prefix + "a proved win";
    }
    if (std::abs(candidate.score) >= tableWinScore) {
        return prefix + (candidate.score > 0 ? "a table win" : "a table loss");
    }
    return prefix + (candidate.score > 0 ? "+" : "") +
           (unit == ScoreUnit::Hundredths ? decimal(seedsIn(candidate.score, unit), 2)
                                          : std::to_string(candidate.score));
}

std::string noteOn(const Candidate& candidate, const Report& report) {
    std::string note = candidate.move == report.move ? "Chosen. " : "";
    if (candidate.margin) {
        note += fillIn("Proved: a final margin of %1. ", {std::to_string(*candidate.margin)});
    } else if (candidate.proved && candidate.proved != GameValue::Win) {
        note += candidate.proved == GameValue::Draw ? "Proved: a draw. " : "Proved: a loss. ";
    }
    if (const Reply* missed = candidate.missedReply()) {
        note += "Never looked at " + missed->move + ", which takes " +
                counted(missed->gain, "seed") + '.';
    }
    if (candidate.line.size() > 1) {
        note += "Line:";
        for (const std::string& move : candidate.line) {
            note += ' ' + move;
        }
        note += ". ";
    }
    if (const std::optional<Margin> margin = candidate.tableValue()) {
        note += margin->least == margin->most
                    ? fillIn("Table: a final margin of %1.", {std::to_string(margin->likely)})
                    : fillIn("Table: a final margin from %1 to %2, likely %3.",
                             {std::to_string(margin->least), std::to_string(margin->most),
                              std::to_string(margin->likely)});
    }
    return note;
}

QJsonObject jsonOf(const Candidate& candidate, ScoreUnit unit) {
    QJsonObject object{{"move", candidate.move.c_str()},
                       {"score", seedsIn(candidate.score, unit)},
                       {"bound", wordsFor(candidate.bound).json}};
    if (!candidate.scored) {
        object.insert("scored", false);
    }
    if (candidate.proved) {
        constexpr std::array results{"loss", "draw", "win"};
        object.insert("result", results[static_cast<int>(*candidate.proved) + 1]);
    }
    if (candidate.proved == GameValue::Win) {
        object.insert("proved", true);
    }
    if (candidate.margin) {
        object.insert("margin", *candidate.margin);
    }
    QJsonArray replies;
    for (const Reply& reply : candidate.replies) {
        replies.append(QJsonObject{
            {"move", reply.move.c_str()}, {"gain", reply.gain}, {"examined", reply.examined}});
    }
    if (!replies.isEmpty()) {
        object.insert("replies", replies);
    }
    if (candidate.depth > 0) {
        object.insert("depth", candidate.depth);
    }
    QJsonArray line;
    for (const std::string& move : candidate.line) {
        line.append(move.c_str());
    }
    if (!line.isEmpty()) {
        object.insert("line", line);
    }
    if (const std::optional<Margin> margin = candidate.tableValue()) {
        object.insert("table", QJsonObject{{"least", margin->least},
                                           {"likely", margin->likely},
                                           {"most", margin->most}});
    }
    return object;
}

} // namespace

Answer answerFrom(const Report& report, ScoreUnit unit, Side mover) {
    QJsonArray candidates;
    Table table{{"Move", "Score for " + sideName(mover)}};
    for (const Candidate& candidate : report.candidates) {
        candidates.append(jsonOf(candidate, unit));
        table.push_back({candidate.move, scoreText(candidate, unit), noteOn(candidate, report)});
    }
    QJsonObject json{{"move", report.move.c_str()},
                     {"depth", report.depth},
                     {"positions", static_cast<qint64>(report.positions)},
                     {"seconds", report.seconds},
                     {"candidates", candidates}};
    if (report.fromBook) {
        json["book"] = true;
        return {QJsonDocument(json), fillIn("%1 plays %2, from its book.\n\n%3",
                                            {report.opponent, report.move, tabulate(table)})};
    }
    return {QJsonDocument(json),
            fillIn(report.depth == 0 && report.chosen().margin
                       ? "%1 plays %2, after a proof of %3 in %4 s.\n\n%5"
                       : "%1 plays %2, after examining %3 to depth %6 in %4 s.\n\n%5",
                   {report.opponent, report.move, counted(report.positions, "position"),
                    decimal(report.seconds, 3), tabulate(table), std::to_string(report.depth)})};
}

} // namespace mancala::cli
