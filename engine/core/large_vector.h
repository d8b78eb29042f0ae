#pragma once

#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace mancala {

/// For tables that are read at random, which go much faster in the system's large pages.
template <class Item>
struct LargePages {
    using value_type = Item;

    LargePages() = default;
    template <class Other>
    explicit LargePages(const LargePages<Other>& /*other*/) {}

    Item* allocate(std::size_t count) {
        void* const items = ::operator new(count * sizeof(Item), alignmentFor(count));
#ifdef __linux__
        if (count * sizeof(Item) >= pageBytes) {
            madvise(items, count * sizeof(Item), MADV_HUGEPAGE);
        }
#endif
        return static_cast<Item*>(items);
    }
    void deallocate(Item* items, std::size_t count) {
        ::operator delete(items, alignmentFor(count));
    }

    bool operator==(const LargePages&) const = default;

private:
    static constexpr std::size_t pageBytes = std::size_t{1} << 21U;

    static std::align_val_t alignmentFor(std::size_t count) {
        return std::align_val_t(count * sizeof(Item) >= pageBytes ? pageBytes : 64);
    }
};

template <class Item>
using LargeVector = std::vector<Item, LargePages<Item>>;

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace mancala
