#pragma once

#include "app/arena/entrants.h"
#include "engine/match/cross_table.h"

#include <QStringList>

namespace mancala {

/// All that decides a tournament's games.
struct TournamentPlan {
    static constexpr int mostEntrants = 32;
    static constexpr int mostGamesEach = 1'000'000;

    QString game;
    QString rules;
    QStringList entrants;
    int gamesEach = 0;
    quint64 seed = 1;
    int openingMoves = 0;
    int movetime = 0; ///< in milliseconds; 0 for the usual

    int games() const { return gamesEach * pairingsOf(entrants.size()); }
    BySide<QString> playersOf(const MatchGame& played) const;
    /// Why it cannot be played, whoever the entrants turn out to be.
    std::optional<Phrase> flaw() const;
    Result<Tournament> prepare(const EndgameCache& cache) const;

    bool operator==(const TournamentPlan&) const = default;
};

} // namespace mancala
