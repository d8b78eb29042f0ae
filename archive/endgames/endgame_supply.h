#pragma once

#include "archive/endgames/endgame_cache.h"

#include <mutex>
#include <thread>

namespace mancala {

/// One step from `latest`, which may be null, towards a table of `seeds`. Nothing if the control
/// stopped it.
std::optional<EndgameTable> nextTable(const EndgameTable* latest, const EndgameRules& rules,
                                      Seeds seeds, const SearchControl& control, int threads = 0);

/// Gets a table ready on a thread of its own: from the cache, or else by building and saving it.
/// While another program builds the same table, it waits for that one, and uses what it saves.
/// Play asks for `table` before each turn, and does without until there is one.
class EndgameSupply {
public:
    enum class Stage : std::uint8_t { Loading, Waiting, Building, Ready, Stopped };

    struct Status {
        Stage stage = Stage::Loading;
        double progress = 0; ///< of building, from 0 to 1
        std::optional<Phrase> trouble;
    };

    /// With `seeds` of 0 it only loads. `onChange` is called on the supply's thread.
    EndgameSupply(EndgameCache cache, const EndgameRules& rules, Seeds seeds,
                  std::function<void()> onChange = {});
    EndgameSupply(const EndgameSupply&) = delete;
    EndgameSupply& operator=(const EndgameSupply&) = delete;
    ~EndgameSupply();

    /// A smaller table serves while a larger one is being built.
    std::shared_ptr<const EndgameTable> table() const;
    Status status() const;

    void cancel() { m_cancelled = true; }

private:
    void provide(const EndgameCache& cache, const EndgameRules& rules, Seeds seeds);
    bool loadIfLargeEnough(const EndgameCache& cache, const EndgameRules& rules, Seeds seeds);
    void build(const EndgameCache& cache, const EndgameRules& rules, Seeds seeds);
    void publish(Status status, std::shared_ptr<const EndgameTable> table = nullptr);

    std::function<void()> m_onChange;
    mutable std::mutex m_lock;
    Status m_status;
    std::shared_ptr<const EndgameTable> m_table;
    std::atomic<bool> m_cancelled = false;
    std::thread m_thread;
};

} // namespace mancala
