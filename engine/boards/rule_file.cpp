#include "engine/boards/rule_file.h"

#include "engine/boards/digest.h"
#include "engine/boards/played_by.h"
#include "engine/sowing/description.h"
#include "engine/sowing/text/position_string.h"

namespace mancala {
namespace {

/// Only if stores never shrink, and every way of ending counts them.
std::optional<Seeds> decidingTotalOf(const sowing::Description& game) {
    using namespace sowing;
    const auto counts = [](const Finish& ending) {
        return !ending.decidesResult() && isCounted(ending.settlement);
    };
    if (game.isMatch() || game.storesGiveBack || game.target != 0 ||
        game.endless.then > Endless::Then::Illegal || !std::ranges::all_of(game.endings, counts) ||
        game.start.opening == Opening::FreeSetUp || game.start.opening == Opening::Deal) {
        return std::nullopt;
    }
    return game.start.total + 2 * game.largeCounters.worth;
}

RuleSet playedAsDescribed(RuleSet set) {
    set.endgames = EndgameRules::of(set.description, set.digest);
    return sowing::Position::holds(set.description->board.pits, set.description->start.total)
               ? playedOnSmallBoard(std::move(set), nullptr)
               : playedOnLargeBoard(std::move(set));
}

RuleSet describedSet(const Json& file, const sowing::Heading& heading, RuleSet set) {
    set.description =
        std::make_shared<const sowing::Description>(sowing::readDescription(file, heading));
    const sowing::Description& game = *set.description;
    const bool counted = game.aim == Aim::MostCaptured && !game.isMatch();
    set.scoring = counted ? Scoring::MostSeeds : Scoring::ShortestWin;
    set.relays = game.relays;
    set.decidingTotal = decidingTotalOf(game);
    set.positionFields = sowing::extraFieldsOf(game);
    if (std::optional<RuleSet> tuned = playedByTunedKernel(file, set)) {
        return std::move(*tuned);
    }
    return playedAsDescribed(std::move(set));
}

} // namespace

Result<RuleSet> ruleSetFrom(std::string_view text, const RuleFileSource& source) {
    if (text.size() > largestRuleFile) {
        return phrase("RuleFile", "%1 is too large: a rule file has at most %2 bytes.")
            .with(source.path)
            .with(std::to_string(largestRuleFile));
    }
    return readJson(text, source.path, [&](const Json& file) {
        const sowing::Heading heading = sowing::readHeading(file);
        RuleSet set{.game = source.game,
                    .rules = source.rules,
                    .name = heading.name.empty() ? source.game : heading.name,
                    .title = heading.title,
                    .order = heading.order,
                    .file = std::string(text),
                    .digest = digestOf(file)};
        set.weights = source.weightsFor ? source.weightsFor(set.digest) : nullptr;
        const Json* code = file.find("built-in");
        if (code == nullptr) {
            return describedSet(file, heading, std::move(set));
        }
        file.only({"$schema", "format", "name", "title", "order", "built-in"});
        const bao::Variant* variant = bao::variantNamedBy(*code);
        return variant != nullptr ? playedAsBao(*variant, std::move(set))
                                  : playedAsSimpleBao(std::move(set));
    });
}

RuleSet firstRoundOf(RuleSet set) {
    if (!set.description || !set.description->isMatch()) {
        return set;
    }
    sowing::Description round = *set.description;
    round.rounds = sowing::OneRound();
    set.decidingTotal = decidingTotalOf(round);
    set.description = std::make_shared<const sowing::Description>(std::move(round));
    set.digest += "-first-round";
    return playedAsDescribed(std::move(set));
}

bool shareFirstRound(const RuleSet& one, const RuleSet& other) {
    const auto roundOf = [](const RuleSet& set) {
        return Json::parse(set.file).canonical(
            {"$schema", "format", "name", "title", "order", "words", "look", "rounds"});
    };
    return roundOf(one) == roundOf(other);
}

} // namespace mancala
