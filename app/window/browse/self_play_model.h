#pragma once

#include "app/window/lists/row_model.h"
#include "engine/analysis/self_play_words.h"

namespace mancala {

struct FindingRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, topic);
    MANCALA_FIELD(QString, figure);
    MANCALA_FIELD(QString, verdict);
    MANCALA_FIELD(QString, evidence);
    MANCALA_FIELD(bool, isShare); ///< if so, the next three are from 0 to 1
    MANCALA_FIELD(double, share);
    MANCALA_FIELD(double, low);
    MANCALA_FIELD(double, high);

    static QList<FindingRow> allOf(const SelfPlayAccount& account);
    static QString warningsOf(const SelfPlayAccount& account);
};

/// What self-play says of a board, in words. It is empty where the board has not been measured.
class SelfPlayModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board READ board WRITE setBoard NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString warnings READ warnings NOTIFY changed)
    Q_PROPERTY(QString method READ method NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* findings READ findings CONSTANT)

public:
    using QObject::QObject;

    QString board() const { return m_board; }
    void setBoard(const QString& id);
    /// The rule set's, if the game has several.
    QString title() const { return m_title; }
    QString warnings() const { return m_warnings; }
    QString method() const { return m_method; }
    RowModel* findings() { return &m_findings; }

    /// After a change of language.
    Q_INVOKABLE void reword();

signals:
    void changed();

private:
    QString m_board;
    QString m_title;
    QString m_warnings;
    QString m_method;
    RowModelOf<FindingRow> m_findings{this};
};

} // namespace mancala
