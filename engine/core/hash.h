#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace mancala {

/// Quick, and best mixed in its high bits.
constexpr std::uint64_t hashOf(std::initializer_list<std::uint64_t> words) {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29U;
    }
    return hash * 0xbf58476d1ce4e5b9U;
}

/// FNV-1a, for hashes that are stored. Given an earlier result, it goes on from there.
constexpr std::uint64_t hashOfText(std::string_view text,
                                   std::uint64_t hash = 0xcbf29ce484222325U) {
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    }
    return hash;
}

} // namespace mancala
