#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace mancala {

/// Names from the catalogue, and the program's version.
class CatalogueInfo : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString version READ version CONSTANT)
    Q_PROPERTY(QString qtVersion READ qtVersion CONSTANT)

public:
    using QObject::QObject;

    QString version() const;
    QString qtVersion() const { return qVersion(); }
    /// The game that a page shows until another is chosen: the first in the entries' order.
    Q_INVOKABLE QString firstGame() const;
    /// The one whose entry offers its first example as the best introduction to the opponents.
    Q_INVOKABLE QString showcase() const;
    Q_INVOKABLE bool hasPage(const QString& game) const;
    Q_INVOKABLE bool hasBoard(const QString& game) const;
    Q_INVOKABLE QString nameOf(const QString& game) const;
    Q_INVOKABLE QString countryName(const QString& country) const;

    /// Whether each word of `query` begins one of `text`, whatever their case and accents.
    Q_INVOKABLE bool matches(const QString& text, const QString& query) const;

    /// Has the search index made on another thread, while the first letter is being typed.
    Q_INVOKABLE void prepareSearch() const;

    /// The games' names as styled text, each a link to its page.
    static QString linksTo(const QStringList& games);
};

} // namespace mancala
