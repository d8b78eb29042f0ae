#include "app/session/stopwatch.h"

namespace mancala {

Stopwatch::Stopwatch(QObject* parent, std::function<Clock::time_point()> now)
    : QObject(parent), m_now(std::move(now)) {
    m_ticker.setInterval(std::chrono::milliseconds(100));
    connect(&m_ticker, &QTimer::timeout, this, &Stopwatch::tick);
}

void Stopwatch::start() {
    if (!isRunning()) {
        m_last = m_now();
        m_ticker.start();
    }
}

void Stopwatch::stop() {
    if (isRunning()) {
        m_ticker.stop();
        tick();
    }
}

void Stopwatch::tick() {
    const auto gap = std::chrono::floor<std::chrono::milliseconds>(m_now() - m_last);
    m_last += gap;
    if (gap <= longestGap) {
        emit passed(gap);
    }
}

} // namespace mancala
