#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mancala {

/// Where long work keeps what it has done, so that a later run goes on from there. A key is a hash
/// of everything that decides the work.
class CheckpointStore {
public:
    virtual ~CheckpointStore() = default;

    /// Exactly what was last saved, or nothing.
    virtual std::string load(std::uint64_t key) const = 0;
    virtual void save(std::uint64_t key, std::string_view bytes) = 0;
    /// For work that has no steps of its own to save after.
    virtual bool isDue() const = 0;
};

/// One piece of work's place in a store. With no store it keeps nothing.
struct Checkpoint {
    CheckpointStore* store = nullptr;
    std::uint64_t key = 0;

    bool isDue() const { return store != nullptr && store->isDue(); }

    std::vector<std::uint64_t> load() const {
        const std::string bytes = store == nullptr ? std::string() : store->load(key);
        std::vector<std::uint64_t> words(bytes.size() / sizeof(std::uint64_t));
        if (!words.empty()) {
            std::memcpy(words.data(), bytes.data(), std::span(words).size_bytes());
        }
        return words;
    }

    void save(std::span<const std::uint64_t> words) const {
        if (store != nullptr) {
            store->save(key, {reinterpret_cast<const char*>(words.data()), words.size_bytes()});
        }
    }
};

} // namespace mancala
