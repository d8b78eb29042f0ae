#pragma once

#include "engine/kernels/plain_kernel.h"
#include "engine/sowing/sowing_rules.h"

#include <cstring>

namespace mancala {

namespace laps {
struct LapRules;
}

/// The kernel of any rule file on a small board. It plays ordinary moves from tables that are made
/// of the file's parts. It keeps the rules' own positions, so that whatever is rarer, from a first
/// phase to a single odd capture, is simply handed back to the rules.
class LapKernel : public PlainKernel<SowingRules> {
public:
    explicit LapKernel(std::shared_ptr<const sowing::Description> game);

    void expand(const State& state, Children& children) const;
    /// A side whose every move would be endless may be found out only by having no children.
    int result(State state) const;

    /// Of the first pits alone. It only spares Trail from comparing whole positions.
    std::uint64_t roughHash(const State& state) const {
        std::array<std::uint64_t, 4> words;
        std::memcpy(words.data(), state.seeds.data(), sizeof words);
        return hashOf({words[0] + std::rotl(words[1], 4), words[2] + std::rotl(words[3], 4)});
    }

    /// Whether the tables know the moves of this position, or most of them.
    bool hasTablesFor(const State& state) const;
    /// Whether they show that settling it would change nothing, so long as it has a child.
    bool surelyGoesOn(const State& state) const;

private:
    template <int Blocks>
    class Expansion;

    std::shared_ptr<const sowing::Description> m_game;
    std::shared_ptr<const laps::LapRules> m_tables; ///< null if the rules have none
};

} // namespace mancala
