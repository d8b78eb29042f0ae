#include "engine/search/proof_state.h"

namespace mancala {

ProofState ProofState::load(const Checkpoint& checkpoint, Side mover) {
    const std::vector<std::uint64_t> words = checkpoint.load();
    ProofState state{.asked = mover};
    if (words.empty()) {
        return state;
    }
    std::size_t read = 0;
    const auto next = [&] { return words.at(read++); };
    state.turns = static_cast<int>(next());
    state.asked = static_cast<Side>(next());
    state.assured[Side::South] = static_cast<GameValue>(next());
    state.assured[Side::North] = static_cast<GameValue>(next());
    state.move = next();
    state.positions = next();
    while (read < words.size()) {
        Step& step = state.line.emplace_back();
        step.current = static_cast<std::uint32_t>(next());
        for (std::uint64_t left = next(); left > 0; --left) {
            step.done.push_back(static_cast<std::uint32_t>(next()));
        }
    }
    return state;
}

void ProofState::save(const Checkpoint& checkpoint) const {
    std::vector<std::uint64_t> words{static_cast<std::uint64_t>(turns),
                                     static_cast<std::uint64_t>(asked),
                                     static_cast<std::uint64_t>(assured[Side::South]),
                                     static_cast<std::uint64_t>(assured[Side::North]),
                                     move,
                                     positions};
    for (const Step& step : line) {
        words.insert(words.end(), {step.current, step.done.size()});
        words.insert(words.end(), step.done.begin(), step.done.end());
    }
    checkpoint.save(words);
}

} // namespace mancala
