#pragma once

#include "app/window/board/board_scene.h"
#include "app/window/board/move_fork.h"

namespace mancala {

/// Turns pointing and pressing on a scene into one of the game's legal moves.
class MoveEntry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An entry belongs to a game in play or a comparison")
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    Q_PROPERTY(bool open READ isOpen NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(bool refused READ refused NOTIFY changed)
    Q_PROPERTY(int pitsToCapture READ pitsToCapture NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* choices READ choices CONSTANT)

public:
    MoveEntry(BoardScene& scene, QObject* parent);

    /// Takes a move in this game, which the scene is showing, until `chosen` or `close`.
    void open(const Game& game);
    /// Takes no move. A press is answered with `reason`.
    void close(const QString& reason = {});
    /// Previews a move now, and again whenever nothing is pointed at.
    void suggest(const std::string& move, const QString& sentence);
    /// Likewise says something, and may mark a pit without showing what it does.
    void advise(const QString& sentence, std::optional<Pit> pit = {});

    /// -1 points at nothing.
    Q_INVOKABLE void pointAt(int pit);
    Q_INVOKABLE void press(int pit);
    Q_INVOKABLE void pointAtChoice(int choice);
    Q_INVOKABLE void choose(int choice);
    /// Takes back a move that is waiting for a choice.
    Q_INVOKABLE void cancel();
    /// Takes one character of a pit's name or number, and presses the pit once there is no doubt.
    /// False for a character that has nothing to do with the board.
    Q_INVOKABLE bool type(const QString& key);
    /// Where the keyboard starts; or -1.
    Q_INVOKABLE int firstPlayablePit() const;

    BoardScene* scene() const { return &m_scene; }
    bool isOpen() const { return m_game != nullptr; }
    QString message() const { return m_message; }
    bool refused() const { return !m_refusal.isEmpty(); }
    /// The opposing pits that the mover has still to choose, in a free capture.
    int pitsToCapture() const { return m_pitsToCapture; }
    RowModel* choices() { return &m_choices; }

signals:
    void changed();
    /// Keys have named a pit. If it is `unsure` it has not been pressed, as more may be typed.
    void typed(int pit, bool unsure);
    /// There is no other pit to play, so the keyboard's cursor may as well go to this one.
    void forced(int pit);
    /// The scene has already sown the move's first `eventsShown` events.
    void chosen(const QString& move, std::size_t eventsShown);

private:
    void setSuggestion(const std::string& move, const QString& sentence);
    std::vector<Turn> turnsFrom(Pit pit) const;
    void narrowTo(std::vector<Turn> turns);
    bool canTakeBack() const;
    void refresh();
    QString pointedPreview(Highlights& highlights) const;
    QString advice(Highlights& highlights) const;
    QString preview(const std::vector<Turn>& turns, Highlights& highlights) const;

    BoardScene& m_scene;
    std::unique_ptr<Game> m_game;
    std::vector<LegalMove> m_moves;
    std::string m_warnedOf;
    std::vector<Pit> m_threatened;
    std::optional<MoveFork> m_fork;
    std::size_t m_eventsShown = 0;
    int m_pitsToCapture = 0;
    QString m_typed;
    int m_pointedPit = -1;
    int m_pointedChoice = -1;
    std::optional<Turn> m_suggested;
    QString m_suggestion;
    std::optional<Pit> m_advisedPit;
    QString m_closedReason;
    QString m_refusal;
    QString m_message;
    RowModelOf<ChoiceRow> m_choices{this};
};

} // namespace mancala
