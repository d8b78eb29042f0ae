#pragma once

#include "app/window/lists/row_model.h"
#include "engine/library/census_file.h"

namespace mancala {

struct CensusRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, game);
    MANCALA_FIELD(QString, board);
    MANCALA_FIELD(QString, name);
    MANCALA_FIELD(QString, rules); ///< its title, if the game has several
    MANCALA_FIELD(bool, proved);
    MANCALA_FIELD(QString, verdict);
    MANCALA_FIELD(QString, account);
    MANCALA_FIELD(QStringList, line);
    MANCALA_FIELD(QString, command);
};

/// Who wins with perfect play, as far as that has been proved: on one board, or on every one.
class CensusModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::RowModel* rows READ rows CONSTANT)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void showBoard(const QString& id);
    Q_INVOKABLE void showAll(bool withUnproved);
    Q_INVOKABLE void copy(const QString& command) const;

    RowModel* rows() { return &m_rows; }

signals:
    void changed();

private:
    static CensusRow rowOf(const RuleSet& rules, const CensusEntry& entry);
    static QString verdictOf(const CensusEntry& entry, const Game& start);

    QString m_summary;
    RowModelOf<CensusRow> m_rows{this};
};

} // namespace mancala
