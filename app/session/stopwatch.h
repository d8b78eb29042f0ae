#pragma once

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>

namespace mancala {

/// Tells of the time that passes while it runs, by a monotonic clock. On some systems even that
/// goes on while the computer sleeps, so a long gap between two ticks counts as nothing.
class Stopwatch : public QObject {
    Q_OBJECT

public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds longestGap{2000};

    explicit Stopwatch(QObject* parent = nullptr,
                       std::function<Clock::time_point()> now = Clock::now);

    bool isRunning() const { return m_ticker.isActive(); }
    void start();
    /// First tells of the time since the last tick.
    void stop();

signals:
    void passed(std::chrono::milliseconds time);

private:
    void tick();

    std::function<Clock::time_point()> m_now;
    Clock::time_point m_last;
    QTimer m_ticker;
};

} // namespace mancala
