#pragma once

#include "app/window/board/board_scene.h"

#include <QQmlParserStatus>

namespace mancala {

/// A board to look at: a game's start for its card, or a diagram's position and move.
class BoardDisplay : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString game MEMBER m_gameId NOTIFY gameChanged REQUIRED)
    Q_PROPERTY(QString position MEMBER m_position NOTIFY changed)
    Q_PROPERTY(QString move MEMBER m_move NOTIFY changed)
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    /// Another for other rules, since a variant can be changed under the same name.
    Q_PROPERTY(QString stillName READ stillName NOTIFY gameChanged)
    Q_PROPERTY(bool played READ played NOTIFY changed)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

    /// Sows the move, or goes back to before it.
    Q_INVOKABLE void toggle();

    BoardScene* scene() { return &m_scene; }
    QString stillName() const;
    bool played() const { return m_played; }

signals:
    void changed();
    void gameChanged();

private:
    void setUp();
    void showBefore();

    QString m_gameId;
    QString m_position;
    QString m_move;
    BoardView m_before;
    std::vector<Mark> m_marksAfter;
    std::optional<Turn> m_turn;
    bool m_played = false;
    BoardScene m_scene{this};
};

} // namespace mancala
