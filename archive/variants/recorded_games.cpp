#include "archive/variants/recorded_games.h"

#include "archive/variants/rule_draft.h"
#include "engine/library/registry.h"

namespace mancala {
namespace {

/// One is made of each shipped rule set, in the library's order.
template <class Made>
std::vector<std::pair<const RuleSet*, Made>> ofEachRecorded() {
    std::vector<std::pair<const RuleSet*, Made>> all;
    for (const RuleSet& rules : ruleSets()) {
        if (isShipped(rules)) {
            all.emplace_back(&rules, Made(rules));
        }
    }
    return all;
}

} // namespace

NearGame nearestRecordedTo(const RuleSet& rules) {
    static const auto recorded = ofEachRecorded<RuleProfile>();
    const RuleProfile own(rules);
    const auto& [nearest, profile] = *std::ranges::min_element(
        recorded, {}, [&](const auto& one) { return own.distanceTo(one.second); });
    return {nearest, own.differencesFrom(profile)};
}

QList<Guess> guessGame(const QMap<QString, QString>& answers) {
    static const auto recorded = ofEachRecorded<RuleDraft>();
    std::vector<Guess> guesses;
    for (const auto& [rules, parts] : recorded) {
        Guess guess{rules};
        for (const auto& [id, given] : answers.asKeyValueRange()) {
            if (const QString own = parts.answerTo(ruleQuestion(id)); own != given) {
                guess.weightMissed += ruleQuestion(id).weight;
                guess.otherwise[id] = own;
            }
        }
        if (guesses.empty() || guesses.back().rules->game != rules->game) {
            guesses.push_back(guess);
        } else if (guess.weightMissed < guesses.back().weightMissed) {
            guesses.back() = guess;
        }
    }
    QMultiMap<std::pair<int, std::size_t>, Guess> ranked;
    for (const Guess& guess : guesses) {
        ranked.insert({guess.weightMissed, ranked.size()}, guess);
    }
    return ranked.values();
}

} // namespace mancala
