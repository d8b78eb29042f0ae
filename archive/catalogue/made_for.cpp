#include "archive/catalogue/made_for.h"

#include "archive/catalogue/json_fields.h"
#include "engine/library/library.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mancala {
namespace {

constexpr std::size_t mostPuzzles = 10'000;

/// With `game`, each move must be legal in turn.
std::vector<std::string> readLine(const Json& list, std::size_t least, Game* game) {
    std::vector<std::string> moves;
    for (const Json& move : list.items(least, fields::longestList)) {
        moves.push_back(move.text(fields::longestText));
        if (game != nullptr) {
            if (const Result<Turn> turn = game->play(moves.back()); !turn) {
                move.refuse(turn.error());
            }
        }
    }
    return moves;
}

Puzzle readPuzzle(const Json& json, const RuleSet& rules, bool trusted) {
    json.only({"position", "solution", "sequel", "solvedBy"});
    const std::string& position = json["position"].text(fields::longestText);
    const auto game = trusted ? std::unique_ptr<Game>() : rules.open(position);
    if (!game) {
        json.refuseAt("position", game.error());
    }
    const std::string& grader = json["solvedBy"].text(fields::longestText);
    if (const Result<Opponent> opponent = Opponent::parse(grader); !opponent) {
        json.refuseAt("solvedBy", opponent.error());
    }
    return {position, readLine(json["solution"], 1, game->get()),
            readLine(json["sequel"], 0, game->get()), grader};
}

} // namespace

Result<std::vector<Puzzle>> puzzlesIn(const GameFolder& folder, const RuleSet& rules) {
    const std::string file = "puzzles/" + rules.rules + ".json";
    if (!folder.has(file)) {
        return std::vector<Puzzle>();
    }
    const Result<std::string> text = folder.text(file);
    if (!text) {
        return text.error();
    }
    return puzzlesInText(*text, folder.pathOf(file), rules, folder.isShipped());
}

Result<std::vector<Puzzle>> puzzlesInText(std::string_view text, const std::string& path,
                                          const RuleSet& rules, bool trusted) {
    return readJson(text, path, [&](const Json& json) {
        std::vector<Puzzle> puzzles;
        if (json["digest"].says(rules.digest)) {
            for (const Json& puzzle : json["puzzles"].items(0, mostPuzzles)) {
                puzzles.push_back(readPuzzle(puzzle, rules, trusted));
            }
        }
        return puzzles;
    });
}

std::vector<Puzzle> puzzlesFor(const RuleSet& rules) {
    const Result<const LoadedGame*> game = library::find(rules.game);
    Result<std::vector<Puzzle>> puzzles = game ? puzzlesIn((*game)->folder, rules) : game.error();
    return puzzles ? std::move(*puzzles) : std::vector<Puzzle>();
}

QJsonObject jsonOfPuzzles(const std::vector<Puzzle>& puzzles, const RuleSet& rules,
                          std::uint64_t seed) {
    QJsonArray list;
    for (const Puzzle& puzzle : puzzles) {
        list.append(QJsonObject{{"position", toQt(puzzle.position)},
                                {"solution", QJsonArray::fromStringList(toQtList(puzzle.solution))},
                                {"sequel", QJsonArray::fromStringList(toQtList(puzzle.sequel))},
                                {"solvedBy", toQt(puzzle.solvedBy)}});
    }
    return {{"game", toQt(rules.game)},
            {"rules", toQt(rules.rules)},
            {"digest", toQt(rules.digest)},
            {"seed", QString::number(seed)},
            {"puzzles", list}};
}

bool hasPuzzles(const RuleSet& rules) {
    return !puzzlesFor(rules).empty();
}

QJsonObject ratingsFor(const RuleSet& rules) {
    const Result<const LoadedGame*> game = library::find(rules.game);
    const Result<std::string> text =
        game ? (*game)->folder.text("ratings/" + rules.rules + ".json") : game.error();
    const QJsonObject ratings =
        QJsonDocument::fromJson(QByteArray::fromStdString(text ? *text : "")).object();
    return ratings["digest"] == toQt(rules.digest) ? ratings : QJsonObject();
}

} // namespace mancala
