#include "archive/variants/variant_trial.h"

#include "engine/analysis/self_play_survey.h"
#include "engine/match/match.h"

namespace mancala {
namespace {

/// The loader takes a file with no rule for repetition only if no position can come back.
bool mustEnd(RuleDraft draft) {
    draft.answer(ruleQuestion("circling"), "none");
    return static_cast<bool>(ruleSetFrom(draft.file(), {"", "draft", "standard"}));
}

Finding endlessPlayOf(const RuleDraft& draft, const RuleSet& rules, const SearchControl& control) {
    const Phrase topic = phrase("HouseRules", "Can it go on for ever?");
    if (mustEnd(draft)) {
        return {topic, phrase("HouseRules", "No"),
                phrase("HouseRules", "Every game must come to an end."),
                phrase("HouseRules",
                       "Each move brings seeds nearer to a store, so no position can come back.")};
    }
    const Opponent casual{.method = Method::AlphaBeta, .depth = SelfPlayFigures::casualDepth};
    const Match match{.rules = &rules,
                      .first = casual,
                      .second = casual,
                      .games = rules.levels.hasDearMoves() ? 20 : 100,
                      .seed = 1,
                      .openingMoves = 6};
    int circled = 0;
    match.play(1, control, [&](const MatchGame& game, const MatchTally& /*soFar*/) {
        constexpr std::array endless{Ending::Repetition, Ending::MoveLimit, Ending::QuietLimit,
                                     Ending::EndlessMove};
        circled += static_cast<int>(std::ranges::count(endless, game.outcome.ending));
    });
    return {topic, circled > 0 ? phrase("HouseRules", "Yes") : phrase("HouseRules", "Not seen"),
            circled > 0
                ? phrase("HouseRules",
                         "The seeds can circle without end, so your rule for that matters.")
                : phrase("HouseRules",
                         "No game went round in circles, though the rules do not prevent it."),
            phrase("HouseRules", "%1 of %2 games between two casual machines had to be stopped.")
                .with(circled)
                .with(match.games)};
}

} // namespace

std::optional<SelfPlayAccount> tryOut(const RuleDraft& draft, const SearchControl& control) {
    const RuleSet& rules = **draft.rules();
    const std::optional<SelfPlayFigures> figures = SelfPlaySurvey{&rules}.run(control);
    if (!figures) {
        return std::nullopt;
    }
    SelfPlayAccount account = accountOf(*figures);
    if (!figures->isSolitaire) {
        account.findings.push_back(endlessPlayOf(draft, rules, control));
    }
    return control.isCancelled() ? std::nullopt : std::optional(account);
}

} // namespace mancala
