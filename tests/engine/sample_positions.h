#pragma once

#include "engine/core/random.h"
#include "engine/library/first_release.h"
#include "engine/library/registry.h"

#include <QTest>

#include <set>

#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
/// Without this, a failed QCOMPARE shows a std::string as "<null>".
template <>
inline char* QTest::toString(const std::string& t) {
    return qstrdup(t.c_str());
}
#endif

namespace mancala::test {

/// A mistake in a test's own data ends the program with the engine's reason.
template <class Value>
Value must(Result<Value> result) {
    if (!result) {
        qFatal("%s", result.error().english().c_str());
    }
    return std::move(*result);
}

inline constexpr bool slowBuild = MANCALA_SLOW_BUILD != 0;

inline const RuleSet& rulesOf(std::string_view game, std::string_view rules = {}) {
    return *must(findRuleSet(game, rules));
}

inline bool isMatch(const RuleSet& rules) {
    return rules.newGame()->view().round > 0;
}

inline bool isOfFirstRelease(const RuleSet& rules) {
    return inFirstRelease(rules.game, rules.rules) != nullptr;
}

/// For tests too costly to grow with the library: the rule sets of the first release, and then the
/// first on each kind of board that those lack.
inline const RuleSets& ruleSetsOfEachKind() {
    static const RuleSets chosen = [] {
        constexpr std::size_t hollowsOfSmallBoard = 50;
        RuleSets sets;
        std::set<std::tuple<int, bool, bool>> kinds;
        for (const RuleSet& rules : ruleSets()) {
            const std::unique_ptr<Game> game = rules.newGame();
            const Geometry& board = game->geometry();
            const bool large = board.hollows.size() > hollowsOfSmallBoard;
            if (kinds.emplace(board.rows, large, rules.relays).second || isOfFirstRelease(rules)) {
                sets.emplace_back(rules);
            }
        }
        return sets;
    }();
    return chosen;
}

inline bool isOfEachKind(const RuleSet& rules) {
    return std::ranges::any_of(ruleSetsOfEachKind(),
                               [&](const RuleSet& one) { return &one == &rules; });
}

/// Every rule set. A slow build looks for faults of memory and not of data, and takes one of each
/// kind and every fourth of the rest.
inline RuleSets ruleSetsForThisBuild() {
    RuleSets sets;
    for (int place = 0; const RuleSet& rules : ruleSets()) {
        if (!slowBuild || place++ % 4 == 0 || isOfEachKind(rules)) {
            sets.emplace_back(rules);
        }
    }
    return sets;
}

/// The usual rules of the first release's games.
inline std::vector<const RuleSet*> firstGames() {
    std::vector<const RuleSet*> usual;
    for (const FirstRules& first : firstRelease()) {
        if (const RuleSet& rules = rulesOf(first.game, first.rules); isUsual(rules)) {
            usual.push_back(&rules);
        }
    }
    return usual;
}

inline std::unique_ptr<Game> gameAt(std::string_view game, std::string_view position) {
    return must(rulesOf(game).open(position));
}

inline std::vector<std::string> legalNames(const Game& game) {
    std::vector<std::string> names;
    for (const LegalMove& move : game.legalMoves()) {
        names.push_back(move.name);
    }
    return names;
}

inline Turn playByLot(Game& game, Random& lots) {
    const std::vector<LegalMove> moves = game.legalMoves();
    return must(game.play(moves[lots.below(moves.size())].name));
}

/// Unfinished games, with their history, from the opening to the last move of seeded random play.
/// Long games are thinned evenly to `most`, which is at least two.
inline std::vector<std::unique_ptr<Game>> samplePositions(const RuleSet& rules, std::size_t most) {
    constexpr int games = 2;
    constexpr int stride = 12;
    std::vector<std::unique_ptr<Game>> samples;
    for (int seed = 0; seed < games; ++seed) {
        Random lots(seed);
        const std::unique_ptr<Game> game = rules.newGame();
        for (int ply = seed; !game->outcome(); ++ply) {
            if (ply % stride == 0) {
                samples.push_back(game->clone());
            }
            playByLot(*game, lots);
        }
        game->undo();
        samples.push_back(game->clone());
    }
    if (samples.size() > most) {
        for (std::size_t kept = 1; kept < most; ++kept) {
            std::swap(samples[kept], samples[kept * (samples.size() - 1) / (most - 1)]);
        }
        samples.resize(most);
    }
    return samples;
}

} // namespace mancala::test
