#pragma once

#include "app/session/stored_session.h"
#include "app/window/lists/row_model.h"
#include "app/window/tasks/background_task.h"
#include "app/window/text/seat.h"

namespace mancala {

/// Ends a game by agreement: in a draw, or by stopping it or its round as the rules stop circling.
class Offers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Offers belong to a game in play")

public:
    using QObject::QObject;

    void follow(StoredSession& stored, const Seats& seats);
    void cancel() { m_task.cancel(); }

    /// What stopping now would come to. Empty unless the game seems to circle, and can be stopped.
    Q_INVOKABLE QString termsOfStop() const;
    /// Two people have agreed already. The machine is asked.
    Q_INVOKABLE void offer(bool toStop);

signals:
    void agreed();
    /// The match goes on, so the stop has yet to be played, as a move.
    void roundStopAgreed();
    void declined(const QString& text);

private:
    QString termsOfRoundStop(const GameSession& session) const;
    void agree(bool toStop);

    StoredSession* m_stored = nullptr;
    Seats m_seats;
    BackgroundTask m_task;
};

} // namespace mancala
