#include "engine/network/network.h"

#include <cstddef>
#include <cstring>

namespace mancala {
namespace {

/// The second format adds stages and threats.
constexpr std::string_view plainMagic = "MancalaNetwork1\n";
constexpr std::string_view threatMagic = "MancalaNetwork2\n";
constexpr std::size_t headBytes = offsetof(Network::Head, outputBias) + sizeof(std::int32_t);
constexpr int outputLimit = 20'000; // of a weight, so that their sum fits 32 bits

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

bool isSound(const Network::Head& head) {
    const auto within = [](int limit) { return [=](int n) { return isWithin(n, -limit, limit); }; };
    return std::ranges::all_of(head.output, within(outputLimit)) &&
           std::ranges::all_of(head.secondBias, within(1 << 24)) &&
           within(1 << 24)(head.outputBias);
}

} // namespace

std::vector<std::uint8_t> Network::bytes() const {
    const std::string_view magic = threats.empty() ? plainMagic : threatMagic;
    std::vector<std::uint8_t> all(magic.begin(), magic.end());
    const auto append = [&](const void* data, std::size_t size) {
        all.resize(all.size() + size);
        std::memcpy(all.data() + all.size() - size, data, size);
    };
    append(&shape, sizeof shape);
    if (!threats.empty()) {
        append(&stages, sizeof stages);
        append(threats.data(), threats.size() * sizeof(Threats));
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
    const bool seesThreats = beginsWith(threatMagic);
    if (!seesThreats && !beginsWith(plainMagic)) {
        return phrase("Network", "It is not a file of weights.");
    }
    bytes = bytes.subspan(plainMagic.size());
    const auto take = [&](void* data, std::size_t size) {
        const bool isThere = size <= bytes.size();
        if (isThere) {
            std::memcpy(data, bytes.data(), size);
            bytes = bytes.subspan(size);
        }
        return isThere;
    };

    Network network;
    bool isWhole = take(&network.shape, sizeof(Shape)) &&
                   (!seesThreats || take(&network.stages, sizeof(Stages))) &&
                   isSound(network.shape, network.stages);
    if (isWhole && seesThreats) {
        network.threats.resize(network.shape.cells());
        isWhole = take(network.threats.data(), network.threats.size() * sizeof(Threats));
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
