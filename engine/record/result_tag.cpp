#include "engine/record/result_tag.h"

#include "engine/record/tokens.h"

namespace mancala::ogn {

std::optional<std::optional<Side>> winnerIn(std::string_view written) {
    std::string result = plainSigns(written);
    std::erase(result, ' ');
    const int south = leadingNumber(result);
    const int north = leadingNumber(std::string_view(result).substr(result.find('-') + 1));
    if (south < 0 || north < 0 || result.find('-') == std::string::npos) {
        return std::nullopt;
    }
    return std::optional<std::optional<Side>>(std::in_place, sideWithMore(south, north));
}

std::vector<Phrase> settleResult(Record& record, const std::string& closing, const Game& played) {
    if (const std::string tagged = record.tag("Result");
        closing != "*" && (tagged.empty() || tagged == "*" || tagged == "?")) {
        record.setTag("Result", closing);
    }
    const std::string given = record.tag("Result");
    if (closing != "*" && closing != given && closing != plainSigns(given)) {
        record.notesAt(record.last()).push_back({Note::Kind::After, closing});
    }
    std::vector<Phrase> doubts;
    const auto claimed = winnerIn(given);
    if (const auto closed = winnerIn(closing); closed && claimed && *closed != *claimed) {
        doubts.push_back(
            phrase("Record", "The result is given both as %1 and as %2. The first is kept.")
                .with(given)
                .with(closing));
    }
    if (const std::optional<Outcome> outcome = played.outcome();
        outcome && claimed && *claimed != outcome->winner) {
        doubts.push_back(phrase("Record", "The result is given as %1, but the moves end in %2.")
                             .with(given)
                             .with(resultOf(record.rules(), played)));
    }
    return doubts;
}

} // namespace mancala::ogn
