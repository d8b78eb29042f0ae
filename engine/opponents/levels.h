#pragma once

#include "engine/opponents/opponent.h"

#include <algorithm>
#include <array>

namespace mancala {

enum class Level : std::uint8_t { Easy, Normal, Hard, Expert };

inline constexpr std::array allLevels{Level::Easy, Level::Normal, Level::Hard, Level::Expert};

inline Opponent alphaBetaAt(int depth) {
    return {Method::AlphaBeta, depth};
}

inline Opponent casualAt(int skill) {
    return {.method = Method::Casual, .skill = skill};
}

/// Who plays on a board unless the player names an opponent.
struct Levels {
    std::array<Opponent, allLevels.size()> named;
    std::vector<Opponent> ladder; ///< for a streak of 0, 1, 2 and so on
    bool streakByDefault = false;
    /// For a game whose start has a known win: its streak games begin after this many seeded turns.
    int balancedTurns = 0;
    /// The work of an average move: the seeds that it drops, its other steps, and the moves that
    /// there were to choose from.
    int cost = 0;

    /// Work that should take about the same time on every board does less on such a one.
    bool hasDearMoves() const { return cost >= 15; }

    const Opponent& operator[](Level level) const { return named[static_cast<std::size_t>(level)]; }

    std::optional<Level> levelOf(const Opponent& opponent) const {
        const auto place = std::ranges::find(named, opponent) - named.begin();
        return place < std::ssize(named) ? std::optional(static_cast<Level>(place)) : std::nullopt;
    }

    Opponent forStreak(int wins) const {
        return ladder[std::min(static_cast<std::size_t>(wins), ladder.size() - 1)];
    }

    Opponent byDefault() const { return streakByDefault ? forStreak(0) : (*this)[Level::Normal]; }
};

} // namespace mancala
