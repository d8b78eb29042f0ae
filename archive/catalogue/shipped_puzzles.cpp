#include "archive/catalogue/shipped_puzzles.h"

#include "archive/qt_text.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace mancala {

std::vector<Puzzle> shippedPuzzles(const RuleSet& rules) {
    const auto movesIn = [](const QJsonValue& list) {
        std::vector<std::string> moves;
        for (const QString& move : list.toVariant().toStringList()) {
            moves.push_back(move.toStdString());
        }
        return moves;
    };
    QFile file(toQt(":/puzzles/" + rules.game + '.' + rules.rules + ".json"));
    const auto json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    std::vector<Puzzle> puzzles;
    for (const auto& item : json["puzzles"].toArray()) {
        const QJsonValue puzzle = item;
        puzzles.push_back({puzzle["position"].toString().toStdString(), movesIn(puzzle["solution"]),
                           movesIn(puzzle["sequel"]), puzzle["solvedBy"].toString().toStdString()});
    }
    return puzzles;
}

} // namespace mancala
