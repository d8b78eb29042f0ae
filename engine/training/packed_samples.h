#pragma once

#include "engine/training/self_play.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace mancala {

/// Samples with only the slots that their board has. A chance is a float, or is rounded to a
/// smaller whole number where tens of millions must fit in memory.
template <class Chance, class Bytes>
class PackedSamples {
public:
    explicit PackedSamples(int slots, Bytes bytes = {})
        : m_slots(slots), m_bytes(std::move(bytes)) {}

    std::size_t size() const { return m_bytes.size() / stride(); }
    const Bytes& bytes() const { return m_bytes; }

    void add(std::span<const Sample> samples) {
        for (const Sample& sample : samples) {
            const Chance chance = packed(sample.chance);
            m_bytes.resize(m_bytes.size() + stride());
            char* const bytes = &m_bytes[m_bytes.size() - stride()];
            std::memcpy(bytes, sample.features.counts.data(), m_slots);
            std::memcpy(bytes + m_slots, &sample.lead, sizeof sample.lead);
            std::memcpy(bytes + m_slots + sizeof sample.lead, &chance, sizeof chance);
        }
    }

    void read(std::size_t index, Sample& sample) const {
        const char* const bytes = &m_bytes[index * stride()];
        Chance chance{};
        std::memcpy(sample.features.counts.data(), bytes, m_slots);
        std::memcpy(&sample.lead, bytes + m_slots, sizeof sample.lead);
        std::memcpy(&chance, bytes + m_slots + sizeof sample.lead, sizeof chance);
        sample.features.size = static_cast<std::uint8_t>(m_slots);
        sample.chance = static_cast<float>(chance) / certain;
    }

private:
    static constexpr bool isRounded = std::is_integral_v<Chance>;
    static constexpr float certain = isRounded ? std::numeric_limits<Chance>::max() : 1;

    static Chance packed(float chance) {
        return static_cast<Chance>(isRounded ? std::round(chance * certain) : chance);
    }

    std::size_t stride() const { return m_slots + sizeof(Sample::lead) + sizeof(Chance); }

    std::size_t m_slots;
    Bytes m_bytes;
};

} // namespace mancala
