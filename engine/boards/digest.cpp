#include "engine/boards/digest.h"

#include "engine/core/hash.h"
#include "engine/sowing/heading.h"

namespace mancala {

std::string digestOf(const Json& file) {
    const std::uint64_t hash = hashOfText(sowing::canonicalRules(file));
    std::string digits;
    for (int shift = 60; shift >= 0; shift -= 4) {
        digits += "0123456789abcdef"[hash >> shift & 15U];
    }
    return digits;
}

} // namespace mancala
