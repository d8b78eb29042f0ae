#pragma once

#include "app/window/board/move_entry.h"

#include <QTimer>

#include <functional>

namespace mancala {

/// A board on which a learner is asked for a move, and told whether it was right. A wrong move
/// stays on the board until they try again, so that they can see what it did.
class Exercise : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Lessons, puzzles, endings and reviews are exercises")
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    Q_PROPERTY(mancala::MoveEntry* entry READ entry CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QString feedback MEMBER m_feedback NOTIFY changed)
    Q_PROPERTY(QString position READ position NOTIFY changed)
    /// The moves since the position was posed.
    Q_PROPERTY(int played READ played NOTIFY changed)

public:
    enum Stage { Idle, Asking, Showing, Wrong, Solved };
    Q_ENUM(Stage)

    explicit Exercise(QObject* parent = nullptr);

    /// Goes back to where the move was last asked for.
    Q_INVOKABLE void tryAgain();

    BoardScene* scene() { return &m_scene; }
    MoveEntry* entry() { return &m_entry; }
    Stage stage() const { return m_stage; }
    QString position() const;
    int played() const { return m_game ? static_cast<int>(m_game->moves().size()) : 0; }

signals:
    void changed();

protected:
    /// Once the learner's move has been played and sown.
    virtual void judge(const Turn& turn) = 0;

    /// Shows a position with its mover at the bottom, and asks for a move.
    void pose(std::unique_ptr<Game> game, const Seats& players);
    void ask(const QString& feedback = {});
    void conclude(Stage stage, const QString& feedback);
    /// Plays a move that is not the learner's, after a breath.
    void show(const std::string& move, std::function<void(const Turn&)> then);
    const Game& game() const { return *m_game; }
    QString accountOf(const Turn& turn) const;

private:
    void sow(const std::string& move, std::size_t eventsShown,
             std::function<void(const Turn&)> then);
    void interrupt();

    std::unique_ptr<Game> m_game;
    std::size_t m_askedAfter = 0;
    Stage m_stage = Idle;
    QString m_feedback;
    std::function<void()> m_afterSowing;
    std::function<void()> m_afterBreath;
    QTimer m_breath;
    BoardScene m_scene{this};
    MoveEntry m_entry{m_scene, this};
};

} // namespace mancala
