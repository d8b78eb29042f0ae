#include "engine/network/network.h"

#include <cstddef>
#include <utility>

namespace mancala {
namespace {

/// The second format adds stages, threats and patterns.
constexpr std::string_view plainMagic = "MancalaNetwork1\n";
constexpr std::string_view fullMagic = "MancalaNetwork2\n";
constexpr std::size_t headBytes = offsetof(Network::Head, outputBias) + sizeof(std::int32_t);
constexpr int outputLimit = 20'000; // of a weight, so that their sum fits 32 bits

/// How many there are of each.
struct Parts {
    std::int32_t threats = 0;
    std::int32_t patterns = 0;
};

bool isWithin(int number, int least, int most) {
    return number >= least && number <= most;
}

bool isSound(const Network::Shape& shape, const Network::Stages& stages) {
    return isWithin(shape.slotCount, 1, Features::mostSlots) && isWithin(shape.levels, 1, 256) &&
           isWithin(shape.spread, 10, outputLimit) && isWithin(stages.count, 1, 64) &&
           isWithin(stages.shift, 0, 8) && std::ranges::all_of(stages.toldBy, [&](int slot) {
               return isWithin(slot, 0, shape.slotCount - 1);
           });
}

bool isSound(const Network::Shape& shape, const Parts& parts) {
    return (parts.threats == 0 || std::cmp_equal(parts.threats, shape.cells())) &&
           isWithin(parts.patterns, 0, Network::mostPatterns);
}

bool isSound(const Network::Shape& shape, const Network::Pattern& pattern) {
    constexpr int readAtOnce = 8;
    return isWithin(pattern.length, 2, readAtOnce) &&
           isWithin(pattern.first, 0,
                    std::min(shape.slotCount - pattern.length, Features::mostSlots - readAtOnce));
}

bool isSound(const Network::Head& head) {
    const auto within = [](int limit) { return [=](int n) { return isWithin(n, -limit, limit); }; };
    return std::ranges::all_of(head.output, within(outputLimit)) &&
           std::ranges::all_of(head.secondBias, within(1 << 24)) &&
           within(1 << 24)(head.outputBias);
}

} // namespace

std::vector<std::uint8_t> Network::bytes() const {
    const std::string_view magic = isPlain() ? plainMagic : fullMagic;
    std::vector<std::uint8_t> all(magic.begin(), magic.end());
    const auto append = [&](const void* data, std::size_t size) {
        all.resize(all.size() + size);
        std::copy_n(static_cast<const std::uint8_t*>(data), size, all.data() + all.size() - size);
    };
    append(&shape, sizeof shape);
    if (!isPlain()) {
        const Parts parts{static_cast<std::int32_t>(threats.size()),
                          static_cast<std::int32_t>(patterns.size())};
        append(&stages, sizeof stages);
        append(&parts, sizeof parts);
        append(threats.data(), threats.size() * sizeof(Threats));
        append(patterns.data(), patterns.size() * sizeof(Pattern));
    }
    append(first.data(), first.size() * sizeof(Row));
    for (const Head& head : heads) {
        append(&head, headBytes);
    }
    return all;
}

Result<Network> Network::from(std::span<const std::uint8_t> bytes) {
    const auto beginsWith = [&](std::string_view magic) {
        return bytes.size() >= magic.size() + sizeof(Shape) &&
               std::ranges::equal(bytes.first(magic.size()), magic);
    };
    const bool isFull = beginsWith(fullMagic);
    if (!isFull && !beginsWith(plainMagic)) {
        return phrase("Network", "It is not a file of weights.");
    }
    bytes = bytes.subspan(plainMagic.size());
    const auto take = [&](void* data, std::size_t size) {
        const bool isThere = size <= bytes.size();
        if (isThere) {
            std::copy_n(bytes.data(), size, static_cast<std::uint8_t*>(data));
            bytes = bytes.subspan(size);
        }
        return isThere;
    };

    Network network;
    Parts parts;
    bool isWhole =
        take(&network.shape, sizeof(Shape)) &&
        (!isFull || (take(&network.stages, sizeof(Stages)) && take(&parts, sizeof parts))) &&
        isSound(network.shape, network.stages) && isSound(network.shape, parts);
    if (isWhole) {
        network.threats.resize(parts.threats);
        network.patterns.resize(parts.patterns);
        isWhole = take(network.threats.data(), parts.threats * sizeof(Threats)) &&
                  std::ranges::all_of(network.patterns, [&](Pattern& pattern) {
                      return take(&pattern, sizeof pattern) && isSound(network.shape, pattern);
                  });
    }
    if (isWhole &&
        bytes.size() == network.rows() * sizeof(Row) + network.stages.count * headBytes) {
        network.first.resize(network.rows());
        network.heads.resize(network.stages.count);
        take(network.first.data(), network.rows() * sizeof(Row));
        if (std::ranges::all_of(network.heads, [&](Head& head) {
                return take(&head, headBytes) && isSound(head);
            })) {
            return network;
        }
    }
    return phrase("Network", "The file of weights is cut short or damaged.");
}

} // namespace mancala
