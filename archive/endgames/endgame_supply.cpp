#include "archive/endgames/endgame_supply.h"

#include <QDir>
#include <QLockFile>
#include <QThread>

namespace mancala {

std::optional<EndgameTable> nextTable(const EndgameTable* latest, const EndgameRules& rules,
                                      Seeds seeds, const SearchControl& control, int threads) {
    if (latest == nullptr) {
        return EndgameTable::build(rules, rules.nextSeeds(0, seeds), control, threads);
    }
    return latest->extendedTo(rules.nextSeeds(latest->seeds(), seeds), control, threads);
}

EndgameSupply::EndgameSupply(EndgameCache cache, const EndgameRules& rules, Seeds seeds,
                             std::function<void()> onChange)
    : m_onChange(std::move(onChange)), m_thread([=, this, cache = std::move(cache)] {
          try {
              provide(cache, rules, seeds);
          } catch (const std::bad_alloc&) {
              publish({Stage::Stopped, 0,
                       phrase("Endgames", "There is not enough memory for the endgame table.")});
          }
      }) {}

EndgameSupply::~EndgameSupply() {
    cancel();
    m_thread.join();
}

std::shared_ptr<const EndgameTable> EndgameSupply::table() const {
    const std::scoped_lock lock(m_lock);
    return m_table;
}

EndgameSupply::Status EndgameSupply::status() const {
    const std::scoped_lock lock(m_lock);
    return m_status;
}

void EndgameSupply::provide(const EndgameCache& cache, const EndgameRules& rules, Seeds seeds) {
    constexpr int millisecondsBetweenTries = 100;
    const QString path = cache.pathOf(rules);
    qint64 loadedSize = QFileInfo(path).size();
    if (loadIfLargeEnough(cache, rules, seeds)) {
        return;
    }
    QFileInfo(path).dir().mkpath(".");
    // Where no lock can be made no table can be saved either, so there is nothing to wait for.
    QLockFile lock(path + ".lock");
    while (!lock.tryLock(millisecondsBetweenTries) && lock.error() == QLockFile::LockFailedError) {
        if (m_cancelled) {
            publish({Stage::Stopped});
            return;
        }
        const qint64 size = QFileInfo(path).size();
        if (std::exchange(loadedSize, size) != size && loadIfLargeEnough(cache, rules, seeds)) {
            return;
        }
        if (status().stage != Stage::Waiting) {
            publish({Stage::Waiting});
        }
    }
    if (!loadIfLargeEnough(cache, rules, seeds)) {
        build(cache, rules, seeds);
    }
}

/// A table that is too small still serves meanwhile.
bool EndgameSupply::loadIfLargeEnough(const EndgameCache& cache, const EndgameRules& rules,
                                      Seeds seeds) {
    const std::shared_ptr<const EndgameTable> cached = cache.load(rules);
    if ((cached ? cached->seeds() : 0) < seeds) {
        publish({Stage::Loading}, cached);
        return false;
    }
    publish({cached ? Stage::Ready : Stage::Stopped, 1}, cached);
    return true;
}

void EndgameSupply::build(const EndgameCache& cache, const EndgameRules& rules, Seeds seeds) {
    publish({Stage::Building});
    SearchControl control{.cancelled = &m_cancelled};
    control.onProgress = [&, percent = std::uint64_t{0}](const Progress& progress) mutable {
        const std::uint64_t now = 100 * progress.positions / rules.boardsUpTo(seeds);
        if (std::exchange(percent, now) != now) {
            publish({Stage::Building, static_cast<double>(now) / 100});
        }
    };
    // One core is left for play.
    const int threads = std::max(1, QThread::idealThreadCount() - 1);
    std::optional<Phrase> trouble;
    for (auto latest = table(); !latest || latest->seeds() < seeds;) {
        std::optional<EndgameTable> built = nextTable(latest.get(), rules, seeds, control, threads);
        if (!built) {
            publish({Stage::Stopped});
            return;
        }
        latest = std::make_shared<const EndgameTable>(std::move(*built));
        trouble = cache.save(*latest);
        publish(status(), latest);
    }
    publish({Stage::Ready, 1, trouble});
}

void EndgameSupply::publish(Status status, std::shared_ptr<const EndgameTable> table) {
    {
        const std::scoped_lock lock(m_lock);
        m_status = std::move(status);
        if (table) {
            m_table = std::move(table);
        }
    }
    if (m_onChange) {
        m_onChange();
    }
}

} // namespace mancala
