#pragma once

#include "app/arena/entrants.h"
#include "engine/match/cross_table.h"

#include <QStringList>

namespace mancala {

/// All that decides a tournament's games.
struct TournamentPlan {
    static constexpr int mostEntrants = 32;
    static constexpr int mostGamesEach = 1'000'000;

    QString game; ///< an id, or the path of a rule file
    QString rules;
    QStringList entrants;
    int gamesEach = 0;
    quint64 seed = 1;
    int openingMoves = 0;
    int movetime = 0; ///< in milliseconds; 0 for the usual
    QString digest;   ///< of the rules that it was begun under; empty until it has been
    std::optional<TimeControl> timeControl;
    bool balanced = false; ///< see Match

    /// The fixed tournament behind a board's ratings.
    static TournamentPlan forRating(const QString& game, const RuleSet& rules);

    int games() const { return gamesEach * pairingsOf(entrants.size()); }
    BySide<QString> playersOf(const MatchGame& played) const;
    /// Why it cannot be played, whoever the entrants turn out to be.
    std::optional<Phrase> flaw() const;
    Result<Tournament> prepare(const EndgameCache& cache) const;

    /// The error says so if the rules have changed since it was begun.
    Result<const RuleSet*> board() const;
    /// With the digest of the rules as they are now, unless it has one.
    TournamentPlan begun() const;

    /// A rule file may have been moved, and digests count only if both have one.
    bool operator==(const TournamentPlan& other) const;
};

} // namespace mancala
