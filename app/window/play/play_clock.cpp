#include "app/window/play/play_clock.h"

#include "app/window/text/time_words.h"
#include "archive/qt_text.h"

namespace mancala {

PlayClock::PlayClock(QObject* parent) : QObject(parent) {
    connect(&m_stopwatch, &Stopwatch::passed, this, &PlayClock::spend);
}

void PlayClock::follow(StoredSession& stored, const Seats& seats) {
    m_stored = &stored;
    m_seats = seats;
    m_resumedAfter = session()->saved().moves;
    emit changed();
}

void PlayClock::run(bool running) {
    m_mayRun = running;
    if (!isWaiting()) {
        m_resumedAfter.reset();
    }
    if (running && session() != nullptr && session()->isOnTheClock() && !m_resumedAfter) {
        m_stopwatch.start();
    } else {
        m_stopwatch.stop();
    }
    emit changed();
}

bool PlayClock::isWaiting() const {
    return session() != nullptr && session()->isOnTheClock() && session()->toMove().isPerson() &&
           m_resumedAfter == session()->saved().moves;
}

void PlayClock::resume() {
    m_resumedAfter.reset();
    run(m_mayRun);
}

void PlayClock::drop() {
    const QSignalBlocker silence(m_stopwatch);
    m_stopwatch.stop();
}

void PlayClock::spend(std::chrono::milliseconds time) {
    if (session() == nullptr || !session()->isOnTheClock()) {
        return;
    }
    const Side mover = session()->game().mover();
    const auto left = [&] { return session()->clock()->left(mover, session()->thinking()); };
    const GameClock::Time before = left();
    m_stored->spend(time);
    for (const int seconds : {60, 30, 10}) {
        const std::chrono::seconds mark(seconds);
        if (before > mark && left() <= mark && session()->toMove().isPerson()) {
            emit warned(timeLeftText(mover, mark));
        }
    }
    if (session()->result()) {
        drop();
        emit ranOut();
    }
    emit changed();
}

QString PlayClock::timeLeftText(Side side, GameClock::Time left) const {
    const QString time = TimeWords::spoken(left);
    return m_seats[side].says(tr("You have %1 left.").arg(time), tr("%2 has %1 left.").arg(time));
}

bool PlayClock::isTimed() const {
    return session() != nullptr && session()->clock();
}

ClockFace PlayClock::faceOf(bool isNear) const {
    if (!isTimed()) {
        return {};
    }
    const Side side = isNear ? session()->saved().player : !session()->saved().player;
    const bool isMover = side == session()->game().mover();
    const GameClock clock = *session()->clock();
    const GameClock::Time left =
        clock.left(side, isMover ? session()->thinking() : GameClock::Time());
    return {.owner = m_seats[side].label(),
            .time = TimeWords::face(left),
            .control = TimeWords::control(clock.control(side)),
            .spoken = timeLeftText(side, left),
            .running = isMover && m_stopwatch.isRunning(),
            .low = left < std::min<GameClock::Time>(std::chrono::seconds(30),
                                                    clock.control(side).base / 4)};
}

QList<Option> PlayClock::presets() const {
    QList<Option> options{{{}, tr("No clock")}};
    for (const char* text : {"180+2", "600", "900+5", "1500d5"}) {
        options.append({text, TimeWords::control(*TimeControl::parse(text))});
    }
    return options;
}

QString PlayClock::controlOf(const QString& minutes, const QString& seconds, bool delay) const {
    const std::optional<TimeControl::Time> base = timeIn(minutes.trimmed().toStdString());
    const std::optional<TimeControl::Time> bonus =
        seconds.trimmed().isEmpty() ? TimeControl::Time() : timeIn(seconds.trimmed().toStdString());
    if (!base || !bonus) {
        return {};
    }
    // "1:30" is a minute and a half, as "1.5" is.
    const std::string text =
        TimeControl{minutes.contains(u':') ? *base : 60 * *base, *bonus, delay}.text();
    return TimeControl::parse(text) ? toQt(text) : QString();
}

} // namespace mancala
