#include "engine/match/tournament.h"

#include <algorithm>
#include <condition_variable>
#include <future>
#include <map>

namespace mancala {
namespace {

/// Hands out game numbers, and passes the finished games on in order.
class Schedule {
public:
    Schedule(int from, int end, int jobs, const Tournament::Watcher& watcher)
        : m_next(from), m_told(from), m_end(end), m_lead(mostLeadEach * jobs), m_watcher(watcher) {}

    std::optional<int> take() {
        std::unique_lock lock(m_lock);
        m_moved.wait(lock, [&] { return m_next >= m_end || m_next < m_told + m_lead; });
        return m_next < m_end ? std::optional(m_next++) : std::nullopt;
    }

    void hand(MatchGame game) {
        const std::scoped_lock lock(m_lock);
        m_early.emplace(game.index, std::move(game));
        while (m_told < m_end && !m_early.empty() && m_early.begin()->first == m_told) {
            ++m_told;
            m_end = m_watcher(m_early.extract(m_early.begin()).mapped()) ? m_end : 0;
        }
        m_moved.notify_all();
    }

    void abandon() {
        const std::scoped_lock lock(m_lock);
        m_end = 0;
        m_moved.notify_all();
    }

private:
    /// How far a job may get ahead of a slow game, which bounds what waits in memory.
    static constexpr int mostLeadEach = 256;

    std::mutex m_lock;
    std::condition_variable m_moved;
    std::map<int, MatchGame> m_early;
    int m_next;
    int m_told;
    int m_end;
    int m_lead;
    const Tournament::Watcher& m_watcher;
};

void playShare(const Tournament& plan, Schedule& schedule, const SearchControl& control) {
    std::vector<std::unique_ptr<Player>> players(plan.entrants.size());
    const auto seated = [&](std::size_t entrant) -> Player& {
        if (!players[entrant]) {
            players[entrant] = plan.entrants[entrant].seat();
        }
        return *players[entrant];
    };
    const Match rules{.rules = plan.rules,
                      .seed = plan.seed,
                      .openingMoves = plan.openingMoves,
                      .timeControl = plan.timeControl,
                      .balanced = plan.balanced};
    while (const std::optional<int> number = schedule.take()) {
        const auto [first, second] = pairingOf(*number, players.size());
        const int index = *number / 2 / pairingsOf(players.size()) * 2 + *number % 2;
        std::optional<MatchGame> game =
            rules.playGame(index, seated(first), seated(second), control);
        if (!game) {
            schedule.abandon();
            return;
        }
        game->index = *number;
        schedule.hand(std::move(*game));
    }
}

} // namespace

Tournament::Pairing pairingOf(int game, std::size_t entrants) {
    auto left = static_cast<std::size_t>(game / 2 % pairingsOf(entrants));
    std::size_t first = 0;
    for (; left >= entrants - first - 1; ++first) {
        left -= entrants - first - 1;
    }
    return {first, first + 1 + left};
}

void Tournament::play(int from, int jobs, const SearchControl& control,
                      const Watcher& watcher) const {
    const int end = gamesEach * pairingsOf(entrants.size());
    Schedule schedule(from, end, jobs, watcher);
    const auto work = [&] {
        try {
            playShare(*this, schedule, control);
        } catch (...) {
            schedule.abandon(); // or the others would wait for its game for ever
            throw;
        }
    };
    std::vector<std::future<void>> workers(
        static_cast<std::size_t>(std::clamp(end - from, 0, jobs)));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    std::ranges::for_each(workers, &std::future<void>::get);
}

} // namespace mancala
