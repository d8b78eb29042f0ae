#include "archive/variants/rule_questions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

namespace mancala {
namespace {

constexpr auto stuckEnding = "endings/~mover-stuck|both-stuck|unfed|row-empty";

QJsonValue parsedValue(const char* json) {
    return QJsonDocument::fromJson('[' + QByteArray(json) + ']').array().at(0);
}

struct Written {
    const char* id = "";
    Phrase label;
    const char* json = "null";
};

/// Answers that each put one value at the same path.
QList<RuleAnswer> at(const QString& path, const std::vector<Written>& values) {
    QList<RuleAnswer> answers;
    for (const auto& [id, label, json] : values) {
        answers.append({id, label, path, parsedValue(json)});
    }
    return answers;
}

QList<RuleAnswer> numbersAt(const QString& path, const QList<int>& numbers) {
    QList<RuleAnswer> answers;
    for (const int number : numbers) {
        answers.append({QString::number(number), verbatim(std::to_string(number)), path, number});
    }
    return answers;
}

QString commonestSeeds(const QJsonObject& file) {
    QMap<int, int> pits{{file["start"]["each"].toInt(), 1}};
    for (const auto& row : file["start"]["rows"].toArray()) {
        for (const auto& seeds : row.toArray()) {
            ++pits[seeds.toInt()];
        }
    }
    pits[0] = 0;
    return QString::number(std::ranges::max_element(pits).key());
}

QString relayOf(const QJsonObject& file) {
    const QJsonValue relay = file["sow"]["relay"];
    return (relay.isObject() ? relay["from"] : relay).toString("none");
}

QString captureKindOf(const QJsonObject& file) {
    const QJsonValue capture = file["captures"][0];
    const QStringList targets = capture["take"].toVariant().toStringList();
    const auto takes = [&](const char* one, const char* other) {
        return targets.contains(one) || targets.contains(other);
    };
    if (capture.isUndefined()) {
        return "none";
    }
    const bool faces = takes("facing-pit", "facing-next");
    if (takes("column", "first-in-column") || (faces && capture["if"]["in"] == "inner")) {
        return capture["to"].toString().startsWith("resown") ? "column-resown" : "column";
    }
    if (faces) {
        return "facing";
    }
    if (takes("beyond-next", "beyond-each-gap")) {
        return "gap";
    }
    return takes("landing-pit", "run-behind") && !capture["if"]["makes"].isUndefined() ? "count"
                                                                                       : "";
}

QList<RuleQuestion> boardQuestions() {
    const Phrase topic = phrase("HouseRules", "The board");
    const QStringList layout{"start/rows",      "board/track",    "board/norths-track",
                             "board/backwards", "board/notation", "rounds/to-win"};
    return {
        {.id = "rows",
         .topic = topic,
         .text = phrase("HouseRules", "How many rows of pits are there?"),
         .answers = numbersAt("board/rows", {1, 2, 3, 4, 6}),
         .weight = 4,
         .outdates = layout},
        {.id = "columns",
         .topic = topic,
         .text = phrase("HouseRules", "How many pits are in each row?"),
         .answers = numbersAt("board/columns", {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20}),
         .weight = 2,
         .outdates = layout},
        {.id = "seeds",
         .topic = topic,
         .text = phrase("HouseRules", "How many seeds does each pit begin with?"),
         .answers = numbersAt("start/each", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12}),
         .weight = 1,
         .recognise = commonestSeeds,
         .outdates = {"start/rows"}},
        {.id = "stores",
         .topic = topic,
         .text = phrase("HouseRules", "Do you sow into your own store as you pass it?"),
         .answers = at("board/stores",
                       {{"aside", phrase("HouseRules", "No, only captured seeds go there")},
                        {"sown", phrase("HouseRules", "Yes, and ending there earns another move"),
                         R"("sown")"},
                        {"sown-ends-turn", phrase("HouseRules", "Yes, with no extra move"),
                         R"("sown-ends-turn")"}}),
         .weight = 2}};
}

QList<RuleQuestion> sowingQuestions() {
    const Phrase topic = phrase("HouseRules", "Sowing");
    return {
        {.id = "direction",
         .topic = topic,
         .text = phrase("HouseRules", "Which way do the seeds go round?"),
         .answers = at(
             "sow/direction",
             {{"anticlockwise", phrase("HouseRules", "Anticlockwise")},
              {"clockwise", phrase("HouseRules", "Clockwise"), R"("clockwise")"},
              {"either", phrase("HouseRules", "Either way, chosen for each move"), R"("either")"},
              {"chosen-once", phrase("HouseRules", "Either way, but you keep to it"),
               R"("chosen-once")"}}),
         .weight = 1},
        {.id = "relay",
         .topic = topic,
         .text = phrase("HouseRules", "What happens when your hand is empty?"),
         .answers =
             at("sow/relay",
                {{"none", phrase("HouseRules", "The sowing is over")},
                 {"landing-pit", phrase("HouseRules", "You lift the last pit, unless it was empty"),
                  R"("landing-pit")"},
                 {"next-pit", phrase("HouseRules", "You lift the pit after the last one"),
                  R"("next-pit")"}}),
         .weight = 3,
         .recognise = relayOf},
        {.id = "origin",
         .topic = topic,
         .text = phrase("HouseRules", "What of the pit that you emptied?"),
         .answers =
             at("sow/origin",
                {{"sown", phrase("HouseRules", "It is sown if you come round to it")},
                 {"skipped", phrase("HouseRules", "It is passed over"), R"("skipped")"},
                 {"keeps-first-seed", phrase("HouseRules", "The first seed goes back into it"),
                  R"("keeps-first-seed")"}})},
        {.id = "singles",
         .topic = topic,
         .text = phrase("HouseRules", "May you sow a single seed?"),
         .answers =
             at("lift", {{"yes", phrase("HouseRules", "Yes")},
                         {"last", phrase("HouseRules", "Only if you have nothing else"),
                          R"({"holding": {"least": 2}, "else": {}})"},
                         {"no", phrase("HouseRules", "Never"), R"({"holding": {"least": 2}})"}})},
        {.id = "opening",
         .topic = topic,
         .text = phrase("HouseRules", "How does play begin?"),
         .answers =
             at("start/opening",
                {{"in-turn", phrase("HouseRules", "One player moves first")},
                 {"race", phrase("HouseRules", "Both sow at once"), R"("race")"},
                 {"free-set-up", phrase("HouseRules", "Each lays out their seeds as they like"),
                  R"("free-set-up")"}}),
         .outdates = {"start/limits", "start/deal", "race"}},
        {.id = "phases",
         .topic = topic,
         .text = phrase("HouseRules", "Do the first turns have rules of their own?"),
         .answers = at("phases", {{"none", phrase("HouseRules", "No")}}),
         .needs = "phases"},
        {.id = "reverse",
         .topic = topic,
         .text = phrase("HouseRules", "May you sow backwards in order to capture?"),
         .answers = at("sow/reverse-from", {{"none", phrase("HouseRules", "No")}}),
         .needs = "sow/reverse-from"},
        {.id = "skip",
         .topic = topic,
         .text = phrase("HouseRules", "Are any other pits passed over?"),
         .answers = at("sow/skip", {{"none", phrase("HouseRules", "No")}}),
         .needs = "sow/skip"}};
}

RuleQuestion captureKindQuestion(const Phrase& topic) {
    return {
        .id = "capture",
        .topic = topic,
        .text = phrase("HouseRules", "How do you capture?"),
        .answers = at(
            "captures",
            {{"count", phrase("HouseRules", "By bringing a pit to a certain number"),
              R"([{"if": {"in": "opposing", "makes": [2, 3]}, "take": ["landing-pit"]}])"},
             {"facing", phrase("HouseRules", "From an empty pit, take the one opposite"),
              R"([{"if": {"in": "own", "makes": 1, "facing": "occupied"}, "take": ["landing-pit", "facing-pit"]}])"},
             {"gap", phrase("HouseRules", "Take the pit beyond an empty one"),
              R"([{"if": {"next": "empty"}, "take": ["beyond-next"]}])"},
             {"column", phrase("HouseRules", "From the inner row, take those opposite"),
              R"([{"if": {"in": "inner", "makes": 1, "facing": "occupied"}, "take": ["column"]}])"},
             {"column-resown", phrase("HouseRules", "Take those opposite, and sow them again"),
              R"([{"if": {"in": "inner", "makes": {"least": 2}, "facing": "occupied"}, "take": ["column"], "to": "resown-from-landing-pit"}])"},
             {"none", phrase("HouseRules", "There is no capturing")}}),
        .weight = 3,
        .recognise = captureKindOf,
        .outdates = {"claims", "last-seeds"}};
}

QList<RuleQuestion> captureQuestions() {
    const Phrase topic = phrase("HouseRules", "Capturing");
    const auto either = [](int one, int other) {
        return phrase("HouseRules", "%1 or %2").with(one).with(other);
    };
    return {
        captureKindQuestion(topic),
        {.id = "makes",
         .topic = topic,
         .text = phrase("HouseRules", "How many seeds must that pit then hold?"),
         .answers = at("captures/0/if/makes",
                       {{"1", phrase("HouseRules", "Only the one just sown"), "1"},
                        {"2", verbatim("2"), "2"},
                        {"3", verbatim("3"), "3"},
                        {"4", verbatim("4"), "4"},
                        {"6", verbatim("6"), "6"},
                        {"2-3", either(2, 3), "[2, 3]"},
                        {"2-4", either(2, 4), "[2, 4]"},
                        {"2-3-4", phrase("HouseRules", "2, 3 or 4"), "[2, 3, 4]"},
                        {"2-4-6", phrase("HouseRules", "2, 4 or 6"), "[2, 4, 6]"},
                        {"even", phrase("HouseRules", "Any even number"), R"("even")"},
                        {"several", phrase("HouseRules", "2 or more"), R"({"least": 2})"}}),
         .needs = "captures/0/if/makes"},
        {.id = "zone",
         .topic = topic,
         .text = phrase("HouseRules", "Where must that pit be?"),
         .answers =
             at("captures/0/if/in",
                {{"any", phrase("HouseRules", "Anywhere")},
                 {"opposing", phrase("HouseRules", "On the other player’s side"), R"("opposing")"},
                 {"own", phrase("HouseRules", "On your own side"), R"("own")"},
                 {"inner", phrase("HouseRules", "In your inner row"), R"("inner")"}}),
         .needs = "captures/0"},
        {.id = "when",
         .topic = topic,
         .text = phrase("HouseRules", "Which of your seeds can capture?"),
         .answers = at("captures/0/when",
                       {{"last-seed", phrase("HouseRules", "Only the last")},
                        {"any-seed", phrase("HouseRules", "Any, as it falls"), R"("any-seed")"}}),
         .needs = "captures/0"},
        {.id = "take",
         .topic = topic,
         .text = phrase("HouseRules", "What do you take?"),
         .answers =
             at("captures/0/take",
                {{"landing", phrase("HouseRules", "That pit"), R"(["landing-pit"])"},
                 {"run", phrase("HouseRules", "That pit, and those like it just before"),
                  R"(["landing-pit", "run-behind"])"},
                 {"both", phrase("HouseRules", "That pit, and the one opposite"),
                  R"(["landing-pit", "facing-pit"])"},
                 {"facing", phrase("HouseRules", "Only the pit opposite"), R"(["facing-pit"])"},
                 {"column", phrase("HouseRules", "Both pits opposite"), R"(["column"])"},
                 {"gap", phrase("HouseRules", "The pit beyond the next"), R"(["beyond-next"])"},
                 {"gaps", phrase("HouseRules", "The pit beyond each empty one in turn"),
                  R"(["beyond-each-gap"])"}}),
         .needs = "captures/0/take"},
        {.id = "then",
         .topic = topic,
         .text = phrase("HouseRules", "What follows a capture?"),
         .answers = at("captures/0/then",
                       {{"stop", phrase("HouseRules", "Nothing more")},
                        {"move-again", phrase("HouseRules", "You move again"), R"("move-again")"}}),
         .needs = "captures/0/take"},
        {.id = "grand-slam",
         .topic = topic,
         .text = phrase("HouseRules", "May you capture all the other player’s seeds at once?"),
         .answers = at(
             "captures/0/grand-slam",
             {{"allowed", phrase("HouseRules", "Yes")},
              {"takes-nothing", phrase("HouseRules", "Such a move takes nothing"),
               R"("takes-nothing")"},
              {"forbidden", phrase("HouseRules", "Such a move is not allowed"), R"("forbidden")"}}),
         .needs = "captures/0/take"}};
}

QList<RuleQuestion> endingQuestions() {
    const Phrase topic = phrase("HouseRules", "The end");
    return {
        {.id = "feed",
         .topic = topic,
         .text = phrase("HouseRules", "Must you give seeds to a player who has none?"),
         .answers = at("feed", {{"never", phrase("HouseRules", "No")},
                                {"must-reach", phrase("HouseRules", "Yes"), R"("must-reach")"}})},
        {.id = "stuck",
         .topic = topic,
         .text = phrase("HouseRules", "What if a player cannot move?"),
         .answers = at(stuckEnding,
                       {{"owners", phrase("HouseRules", "Each keeps the seeds on their side"),
                         R"({"when": "mover-stuck", "rest": "owners"})"},
                        {"row-empty", phrase("HouseRules", "The same, as soon as a side is empty"),
                         R"({"when": "row-empty", "rest": "owners"})"},
                        {"other-side", phrase("HouseRules", "The other player takes the rest"),
                         R"({"when": "mover-stuck", "rest": "other-side"})"},
                        {"stuck-side", phrase("HouseRules", "That player takes the rest"),
                         R"({"when": "mover-stuck", "rest": "stuck-side"})"},
                        {"nobody", phrase("HouseRules", "The rest count for nobody"),
                         R"({"when": "mover-stuck", "rest": "nobody"})"},
                        {"loses", phrase("HouseRules", "That player loses"),
                         R"({"when": "mover-stuck", "result": "stuck-side-loses"})"},
                        {"passes", phrase("HouseRules", "They pass, and play goes on"),
                         R"({"when": "both-stuck", "rest": "owners"})"}})},
        {.id = "majority",
         .topic = topic,
         .text = phrase("HouseRules", "Does play stop once someone has won over half?"),
         .answers = at("endings/~majority", {{"no", phrase("HouseRules", "No")},
                                             {"yes", phrase("HouseRules", "Yes"),
                                              R"({"when": "majority", "rest": "owners"})"}})},
        {.id = "circling",
         .topic = topic,
         .text = phrase("HouseRules", "What if the seeds only go round and round?"),
         .answers = at("endings/~occurs",
                       {{"owners", phrase("HouseRules", "Each keeps the seeds on their side"),
                         R"({"when": {"occurs": 3}, "rest": "owners"})"},
                        {"nobody", phrase("HouseRules", "The rest count for nobody"),
                         R"({"when": {"occurs": 3}, "rest": "nobody"})"},
                        {"draw", phrase("HouseRules", "It is a draw"),
                         R"({"when": {"occurs": 3}, "result": "draw"})"},
                        {"none", phrase("HouseRules", "That cannot happen")}}),
         .recognise =
             [](const QJsonObject& file) {
                 for (const auto& one : file["endings"].toArray()) {
                     if (const QJsonValue ending = one; ending["when"]["occurs"].isDouble()) {
                         return ending["rest"].toString(ending["result"].toString());
                     }
                 }
                 return QString("none");
             }},
        {.id = "rounds",
         .topic = topic,
         .text = phrase("HouseRules", "Do you play further rounds?"),
         .answers = at("rounds",
                       {{"none", phrase("HouseRules", "No")},
                        {"close", phrase("HouseRules", "Yes, closing pits that you cannot refill"),
                         R"({"pits": "close"})"},
                        {"transfer", phrase("HouseRules", "Yes, and the winner gains pits"),
                         R"({"pits": "transfer"})"}})}};
}

} // namespace

const QList<RuleQuestion>& ruleQuestions() {
    static const QList<RuleQuestion> all =
        boardQuestions() + sowingQuestions() + captureQuestions() + endingQuestions();
    return all;
}

const RuleQuestion& ruleQuestion(const QString& id) {
    return *std::ranges::find(ruleQuestions(), id, &RuleQuestion::id);
}

} // namespace mancala
