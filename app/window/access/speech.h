#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace mancala {

/// Tells a screen reader of text that has changed away from the keyboard's focus.
class Speech : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    using QObject::QObject;

    Q_INVOKABLE void announce(QObject* item, const QString& text) const;
};

} // namespace mancala
