#pragma once

#include "app/session/household.h"
#include "app/window/lists/option.h"
#include "app/window/lists/row_model.h"

#include <functional>

namespace mancala {

struct PlayerRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, player);
    MANCALA_FIELD(QString, name);
    MANCALA_FIELD(bool, named);
};

/// Two players' games against each other, on every board.
struct RivalryRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, standing);
    MANCALA_FIELD(QString, latest);
};

/// The household of a window's data folder. Each change is made to the file as it then is, so that
/// two windows lose none of each other's.
class Players : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Empty where nobody may be named, as in a kiosk.
    Q_PROPERTY(QString dataFolder READ dataFolder WRITE open NOTIFY changed REQUIRED)
    Q_PROPERTY(QString current READ current NOTIFY changed)
    Q_PROPERTY(QString currentName READ currentName NOTIFY changed)
    Q_PROPERTY(QList<mancala::Option> options READ options NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* present READ present CONSTANT)
    Q_PROPERTY(mancala::RowModel* removed READ removed CONSTANT)
    Q_PROPERTY(mancala::RowModel* rivalries READ rivalries CONSTANT)
    /// Why the file could not be read, if so.
    Q_PROPERTY(QString fault MEMBER m_fault NOTIFY changed)

public:
    using QObject::QObject;

    /// Where the scores and settings of the player last chosen are.
    Q_INVOKABLE static QString currentFolderIn(const QString& dataFolder);

    // Each returns why it failed, or nothing.
    Q_INVOKABLE QString add(const QString& name);
    Q_INVOKABLE QString rename(const QString& player, const QString& name);
    Q_INVOKABLE QString setRemoved(const QString& player, bool removed);
    /// It holds for this run even if it cannot be saved.
    Q_INVOKABLE void choose(const QString& player);
    /// The player who was added last.
    Q_INVOKABLE QString newest() const { return m_household.members().last().id; }

    void note(const Meeting& meeting);
    const Meeting* meetingOf(const QString& gameId) const;
    QString nameOf(const QString& player) const { return m_household.nameOf(player); }
    /// Who leads between two players, in a sentence. Empty if they have finished no game.
    QString standingOf(const BySide<QString>& pair) const;

    QString dataFolder() const { return m_dataFolder; }
    void open(const QString& dataFolder);
    QString current() const { return m_current; }
    QString currentName() const { return nameOf(m_current); }
    /// Empty for someone who has never given one.
    QString ownName() const;
    QList<Option> options() const;
    RowModel* present() { return &m_present; }
    RowModel* removed() { return &m_removed; }
    RowModel* rivalries() { return &m_rivalries; }

signals:
    void changed();
    void switched(const QString& folder);
    void notSaved(const QString& notice);

private:
    using Change = std::function<std::optional<QString>(Household&)>;

    QString change(const Change& make);
    void switchTo(const QString& player);
    void list();
    QString accountOf(const Meeting& meeting) const;

    QString m_dataFolder;
    Household m_household{QString()};
    QString m_current; ///< in this window, whoever another has chosen
    QString m_fault;
    RowModelOf<PlayerRow> m_present{this};
    RowModelOf<PlayerRow> m_removed{this};
    RowModelOf<RivalryRow> m_rivalries{this};
};

} // namespace mancala
