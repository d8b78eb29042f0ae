#pragma once

#include "engine/core/result.h"

#include <cstdint>
#include <string_view>

namespace mancala {

enum class Method : std::uint8_t {
    Random,
    Greedy,
    FiveReplies,
    Minimax,
    AlphaBeta,
    Casual,
    MonteCarlo,
    Master,
    Perfect,
    Outside
};

/// What a candidate's score counts.
enum class ScoreUnit : std::uint8_t { None, Points, SeedLead, Hundredths, Share };

/// What an id may add to its stem: "-8" is a depth, and "-50k" a number of positions. A depth
/// alone is required, and so is a skill; without the others, the opponent keeps to a clock.
enum class Limits : std::uint8_t { None, Depth, Skill, Positions, Either, Command };

inline constexpr int mostSkill = 40;

/// An opponent's description of itself, written beside its code.
struct Profile {
    Method method = Method::Random;
    std::string_view stem; ///< its id, before any depth
    Limits limits = Limits::None;
    ScoreUnit unit = ScoreUnit::None;
    Phrase name;
    Phrase headline; ///< one sentence; %1 is the depth
    Phrase how;
    Phrase lookahead;
    Phrase evaluation;
    Phrase blindSpot;
    std::string_view source; ///< a path in the repository
    std::string_view function;

    bool needsNumber() const { return limits == Limits::Depth || limits == Limits::Skill; }
    /// As listed: "greedy", "minimax-N".
    std::string id() const;
};

const std::vector<Profile>& roster();

struct Opponent {
    Method method = Method::Random;
    int depth = 0;       ///< for the methods that take one
    int thousands = 0;   ///< of positions for a move, likewise
    std::string command; ///< that starts an outside engine
    int skill = 0;       ///< of `casual`

    static Result<Opponent> parse(std::string_view id);
    std::string id() const;
    const Profile& profile() const;
    Phrase headline() const;

    /// A limited opponent needs no clock, and so plays the same on every computer.
    bool isLimited() const { return depth > 0 || thousands > 0 || skill > 0; }
    bool hasClock() const {
        return method >= Method::MonteCarlo && method != Method::Perfect && !isLimited();
    }
    std::uint64_t positionLimit() const {
        return thousands > 0 ? std::uint64_t{1000} * thousands : ~std::uint64_t{0};
    }

    bool operator==(const Opponent&) const = default;
};

} // namespace mancala
