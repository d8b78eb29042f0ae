#include "app/cli/watch.h"

#include "app/cli/layout.h"

#include <csignal>
#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace mancala::cli {
namespace {

std::atomic<bool> interrupted = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler writes to it");

void noteInterrupt(int /*signal*/) {
    interrupted = true;
}

bool errorsGoToATerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

Watch::Watch(std::function<std::string()> describe)
    : m_describe(std::move(describe)),
      m_thread(&Watch::showProgress, this, m_finished.get_future()) {
    std::signal(SIGINT, noteInterrupt);
}

Watch::~Watch() {
    m_finished.set_value();
    m_thread.join();
    std::signal(SIGINT, SIG_DFL);
}

SearchControl Watch::control() const {
    return {.cancelled = &interrupted};
}

double Watch::seconds() const {
    return secondsSince(m_began);
}

void Watch::showProgress(const std::future<void>& finished) const {
    using std::chrono::milliseconds;
    const bool terminal = errorsGoToATerminal();
    // A terminal has one line redrawn; a log gets a new line, and so gets them seldom.
    const milliseconds interval(terminal ? 200 : 10'000);
    const char* const wipe = "\r\x1b[K";
    bool shown = false;
    while (finished.wait_for(shown ? interval : milliseconds(1000)) != std::future_status::ready) {
        const std::string line = decimal(seconds(), 0) + " s: " + m_describe();
        std::cerr << (terminal ? wipe + line : line + '\n');
        shown = true;
    }
    if (terminal && shown) {
        std::cerr << wipe;
    }
}

CountingWatch::CountingWatch(std::string noun)
    : m_watch([this, noun = std::move(noun)] { return counted(m_count, noun) + " so far"; }) {}

SearchControl CountingWatch::control() const {
    SearchControl control = m_watch.control();
    control.onProgress = [this](const Progress& progress) {
        m_count.store(progress.positions, std::memory_order_relaxed);
    };
    return control;
}

} // namespace mancala::cli
