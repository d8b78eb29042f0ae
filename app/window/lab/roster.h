#pragma once

#include "app/window/lists/option.h"

namespace mancala {

/// An opponent, or a method at any depth, in its own words.
struct OpponentDescription {
    Q_GADGET
    QML_VALUE_TYPE(opponentDescription)

public:
    MANCALA_FIELD(QString, stem);
    MANCALA_FIELD(QString, listedAs);
    MANCALA_FIELD(QString, name);
    /// Its depth or its skill, or 0 if it has neither.
    MANCALA_FIELD(int, step);
    MANCALA_FIELD(int, lastStep);
    MANCALA_FIELD(bool, byDepth);
    MANCALA_FIELD(QString, headline);
    MANCALA_FIELD(QString, how);
    MANCALA_FIELD(QString, lookahead);
    MANCALA_FIELD(QString, evaluation);
    MANCALA_FIELD(QString, blindSpot);
    MANCALA_FIELD(QString, sourceFile);
    MANCALA_FIELD(QString, sourceFunction);
};

struct NamedLevel {
    Q_GADGET
    QML_VALUE_TYPE(namedLevel)

public:
    MANCALA_FIELD(QString, label);
    MANCALA_FIELD(QString, opponent);
    MANCALA_FIELD(QString, name); ///< the opponent's
};

/// The opponents in their own words, and the levels at which each board offers them.
class Roster : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(mancala::RowModel* methods READ methods CONSTANT)

public:
    using QObject::QObject;

    /// In the present language.
    RowModel* methods();

    Q_INVOKABLE QList<mancala::Option> ruleSetsOf(const QString& game) const;
    Q_INVOKABLE QList<mancala::NamedLevel> levelsOn(const QString& game) const;
    /// The rated opponents, the levels, and those with a clock.
    Q_INVOKABLE QList<mancala::Option> entrantsOn(const QString& board,
                                                  const QStringList& engines) const;
    /// Whether the board has `perfect`, and so the true values of its moves.
    Q_INVOKABLE bool isSolved(const QString& board) const;
    /// Of a method that can be chosen by its name alone.
    Q_INVOKABLE bool isOffered(const QString& stem, const QString& board) const;
    Q_INVOKABLE QString streakLadder(const QString& game) const;

    Q_INVOKABLE mancala::OpponentDescription describe(const QString& opponent) const;
    /// A few of the games on which a method is the default, and the number of the rest.
    Q_INVOKABLE QString defaultOn(const QString& stem) const;
    Q_INVOKABLE QString nameOf(const QString& opponent) const;
    Q_INVOKABLE QString boardName(const QString& board) const;
    /// The board has a page, and a game for two could go on there from this position.
    Q_INVOKABLE bool canPlayFrom(const QString& board, const QString& position) const;
    /// For such a position.
    Q_INVOKABLE bool northMovesIn(const QString& board, const QString& position) const;
    /// The id of a method at a depth or a skill, or with 0 at a usual one. Other methods ignore it.
    Q_INVOKABLE QString idOf(const QString& stem, int step) const;

private:
    RowModelOf<OpponentDescription> m_methods{this};
};

} // namespace mancala
