#pragma once

#include "engine/core/checkpoint.h"

#include <map>

namespace mancala::test {

struct KeptInMemory : CheckpointStore {
    std::map<std::uint64_t, std::string> kept;
    int saves = 0;
    bool isAlwaysDue = false;

    std::string load(std::uint64_t key) const override {
        return kept.contains(key) ? kept.at(key) : std::string();
    }
    void save(std::uint64_t key, std::string_view bytes) override {
        kept[key] = bytes;
        ++saves;
    }
    bool isDue() const override { return isAlwaysDue; }
};

} // namespace mancala::test
