#include "archive/collection/stored_review.h"

#include "archive/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mancala {
namespace {

bool isLegalLine(const std::vector<std::string>& line, const Game& game) {
    const std::unique_ptr<Game> ahead = game.clone();
    return std::ranges::all_of(
        line, [&](const std::string& move) { return static_cast<bool>(ahead->play(move)); });
}

/// It has a candidate for each legal move, in their order.
std::optional<Report> appraisalIn(const QJsonObject& json, const Game& game) {
    const QJsonArray candidates = json["candidates"].toArray();
    Report report{.move = json["best"].toString().toStdString(), .spread = json["spread"].toInt()};
    for (const LegalMove& legal : game.legalMoves()) {
        const QJsonValue stored = candidates.at(std::ssize(report.candidates));
        Candidate candidate{.move = legal.name,
                            .score = std::clamp(stored["score"].toInt(), -winScore, winScore),
                            .depth = stored["depth"].toInt()};
        if (stored["proved"].isDouble()) {
            candidate.proved = valueOfMargin(stored["proved"].toInt());
        }
        if (stored["margin"].isDouble()) {
            candidate.margin = std::clamp(stored["margin"].toInt(), -winScore, winScore);
        }
        for (const QString& move : stored["line"].toString().split(u' ')) {
            candidate.line.push_back(move.toStdString());
        }
        if (candidate.line.front() != legal.name || !isLegalLine(candidate.line, game)) {
            return std::nullopt;
        }
        report.candidates.push_back(std::move(candidate));
    }
    const bool namesBest = std::ranges::count(report.candidates, report.move, &Candidate::move) > 0;
    return namesBest ? std::optional(std::move(report)) : std::nullopt;
}

} // namespace

QString textOfReview(const std::vector<ReviewedMove>& moves) {
    QJsonArray all;
    for (const ReviewedMove& move : moves) {
        QJsonArray candidates;
        for (const Candidate& candidate : move.appraisal.candidates) {
            const QString line = toQtList(candidate.line).join(u' ');
            QJsonObject stored{{"score", candidate.score},
                               {"depth", candidate.depth},
                               {"line", line.isEmpty() ? toQt(candidate.move) : line}};
            if (candidate.proved) {
                stored["proved"] = static_cast<int>(*candidate.proved);
            }
            if (candidate.margin) {
                stored["margin"] = *candidate.margin;
            }
            candidates.append(stored);
        }
        all.append(QJsonObject{{"move", toQt(move.move)},
                               {"best", toQt(move.appraisal.move)},
                               {"spread", move.appraisal.spread},
                               {"candidates", candidates}});
    }
    return QString::fromUtf8(QJsonDocument(all).toJson(QJsonDocument::Compact));
}

std::vector<ReviewedMove> reviewIn(const QString& text, const Record& record) {
    const QJsonArray all = QJsonDocument::fromJson(text.toUtf8()).array();
    const std::vector<std::string> line = record.mainLine();
    if (all.size() != std::ssize(line)) {
        return {};
    }
    const std::unique_ptr<Game> game = record.gameAt(Record::root);
    std::vector<ReviewedMove> moves;
    for (const std::string& move : line) {
        const QJsonObject stored = all.at(std::ssize(moves)).toObject();
        if (stored["move"].toString() != toQt(move)) {
            return {};
        }
        moves.push_back({move, game->mover()});
        if (isAChoice(move, *game)) {
            std::optional<Report> appraisal = appraisalIn(stored, *game);
            if (!appraisal) {
                return {};
            }
            moves.back().judge(std::move(*appraisal), record.rules());
        }
        static_cast<void>(game->play(move));
    }
    return moves;
}

} // namespace mancala
