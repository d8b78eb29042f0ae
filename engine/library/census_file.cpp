#include "engine/library/census_file.h"

#include "engine/json/json.h"
#include "engine/library/library.h"

namespace mancala {
namespace {

CensusEntry censusEntryIn(const Json& json, const RuleSet& rules) {
    constexpr int day = 86'400;
    constexpr std::size_t longestMove = 100;
    CensusEntry entry{
        rules.rules, rules.digest, json["seconds-allowed"].number(1, day),
        json["result"].choice<CensusEntry::Verdict>({"unproved", "south", "draw", "north"})};
    const std::unique_ptr<Game> game = rules.newGame();
    for (const Json& move : json["line"].items(0, longestCensusLine)) {
        if (const Result<Turn> turn = game->play(move.text(longestMove)); !turn) {
            move.refuse(turn.error());
        }
    }
    entry.line = game->moves();
    return entry;
}

} // namespace

std::string censusFileOf(std::span<const CensusEntry> all) {
    constexpr std::array results{"unproved", "south", "draw", "north"};
    std::string text = "{\n    \"rules\": {\n";
    for (const CensusEntry& entry : all) {
        std::string line;
        for (const std::string& move : entry.line) {
            line += fillIn(line.empty() ? R"("%1")" : R"(, "%1")", {move});
        }
        text += fillIn(
            R"(        "%1": {"digest": "%2", "seconds-allowed": %3, "result": "%4", "line": [%5]}%6)",
            {entry.rules, entry.digest, std::to_string(entry.secondsAllowed),
             results.at(static_cast<std::size_t>(entry.result)), line,
             &entry == &all.back() ? "\n" : ",\n"});
    }
    return text + "    }\n}\n";
}

std::optional<CensusEntry> censusIn(std::string_view text, const RuleSet& rules) {
    const auto read = readJson(text, {}, [&](const Json& file) -> std::optional<CensusEntry> {
        for (const Json& given : file["rules"].members()) {
            if (given["digest"].says(rules.digest)) {
                return censusEntryIn(given, rules);
            }
        }
        return std::nullopt;
    });
    return read ? *read : std::nullopt;
}

std::optional<CensusEntry> censusOf(const RuleSet& rules) {
    const Result<const LoadedGame*> game = library::find(rules.game);
    const Result<std::string> text = game ? (*game)->folder.text(censusFile) : game.error();
    return text ? censusIn(*text, rules) : std::nullopt;
}

} // namespace mancala
