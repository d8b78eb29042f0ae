#include "archive/variants/plain_causes.h"

#include "archive/variants/rule_questions.h"

namespace mancala {
namespace {

/// A refusal is known by how its place and its cause begin.
struct PlainCause {
    std::string_view place;
    std::string_view opening;
    Phrase cause;
    const char* question = nullptr; ///< whose answer clashes
};

std::vector<PlainCause> plainCauses() {
    return {
        {"board", "This board needs",
         phrase("HouseRules", "Six rows need a path of their own for the seeds. Start from a game "
                              "that has six rows.")},
        {"board.stores", "",
         phrase("HouseRules", "Stores can be sown only on a plain board of two rows."), "stores"},
        {"captures[0].if.in", "There is no pit",
         phrase("HouseRules", "The capture names pits that this board does not have."), "zone"},
        {"captures[0].if.in", "A side has no",
         phrase("HouseRules", "Only a board of four rows or more has an inner row."), "zone"},
        {"captures[0].if", "This can never have any effect: on",
         phrase("HouseRules", "On this board your seeds never reach the other side, so nothing "
                              "could be captured there."),
         "zone"},
        {"captures", "This is possible only when the last",
         phrase("HouseRules", "Only a last seed can make a capture of that kind."), "when"},
        {"captures[0].to", "Seeds that are sown again",
         phrase(
             "HouseRules",
             "Captured seeds that are sown again carry the turn on, so nothing else can follow."),
         "then"},
        {"endings", "A side can be left",
         phrase("HouseRules",
                "A player could have seeds and yet no move, and nothing says what happens then."),
         "stuck"},
        {"endings", "The seeds could circle",
         phrase("HouseRules", "The seeds could go round for ever, and nothing would end the game."),
         "circling"},
        {"endings", "In a match, every",
         phrase(
             "HouseRules",
             "For another round to be played, every ending must give the last seeds to somebody."),
         "rounds"},
        {"feed", "No seed crosses",
         phrase("HouseRules",
                "On this board your seeds never reach the other side, so you cannot feed it."),
         "feed"},
        {"sow.reverse-from", "",
         phrase("HouseRules", "Sowing backwards needs the original board and one fixed direction."),
         "reverse"},
        {"start.opening", "A race needs",
         phrase("HouseRules", "Both can sow at once only if every move is plain: one whole pit, in "
                              "one direction, with nothing to choose or claim."),
         "opening"},
        {"start.opening", "For this opening the seeds",
         phrase("HouseRules",
                "The original opening needs the first pit’s seeds to end exactly in the store."),
         "opening"}};
}

} // namespace

std::string placeOf(const Phrase& refusal) {
    constexpr std::size_t fileLinePlaceAndCause = 4;
    return refusal.values.size() == fileLinePlaceAndCause ? refusal.values[2].english() : "";
}

Phrase plainCauseOf(const Phrase& refusal) {
    if (std::string_view(refusal.context) != "Json") {
        return refusal;
    }
    const Phrase& cause = refusal.values.back();
    const std::string place = placeOf(refusal);
    const std::string english = cause.english();
    for (const PlainCause& plain : plainCauses()) {
        if (place.starts_with(plain.place) && english.starts_with(plain.opening)) {
            return plain.question == nullptr ? plain.cause
                                             : phrase("HouseRules", "%1 See “%2”")
                                                   .with(plain.cause)
                                                   .with(ruleQuestion(plain.question).text);
        }
    }
    const bool speaksOfKeys =
        english.starts_with("This ") || english.find('"') != std::string::npos;
    return speaksOfKeys ? phrase("HouseRules",
                                 "That clashes with a rule of the original game that is not asked "
                                 "about here. Start from a plainer game, or answer otherwise.")
                        : cause;
}

} // namespace mancala
