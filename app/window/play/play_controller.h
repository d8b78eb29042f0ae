#pragma once

#include "app/window/lab/player_rating.h"
#include "app/window/play/adviser.h"
#include "app/window/play/commentary.h"
#include "app/window/play/machine_player.h"
#include "app/window/play/move_rows.h"
#include "app/window/play/offers.h"
#include "app/window/play/other_games.h"
#include "app/window/play/play_clock.h"
#include "app/window/play/seating.h"
#include "app/window/settings/preferences.h"
#include "app/window/store/store_model.h"
#include "app/window/study/document_model.h"

#include <QQmlParserStatus>

namespace mancala {

/// Puts a game in play on the screen. It sows each move on the scene, and once the board is still
/// hands the turn to the person's entry or to the machine.
class PlayController : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(QString game MEMBER m_gameId NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::StoreModel* storeModel MEMBER m_storeModel NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::Preferences* preferences MEMBER m_preferences NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::Players* players MEMBER m_players NOTIFY changed)
    Q_PROPERTY(mancala::Endgames* endgames MEMBER m_endgames NOTIFY changed)
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    Q_PROPERTY(mancala::MoveEntry* entry READ entry CONSTANT)
    Q_PROPERTY(mancala::SearchReportModel* searchReport READ searchReport CONSTANT)
    Q_PROPERTY(mancala::RowModel* moves READ moves CONSTANT)
    Q_PROPERTY(mancala::OtherGames* others READ others CONSTANT)
    Q_PROPERTY(mancala::PlayClock* clock READ clock CONSTANT)
    Q_PROPERTY(mancala::Offers* offers READ offers CONSTANT)

    Q_PROPERTY(mancala::PlayerRating* rating READ rating CONSTANT)
    /// What stands for Match me among the opponents' ids.
    Q_PROPERTY(QString matchMe READ matchMe CONSTANT)
    Q_PROPERTY(bool matched READ isMatched NOTIFY changed)

    Q_PROPERTY(QString board READ board NOTIFY changed)
    Q_PROPERTY(Mode mode READ mode NOTIFY changed)
    Q_PROPERTY(bool playsNorth READ playsNorth NOTIFY changed)
    Q_PROPERTY(QString opponent READ opponent NOTIFY changed)
    Q_PROPERTY(QString opponentName READ opponentName NOTIFY changed)
    /// The ids of two people, for this game and the next. A guest has none.
    Q_PROPERTY(QString southPlayer READ southPlayer NOTIFY changed)
    Q_PROPERTY(QString northPlayer READ northPlayer NOTIFY changed)
    Q_PROPERTY(QString position READ position NOTIFY changed)
    /// The game's word for a pit that sows right round, if it has one.
    Q_PROPERTY(QString fullLapWord READ fullLapWord NOTIFY changed)
    /// The game is for one, so there is no opponent to choose or to watch.
    Q_PROPERTY(bool alone READ isAlone NOTIFY changed)
    /// The person is placing seeds, before play begins.
    Q_PROPERTY(bool settingUp READ isSettingUp NOTIFY changed)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY changed)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed)
    Q_PROPERTY(bool helpCosts READ helpCosts NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(QString hintLabel READ hintLabel NOTIFY changed)
    Q_PROPERTY(bool atRest READ isAtRest NOTIFY changed)

    Q_PROPERTY(mancala::Caption caption READ caption NOTIFY changed)
    Q_PROPERTY(bool over READ isOver NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool drawn READ isDrawn NOTIFY changed)

public:
    enum Mode { StreakPlay, FreePlay, TwoPeople };
    Q_ENUM(Mode)

    explicit PlayController(QObject* parent = nullptr);

    void classBegin() override {}
    void componentComplete() override;

    /// Says who will sit down to the next game between two people.
    Q_INVOKABLE void invite(const QString& south, const QString& north) {
        m_seating.invite({{south, north}});
    }
    /// Abandons any game under way: in streak play that is a loss. A streak game gives way to one
    /// between two people, though, and is taken up again when streak play is next asked for.
    Q_INVOKABLE void newGame(const QString& board, mancala::PlayController::Mode mode,
                             const QString& opponent, bool north, const QString& clocks = {});
    /// Begins a game from a position, and keeps any that is under way for later.
    Q_INVOKABLE void playFrom(const QString& position, const QString& board,
                              mancala::PlayController::Mode mode, const QString& opponent,
                              bool north, const QString& clocks);
    /// Goes over to another rule set of the game. A game under way is kept, as on leaving the page.
    Q_INVOKABLE void switchTo(const QString& board);
    Q_INVOKABLE void playAgain();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void hint();
    /// Places the person's remaining seeds by lot.
    Q_INVOKABLE void finishSetUp();
    Q_INVOKABLE void resign();
    Q_INVOKABLE void markAssisted();
    /// Hands a finished game over for review.
    Q_INVOKABLE void review(mancala::DocumentModel* documentModel) const;
    /// The opponent last chosen for free play.
    Q_INVOKABLE QString freeOpponent() const;
    Q_INVOKABLE QString lastClocks() const;

    BoardScene* scene() { return &m_scene; }
    MoveEntry* entry() { return &m_entry; }
    SearchReportModel* searchReport() { return m_machine.report(); }
    RowModel* moves() { return &m_moves; }
    OtherGames* others() { return &m_others; }
    PlayClock* clock() { return &m_clock; }
    Offers* offers() { return &m_offers; }

    PlayerRating* rating() { return &m_rating; }
    QString matchMe() const { return QStringLiteral("match-me"); }
    bool isMatched() const;

    QString board() const;
    Mode mode() const;
    bool playsNorth() const {
        return session() != nullptr && session()->saved().player == Side::North;
    }
    QString opponent() const { return session() ? session()->saved().opponent : QString(); }
    QString opponentName() const;
    QString southPlayer() const { return m_seating.idAt(Side::South); }
    QString northPlayer() const { return m_seating.idAt(Side::North); }
    QString position() const;
    QString fullLapWord() const;
    bool isAlone() const { return session() != nullptr && session()->game().geometry().solitaire; }
    bool isSettingUp() const { return m_entry.isOpen() && session()->game().view().isSettingUp(); }
    bool isUnderWay() const { return session() != nullptr && session()->isUnderWay(); }
    bool isAssisted() const { return session() != nullptr && session()->isAssisted(); }
    bool helpCosts() const { return session() != nullptr && session()->helpCosts(); }
    bool canUndo() const { return session() != nullptr && session()->canUndo(); }
    bool canRedo() const { return session() != nullptr && session()->canRedo(); }
    QString hintLabel() const { return m_adviser.label(); }
    /// Nothing more happens until a person acts.
    bool isAtRest() const { return isOver() || m_entry.isOpen(); }

    Caption caption() const;
    bool isOver() const { return session() != nullptr && session()->showsResult() && !m_sowing; }
    bool isWon() const { return isOver() && session()->result()->verdict == Verdict::Win; }
    bool isDrawn() const { return isOver() && session()->result()->verdict == Verdict::Draw; }

signals:
    void changed();

private:
    const GameSession* session() const { return m_stored ? m_stored->current() : nullptr; }
    Setup setupFrom(const RuleSet& board, Mode mode, const QString& opponent, bool north,
                    const QString& clocks) const;
    void openBoard();
    void setUpScene();
    void sowPrelude();
    void resumeStreakGame();
    Commentary commentary() const;
    void playChosen(const QString& move, std::size_t eventsShown);
    void leavePosition();
    void play(const QString& move, std::size_t eventsShown);
    void showPosition();
    void proceed();
    void runClock();

    QString m_gameId;
    StoreModel* m_storeModel = nullptr;
    Preferences* m_preferences = nullptr;
    Players* m_players = nullptr;
    Endgames* m_endgames = nullptr;
    Seating m_seating;
    QString m_warnedAt; ///< the position in which the coach last spoke
    /// For a new game. One that was resumed may have older rules.
    const RuleSet* m_board = nullptr;
    std::optional<StoredSession> m_stored;
    bool m_awaitsRating = false;
    bool m_sowing = false;
    bool m_machineHasBegun = false;
    std::optional<Receipt> m_receipt;

    BoardScene m_scene{this};
    MoveEntry m_entry{m_scene, this};
    RowModelOf<MoveRow> m_moves{this};
    OtherGames m_others{this};
    PlayerRating m_rating{this};
    MachinePlayer m_machine{this};
    Adviser m_adviser{m_entry, this};
    PlayClock m_clock{this};
    Offers m_offers{this};
};

} // namespace mancala
