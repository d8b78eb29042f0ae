#pragma once

#include "app/window/play/ledger.h"
#include "app/window/rows.h"

namespace mancala {

/// The boards that have been played and the latest finished games, for the Scores page.
class RecentGames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::Ledger* ledger READ ledger WRITE setLedger NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::Rows* games READ games CONSTANT)
    Q_PROPERTY(mancala::Rows* boards READ boards CONSTANT)
    Q_PROPERTY(int total READ total NOTIFY changed)

public:
    using QObject::QObject;

    static QVariantMap rowFor(const FinishedGame& result);

    Ledger* ledger() const { return m_ledger; }
    void setLedger(Ledger* ledger);
    Rows* games() { return &m_games; }
    Rows* boards() { return &m_boards; }
    int total() const { return m_ledger ? m_ledger->standings().gamesFinished : 0; }

signals:
    void changed();

private:
    void refresh();

    static QString verdictOf(const FinishedGame& result);

    Ledger* m_ledger = nullptr;
    Rows m_games{this};
    Rows m_boards{this};
};

} // namespace mancala
