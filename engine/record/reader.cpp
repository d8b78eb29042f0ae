#include "engine/record/reader.h"

#include "engine/game/registry.h"
#include "engine/record/replay.h"
#include "engine/record/variant.h"

#include <algorithm>
#include <array>
#include <limits>

namespace mancala::ogn {

namespace {

std::string usualSpelling(const std::string& name) {
    constexpr std::array<std::string_view, 11> known{
        "Variant", "Event",  "Site", "Date",      "Round",          "South",
        "North",   "Result", "FEN",  "Annotator", openingCommentTag};
    const auto* const found = std::ranges::find(known, bareLetters(name), bareLetters);
    return found == known.end() ? name : std::string(*found);
}

FiledGame refusedAt(int line, const Phrase& cause) {
    return {.remarks = {{line, {}, cause}}};
}

/// The tags that decide what game this is.
struct Heading {
    std::vector<Tag> tags;
    std::vector<Note> comments;
    const Token* variant = nullptr;
    const Token* position = nullptr;

    std::optional<Remark> add(const Token& token) {
        if (token.kind == Token::Kind::BrokenTag) {
            return Remark{
                token.line,
                {},
                phrase("Record", "%1 is not a tag of the form [Name \"value\"].").with(token.text)};
        }
        const std::string name = usualSpelling(token.text);
        if (name == openingCommentTag) {
            comments.insert(comments.end(), tidied(token.value).empty() ? 0 : 1,
                            {Note::Kind::After, tidied(token.value)});
            return std::nullopt;
        }
        if (name == "Variant" || name == "FEN") {
            const Token*& earlier = name == "FEN" ? position : variant;
            if (bareLetters(token.value).empty()) { // "?" stands for unknown
                return std::nullopt;
            }
            if (earlier != nullptr) {
                return earlier->value == token.value
                           ? std::nullopt
                           : std::optional(
                                 Remark{token.line,
                                        {},
                                        phrase("Record",
                                               "The %1 tag is given twice, with different values.")
                                            .with(name)});
            }
            earlier = &token;
        }
        tags.push_back({name, token.value});
        return std::nullopt;
    }
};

FiledGame readUnder(const RuleSet& rules, const Heading& heading, const GameText& text) {
    std::string start = rules.start;
    if (heading.position != nullptr) {
        const Result<std::unique_ptr<Game>> game = openTyped(rules, heading.position->value);
        if (!game) {
            return refusedAt(heading.position->line, game.error());
        }
        start = (*game)->start();
    }
    Record record(rules, start);
    record.tags = heading.tags;
    record.notesAt(Record::root) = heading.comments;
    FiledGame game = replay(std::move(record), text);
    // Aualé writes every tag of its own but this one, for a position set up with South to move.
    if (!game.record && !game.remarks.front().move.empty() && heading.position == nullptr &&
        rules.game == "oware" && std::ranges::count(heading.tags, "Round", &Tag::name) > 0) {
        game.remarks.push_back({text.line,
                                {},
                                phrase("Record", "If this game began from a set-up position, it "
                                                 "needs a FEN tag, which Aualé can leave out.")});
    }
    return game;
}

/// How many moves into a game the reading got.
int reachOf(const FiledGame& game) {
    const Remark& fault = game.remarks.front();
    return 2 * std::max(0, leadingNumber(fault.move)) +
           (fault.move.find("...") != std::string::npos ? 1 : 0);
}

/// With no Variant tag, it is one of the games that are printed without one.
FiledGame readUnnamed(const Heading& heading, const GameText& text, const RuleSet* likely) {
    const auto word = std::ranges::find(text.moves, Token::Kind::Word, &Token::kind);
    std::vector<FiledGame> readings;
    if (likely != nullptr) {
        FiledGame reading = readUnder(*likely, heading, text);
        if (!reading.record) {
            readings.push_back(std::move(reading));
        } else if (word == text.moves.end() || !reading.record->mainLine().empty()) {
            return reading; // otherwise it has taken "76 98" for the numbers of moves
        }
    }
    const bool beganLegally = !readings.empty() && reachOf(readings.front()) > 2;
    const auto number = std::ranges::find(text.moves, Token::Kind::Number, &Token::kind);
    const bool colons = number != text.moves.end() && number->text.ends_with(':');

    const bool lettered =
        word == text.moves.end() || std::ranges::any_of(text.moves, [](const Token& token) {
            return token.kind == Token::Kind::Word && token.text.front() >= 'A' &&
                   (token.text.size() == 1 || token.text[1] < '0' || token.text[1] > '9');
        });
    const auto guesses =
        lettered ? std::vector{"oware"}
                 : std::vector{colons ? "bao" : "toguz-kumalak", colons ? "toguz-kumalak" : "bao"};
    for (const char* guess : guesses) {
        readings.push_back(readUnder(**findRuleSet(guess), heading, text));
    }
    if (std::ranges::count_if(readings,
                              [](const FiledGame& one) { return one.record.has_value(); }) > 1 &&
        !colons) {
        return refusedAt(text.line,
                         phrase("Record", "These moves could be Bao or Toguz Kumalak. Put [Variant "
                                          "\"Bao\"] or [Variant \"Toguz Kumalak\"] above them."));
    }
    const auto furthest = std::ranges::max_element(readings, {}, [](const FiledGame& one) {
        return one.record ? std::numeric_limits<int>::max() : reachOf(one);
    });
    if (!furthest->record) {
        furthest->remarks.resize(1);
        furthest->remarks.push_back(
            {text.line,
             {},
             phrase("Record", "The game has no Variant tag. Any but Oware, Bao and Toguz Kumalak "
                              "needs one, such as [Variant \"Kalah\"].")});
    } else if (beganLegally) {
        furthest->remarks.push_back(
            {text.line,
             {},
             phrase("Record", "These moves are not legal in %1, and have been read as %2.")
                 .with(variantOf(*likely))
                 .with(variantOf(furthest->record->rules()))});
    }
    return std::move(*furthest);
}

FiledGame readGame(const GameText& text, const RuleSet* likely) {
    Heading heading;
    for (const Token& token : text.tags) {
        if (std::optional<Remark> fault = heading.add(token)) {
            return {.remarks = {std::move(*fault)}};
        }
    }
    if (heading.variant == nullptr) {
        return readUnnamed(heading, text, likely);
    }
    if (const RuleSet* rules = findVariant(heading.variant->value)) {
        return readUnder(*rules, heading, text);
    }
    return refusedAt(heading.variant->line,
                     phrase("Record", "There is no variant \"%1\". Give a game and its rule set, "
                                      "as in \"Oware Abapa\" or \"Kalah 4-seeds\".")
                         .with(heading.variant->value));
}

} // namespace

Phrase tooLarge() {
    return phrase("Record", "A game file may be no larger than %1 MB.").with(mostMegabytes);
}

Result<Collection> read(std::string_view text, const RuleSet* likely,
                        const SearchControl& control) {
    if (text.size() > mostMegabytes << 20U) {
        return tooLarge();
    }
    Collection games;
    Splitter splitter(text);
    while (const std::optional<GameText> found = splitter.next()) {
        if (!control.mayGoOn({found->from})) {
            return Phrase();
        }
        if (games.size() == mostGames) {
            return phrase("Record", "A game file may hold no more than %1 games.").with(mostGames);
        }
        games.push_back(readGame(*found, likely));
        if (!games.back().record) {
            games.back().unreadText = text.substr(found->from, found->to - found->from);
        }
    }
    if (splitter.overflowed()) {
        return phrase("Record", "Game %1 is too long: the limit is %2 moves, numbers and comments.")
            .with(std::ssize(games) + 1)
            .with(Splitter::mostTokens);
    }
    if (games.empty()) {
        return phrase("Record", "There is no game in it.");
    }
    return games;
}

} // namespace mancala::ogn
