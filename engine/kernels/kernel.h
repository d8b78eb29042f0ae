#pragma once

#include "engine/core/features.h"
#include "engine/core/hash.h"
#include "engine/rules/rules.h"

#include <bit>
#include <vector>

namespace mancala {

/// A position that one move leads to.
template <class State>
struct Child {
    State state;
    bool irreversible; ///< no earlier position can come back
    int estimate;      ///< for search to fill in
};

/// The children of one position. Search makes one at every step, so it is left uninitialised.
template <class State, std::size_t Capacity>
class FewChildren {
public:
    static constexpr std::size_t capacity = Capacity;

    /// To be filled in where it lies: copying a child that was just written stalls the processor.
    Child<State>& add() {
        assert(m_size < Capacity);
        return m_children[m_size++];
    }
    void add(const State& state, bool irreversible) {
        Child<State>& child = add();
        child.state = state;
        child.irreversible = irreversible;
    }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Child<State>& operator[](std::size_t index) { return m_children[index]; }
    Child<State>* begin() { return m_children.data(); }
    Child<State>* end() { return m_children.data() + m_size; }

private:
    std::array<Child<State>, Capacity> m_children;
    unsigned m_size = 0; // of another type than any in a child, so that it stays in a register
};

/// The same, where there is no telling how many. Only a great number makes it allocate.
template <class State>
class ManyChildren {
public:
    ManyChildren() {} // NOLINT(modernize-use-equals-default): it leaves the union unset
    ManyChildren(const ManyChildren&) = delete;
    ManyChildren& operator=(const ManyChildren&) = delete;
    ~ManyChildren() = default;

    /// Begins again, with room for so many.
    void reserve(std::size_t count) {
        if (count > inPlace) {
            m_many.resize(count);
        }
        m_first = count > inPlace ? m_many.data() : m_few.data();
        m_size = 0;
    }
    Child<State>& add() { return m_first[m_size++]; }

    std::size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    Child<State>& operator[](std::size_t index) { return m_first[index]; }
    Child<State>* begin() { return m_first; }
    Child<State>* end() { return m_first + m_size; }

private:
    /// A line of search keeps over a hundred of these on a thread's stack.
    static constexpr std::size_t inPlace = 2500 / sizeof(Child<State>);
    static_assert(std::is_trivially_copyable_v<State>);

    union {
        std::array<Child<State>, inPlace> m_few;
    };
    std::vector<Child<State>> m_many;
    Child<State>* m_first = nullptr;
    std::size_t m_size = 0;
};

/// The rules as `master` and perft need them: no events and no notation, and every move played as
/// it is listed. A packed kernel repeats a game's rules for speed, and a test compares the two.
template <class K>
concept Kernel = requires(const K kernel, typename K::Position position, typename K::State state,
                          typename K::Children children) {
    { kernel.pack(position) } -> std::same_as<typename K::State>;
    { kernel.mover(state) } -> std::same_as<Side>;
    { kernel.hash(state) } -> std::same_as<std::uint64_t>;

    // Children come in the order of the legal moves. `isOver` may miss a rare ending, which then
    // shows as having no children. `result` is 1, 0 or -1, for the mover.
    kernel.expand(state, children);
    { kernel.isOver(state) } -> std::same_as<bool>;
    { kernel.result(state) } -> std::same_as<int>;
    { kernel.repetition() } -> std::same_as<RepetitionRule>;
    kernel.endByRepetition(state);

    // The mover's lead in seeds; what the hand-written evaluation adds to it, in hundredths.
    { kernel.lead(state) } -> std::same_as<Seeds>;
    { kernel.prospects(state) } -> std::same_as<int>;
    { kernel.features(state) } -> std::same_as<Features>;
};

/// Every move passes the turn, and there are never many to choose from.
template <class K>
concept AlternatingKernel = Kernel<K> && K::alternates && K::Children::capacity <= 32;

constexpr int signOf(int number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

} // namespace mancala
