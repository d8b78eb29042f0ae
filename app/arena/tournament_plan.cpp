#include "app/arena/tournament_plan.h"

#include "engine/analysis/rating_plan.h"
#include "engine/library/registry.h"

namespace mancala {

TournamentPlan TournamentPlan::forRating(const QString& game, const RuleSet& rules) {
    const Tournament fixed = ratingPlan(rules);
    TournamentPlan plan{.game = game,
                        .rules = QString::fromStdString(rules.rules),
                        .gamesEach = fixed.gamesEach,
                        .seed = fixed.seed,
                        .openingMoves = fixed.openingMoves,
                        .balanced = fixed.balanced};
    for (const Entrant& entrant : fixed.entrants) {
        plan.entrants.append(QString::fromStdString(entrant.name));
    }
    return plan;
}

Result<const RuleSet*> TournamentPlan::board() const {
    Result<const RuleSet*> found = findRuleSetOrFile(game.toStdString(), rules.toStdString());
    if (found && !digest.isEmpty() && digest.toStdString() != (*found)->digest) {
        return phrase("Tournament", "The rules of %1 have changed since this tournament began.")
            .with(game.toStdString());
    }
    return found;
}

TournamentPlan TournamentPlan::begun() const {
    TournamentPlan plan = *this;
    if (const Result<const RuleSet*> found = board()) {
        plan.digest = QString::fromStdString((*found)->digest);
    }
    return plan;
}

bool TournamentPlan::operator==(const TournamentPlan& other) const {
    const auto rest = [](const TournamentPlan& plan) {
        return std::tie(plan.rules, plan.entrants, plan.gamesEach, plan.seed, plan.openingMoves,
                        plan.movetime, plan.timeControl, plan.balanced);
    };
    const bool files =
        isRuleFilePath(game.toStdString()) && isRuleFilePath(other.game.toStdString());
    return (files || game == other.game) && rest(*this) == rest(other) &&
           (digest.isEmpty() || other.digest.isEmpty() || digest == other.digest);
}

std::optional<Phrase> TournamentPlan::flaw() const {
    if (!isRuleFilePath(game.toStdString())) { // its games can be read without the file
        if (const auto found = findRuleSet(game.toStdString(), rules.toStdString()); !found) {
            return found.error();
        }
    }
    if (entrants.size() < 2 || entrants.size() > mostEntrants) {
        return phrase("Tournament", "A tournament needs from 2 to %1 opponents.")
            .with(mostEntrants);
    }
    for (const QString& name : entrants) {
        if (entrants.count(name) > 1) {
            return phrase("Tournament", "%1 is entered twice.").with(name.toStdString());
        }
    }
    if (gamesEach < 2 || gamesEach > mostGamesEach || gamesEach % 2 != 0) {
        return phrase("Tournament", "Games are played in pairs, so each match needs an even number "
                                    "of them, up to %1.")
            .with(mostGamesEach);
    }
    return std::nullopt;
}

BySide<QString> TournamentPlan::playersOf(const MatchGame& played) const {
    const auto [first, second] = pairingOf(played.index, entrants.size());
    BySide<QString> players;
    players[played.firstPlays] = entrants[static_cast<qsizetype>(first)];
    players[!played.firstPlays] = entrants[static_cast<qsizetype>(second)];
    return players;
}

Result<Tournament> TournamentPlan::prepare(const EndgameCache& cache) const {
    if (const std::optional<Phrase> cause = flaw()) {
        return *cause;
    }
    const Result<const RuleSet*> found = board();
    if (!found) {
        return found.error();
    }
    Conditions conditions{**found, {}, cache};
    if (movetime > 0) {
        conditions.searchOptions.movetime.emplace(movetime);
    }
    Tournament tournament{*found, {}, gamesEach, seed, openingMoves, timeControl, balanced};
    for (const QString& name : entrants) {
        const Result<Entrant> entrant = entrantNamed(name.toStdString(), conditions);
        if (!entrant) {
            return entrant.error();
        }
        tournament.entrants.push_back(*entrant);
    }
    return tournament;
}

} // namespace mancala
