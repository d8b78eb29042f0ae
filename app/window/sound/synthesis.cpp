#include "app/window/sound/synthesis.h"

#include "engine/core/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace mancala::sound {

namespace {

class Mix {
public:
    /// Hard wood rings briefly, at frequencies that are not multiples of each other.
    void knock(double start, double pitch, double level) {
        ring(start, pitch, 0.014, level);
        ring(start, pitch * 2.31, 0.008, level * 0.6);
        ring(start, pitch * 4.17, 0.004, level * 0.4);
    }

    /// A xylophone's bar, so many semitones above middle C.
    void note(double start, int semitones) {
        const double pitch = 261.63 * std::exp2(semitones / 12.0);
        ring(start, pitch, 0.14, 0.24);
        ring(start, pitch * 3.93, 0.03, 0.07);
    }

    std::vector<std::int16_t> samples() const {
        std::vector<std::int16_t> whole(m_levels.size());
        std::ranges::transform(m_levels, whole.begin(), [](double level) {
            return static_cast<std::int16_t>(32'000 * std::tanh(level));
        });
        return whole;
    }

private:
    /// Times are in seconds. It is followed until it is about a thousandth as loud.
    void ring(double start, double pitch, double decay, double level) {
        const auto first = static_cast<std::size_t>(start * sampleRate);
        const auto length = static_cast<std::size_t>(7 * decay * sampleRate);
        m_levels.resize(std::max(m_levels.size(), first + length));
        for (std::size_t sample = 0; sample < length; ++sample) {
            const double time = static_cast<double>(sample) / sampleRate;
            m_levels[first + sample] +=
                level * std::exp(-time / decay) * std::sin(2 * std::numbers::pi * pitch * time);
        }
    }

    std::vector<double> m_levels;
};

} // namespace

std::vector<std::int16_t> samplesOf(Cue cue, std::uint64_t take) {
    Random lots(take);
    const auto near = [&](double value) {
        return value * (0.88 + 0.0024 * static_cast<double>(lots.below(100)));
    };
    Mix mix;
    const auto tune = [&](std::initializer_list<int> notes) {
        for (double start = 0; const int semitones : notes) {
            mix.note(start, semitones);
            start += 0.13;
        }
    };
    switch (cue) {
    case Cue::Drop:
        mix.knock(0, near(620), 0.22);
        mix.knock(near(0.04), near(1500), 0.05); // it bounces against another seed
        break;
    case Cue::Capture:
        for (int seed = 0; seed < 7; ++seed) {
            mix.knock(near(0.028 * seed), near(seed % 2 == 0 ? 1350 : 430), 0.17);
        }
        break;
    case Cue::Win:
        tune({7, 12, 16, 19});
        break;
    case Cue::Loss:
        tune({7, 3, 0});
        break;
    case Cue::Draw:
        tune({7, 7});
        break;
    }
    return mix.samples();
}

} // namespace mancala::sound
