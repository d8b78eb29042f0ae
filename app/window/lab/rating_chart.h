#pragma once

#include <QObject>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

namespace mancala {

/// A board's shipped ratings against their effort. Places in the chart run from 0 to 1.
class RatingChart : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board READ board WRITE setBoard NOTIFY changed REQUIRED)
    Q_PROPERTY(QVariantList points MEMBER m_points NOTIFY changed)
    Q_PROPERTY(QVariantList eloTicks MEMBER m_eloTicks NOTIFY changed)
    Q_PROPERTY(QVariantList effortTicks MEMBER m_effortTicks NOTIFY changed)

public:
    using QObject::QObject;

    QString board() const { return m_board; }
    void setBoard(const QString& board);

signals:
    void changed();

private:
    QString m_board;
    QVariantList m_points;
    QVariantList m_eloTicks;
    QVariantList m_effortTicks;
};

} // namespace mancala
