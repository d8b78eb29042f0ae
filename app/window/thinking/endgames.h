#pragma once

#include "archive/endgames/endgame_supply.h"
#include "engine/game/rule_set.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <map>

namespace mancala {

/// The window's endgame tables. One is loaded or built when `master` first plays on its board.
class Endgames : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString folder READ folder WRITE open NOTIFY changed)
    Q_PROPERTY(bool waiting READ isWaiting NOTIFY changed)
    Q_PROPERTY(bool building READ isBuilding NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(bool stopped READ isStopped NOTIFY changed)
    /// There is a table to play with, if only a smaller one than was wanted.
    Q_PROPERTY(bool hasTable READ hasTable NOTIFY changed)
    Q_PROPERTY(QString trouble READ trouble NOTIFY changed)
    /// The name of the game whose endings can be practised.
    Q_PROPERTY(QString drillGame READ drillGame CONSTANT)

public:
    using QObject::QObject;

    QString folder() const { return m_folder; }
    void open(const QString& folder);

    /// The first board that the ending trainer's table is for.
    static const RuleSet& drillBoard();
    QString drillGame() const { return QString::fromStdString(drillBoard().name); }

    static EndgameCache cacheFor(const QString& dataFolder);
    /// What an opponent is to think with. It never waits for a table.
    SearchOptions optionsFor(const RuleSet& board, const Opponent& opponent);

    /// These concern the table that was last asked for.
    Q_INVOKABLE void stop();
    Q_INVOKABLE void resume();
    bool isWaiting() const { return status().stage == EndgameSupply::Stage::Waiting; }
    bool isBuilding() const { return status().stage == EndgameSupply::Stage::Building; }
    qreal progress() const { return status().progress; }
    bool isStopped() const { return status().stage == EndgameSupply::Stage::Stopped; }
    bool hasTable() const { return m_latest && m_supplies.at(m_latest->name()).table(); }
    QString trouble() const;

signals:
    void changed();

private:
    EndgameSupply::Status status() const;
    EndgameSupply& supplyOf(const EndgameRules& rules);

    QString m_folder;
    std::optional<EndgameRules> m_latest;
    std::string m_latestDescribed;
    std::map<std::string, EndgameSupply> m_supplies; ///< by the rules' name
};

} // namespace mancala
