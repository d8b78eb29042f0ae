#pragma once

#include "app/session/stopwatch.h"
#include "app/session/stored_session.h"
#include "app/window/lists/option.h"
#include "app/window/text/seat.h"

namespace mancala {

struct ClockFace {
    Q_GADGET
    QML_VALUE_TYPE(clockFace)

public:
    MANCALA_FIELD(QString, owner);
    MANCALA_FIELD(QString, time);
    MANCALA_FIELD(QString, control);
    MANCALA_FIELD(QString, spoken);
    MANCALA_FIELD(bool, running);
    MANCALA_FIELD(bool, low);

    bool operator==(const ClockFace&) const = default;
};

/// Runs the clocks of a game in play, and shows them.
class PlayClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Clocks belong to a game in play")
    Q_PROPERTY(bool timed READ isTimed NOTIFY changed)
    /// The game has been taken up again, perhaps by someone who has only come to read its page.
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    /// Of the side at the bottom, and of the other.
    Q_PROPERTY(mancala::ClockFace nearFace READ nearFace NOTIFY changed)
    Q_PROPERTY(mancala::ClockFace farFace READ farFace NOTIFY changed)

public:
    explicit PlayClock(QObject* parent);

    void follow(StoredSession& stored, const Seats& seats);
    /// The mover's clock runs only while it is told to. Stopping it may end the game.
    void run(bool running);
    /// Stops it with nothing more charged.
    void drop();

    /// Ends the waiting, as a move also does.
    Q_INVOKABLE void resume();
    /// The time controls on offer, as `parseTimeControls` reads them.
    Q_INVOKABLE QList<mancala::Option> presets() const;
    /// From what was typed. Empty if that is no time control.
    Q_INVOKABLE QString controlOf(const QString& minutes, const QString& seconds, bool delay) const;

    bool isTimed() const;
    bool isWaiting() const;
    ClockFace nearFace() const { return faceOf(true); }
    ClockFace farFace() const { return faceOf(false); }

signals:
    void changed();
    void ranOut();
    /// A person is down to a minute, half a minute or ten seconds.
    void warned(const QString& text);

private:
    void spend(std::chrono::milliseconds time);
    QString timeLeftText(Side side, GameClock::Time left) const;
    ClockFace faceOf(bool isNear) const;
    const GameSession* session() const {
        return m_stored != nullptr ? m_stored->current() : nullptr;
    }

    StoredSession* m_stored = nullptr;
    Seats m_seats;
    std::optional<QStringList> m_resumedAfter; ///< these moves
    bool m_mayRun = false;
    Stopwatch m_stopwatch{this};
};

} // namespace mancala
