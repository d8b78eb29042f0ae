#pragma once

#include "engine/kernels/perft.h"
#include "engine/master/backend.h"
#include "engine/master/deepening.h"

#include <mutex>

namespace mancala {

/// Including this file compiles the search for a kernel, so only a family's own source file does.
template <Kernel K, Kernel VectorKernel = K>
class KernelBackend final : public Backend<typename K::Position> {
public:
    using History = typename Backend<typename K::Position>::History;

    explicit KernelBackend(const K& kernel = K()) : m_make([kernel] { return kernel; }) {}
    /// For a kernel that takes time to make, and is made when it is first used.
    explicit KernelBackend(std::function<K()> make) : m_make(std::move(make)) {}

    Analysis analyse(History history, const SearchRequest& request,
                     TranspositionTable& transpositions) const override {
        return on(request.options.resources.path, [&](const auto& kernel) {
            return mancala::analyse(kernel, history, request, transpositions);
        });
    }

    std::optional<std::uint64_t> perft(History history, int depth, const SearchControl& control,
                                       Path path) const override {
        return on(path,
                  [&](const auto& kernel) { return Perft(kernel, history, control).count(depth); });
    }

    Features features(const typename K::Position& position) const override {
        return ownKernel().features(ownKernel().pack(position));
    }

    std::optional<Margin> margin(const typename K::Position& position,
                                 const EndgameTable& table) const override {
        return marginIn(table, ownKernel().pack(position));
    }

private:
    template <class Work>
    auto on([[maybe_unused]] Path path, const Work& work) const {
        if constexpr (!std::same_as<K, VectorKernel>) {
            if (path != Path::Portable) {
                return work(VectorKernel());
            }
        }
        return work(ownKernel());
    }

    const K& ownKernel() const {
        std::call_once(m_made, [this] { m_kernel.emplace(m_make()); });
        return *m_kernel;
    }

    std::function<K()> m_make;
    mutable std::once_flag m_made;
    mutable std::optional<K> m_kernel;
};

} // namespace mancala
