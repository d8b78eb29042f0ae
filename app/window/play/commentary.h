#pragma once

#include "app/session/game_session.h"
#include "app/window/lists/row_model.h"
#include "app/window/text/seat.h"

#include <QCoreApplication>

namespace mancala {

/// What is said around the board.
struct Caption {
    Q_GADGET
    QML_VALUE_TYPE(caption)

public:
    /// Who took the last turn, and what it did.
    MANCALA_FIELD(QString, narration);
    /// What is awaited; or, under a verdict, why the game ended.
    MANCALA_FIELD(QString, prompt);
    MANCALA_FIELD(QString, verdict);
    /// An unusual or earlier rule set, the round of a match and any debt.
    MANCALA_FIELD(QString, standing);
};

/// The words about a game in play: who is who, whose turn it is, and the result.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(Commentary)

public:
    /// `names` are those of two people, and empty for a guest.
    explicit Commentary(const GameSession& session, const BySide<QString>& names = {});

    const Seats& seats() const { return m_seats; }
    /// While a move is being sown, it neither prompts nor gives the result away.
    Caption caption(bool sowing, const std::optional<Receipt>& receipt) const;

private:
    QString narration() const;
    QString prompt() const;
    QString standing() const;
    QString verdict() const;
    QString reason() const;
    /// What the result did to the streak and the best score.
    QString consequence(const Receipt& receipt) const;
    QString streakNews(const Receipt& receipt) const;

    const GameSession& m_session;
    Seats m_seats;
};

} // namespace mancala
