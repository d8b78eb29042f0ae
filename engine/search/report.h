#pragma once

#include "engine/search/proof.h"

#include <cstdlib>
#include <optional>

namespace mancala {

/// A forced win scores this, less the number of moves to it; a forced loss, the negative.
inline constexpr int winScore = 10000;
inline constexpr int deepestSearch = 64;
/// `master` follows forced moves beyond its depth, but no line beyond this.
inline constexpr int longestLine = 127;
/// From here up to the forced wins are the scores of an endgame table's wins.
inline constexpr int tableWinScore = 9000;
/// Of a win that has been proved, though the search did not reach its end.
inline constexpr int provedWinScore = 9850;
inline constexpr int hundredths = 100;

/// How many moves away the forced result is, if `score` is one.
inline std::optional<int> movesToResult(int score) {
    const int distance = winScore - std::abs(score);
    return distance <= longestLine ? std::optional(distance) : std::nullopt;
}

/// A final margin in seeds, as far as an endgame table knows it.
struct Margin {
    Seeds least = 0;
    Seeds likely = 0;
    Seeds most = 0;

    Margin operator-() const { return {-most, -likely, -least}; }
    Margin operator+(Seeds lead) const { return {least + lead, likely + lead, most + lead}; }
    bool operator==(const Margin&) const = default;
};

enum class Bound : std::uint8_t { Exact, Upper, Lower };

struct Reply {
    std::string move;
    Seeds gain = 0;
    bool examined = false;
};

struct Candidate {
    std::string move;
    int score = 0; ///< for the side to move
    Bound bound = Bound::Exact;
    std::vector<Reply> replies; ///< every legal reply, from `five-replies` alone

    // From `master` alone. When time runs out, some moves have not been read to the last depth.
    int depth = 0;
    std::vector<std::string> line; ///< the best play, beginning with this move, for an exact score
    std::optional<Margin> table;   ///< what an endgame table says of the end of that line

    /// Not so if an outside engine claimed no score, or `casual` could not count the move out.
    bool scored = true;

    /// The result after this move under perfect play, where that has been proved, and in Kalah the
    /// final margin too.
    std::optional<GameValue> proved;
    std::optional<Seeds> margin;

    /// That, if the score rests on it, and not on a draw by repetition that the table cannot see.
    std::optional<Margin> tableValue() const {
        return table && (score != 0 || table->likely == 0) ? table : std::nullopt;
    }
    /// The best reply of all, if it is better than any that was examined.
    const Reply* missedReply() const;
};

/// An opponent's account of one turn, from the search that chose the move.
struct Report {
    std::string opponent;
    std::string move;
    int depth = 0;
    std::uint64_t positions = 0; ///< moves that the search played
    double seconds = 0;
    std::vector<Candidate> candidates; ///< in the order of the legal moves
    /// Of the network that `master` used, if any: the score at which the odds are e to 1.
    int spread = 0;
    bool fromBook = false; ///< the search was made beforehand, for an opening book

    const Candidate& chosen() const;
    /// There must be a candidate of that name.
    const Candidate& of(std::string_view name) const;
    /// The choice, then the other exact scores and then the bounds, each from the highest.
    std::vector<const Candidate*> ranked() const;
};

} // namespace mancala
