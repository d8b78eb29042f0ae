#include "app/window/play/play_controller.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "engine/analysis/exposure.h"
#include "engine/core/random.h"
#include "engine/game/prelude.h"

#include <QRandomGenerator>

namespace mancala {

static_assert(static_cast<int>(PlayMode::Streak) == PlayController::StreakPlay &&
              static_cast<int>(PlayMode::Free) == PlayController::FreePlay &&
              static_cast<int>(PlayMode::TwoPeople) == PlayController::TwoPeople);

PlayController::PlayController(QObject* parent) : QObject(parent) {
    connect(&m_entry, &MoveEntry::chosen, this, &PlayController::playChosen);
    connect(&m_scene, &BoardScene::settled, this, [this] {
        if (std::exchange(m_sowing, false)) {
            // A breath before the machine replies.
            if (!session()->game().view().isSettingUp() && !m_clock.isTimed()) {
                m_machine.pause(std::chrono::milliseconds(std::min(m_scene.pace(), 250)));
            }
            proceed();
        }
    });
    connect(&m_machine, &MachinePlayer::ready, this, &PlayController::proceed);
    connect(&m_machine, &MachinePlayer::forfeited, this, [this](const QString& reason) {
        m_stored->forfeit(reason);
        showPosition();
    });
    connect(&m_rating, &PlayerRating::changed, this, [this] {
        if (m_awaitsRating && m_rating.isReady()) {
            openBoard();
        }
    });
    connect(&m_adviser, &Adviser::hinted, this, &PlayController::changed);
    connect(&m_scene, &BoardScene::sowingChanged, this, &PlayController::runClock);
    // Queued, since the time may run out in the midst of a press.
    connect(&m_clock, &PlayClock::ranOut, this, [this] {
        m_machine.cancel();
        m_offers.cancel();
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (session() != nullptr) {
                    showPosition();
                }
            },
            Qt::QueuedConnection);
    });
    connect(&m_offers, &Offers::agreed, this, &PlayController::showPosition);
    connect(&m_offers, &Offers::roundStopAgreed, this, [this] {
        leavePosition();
        m_scene.show(session()->view());
        play(toQt(Game::roundStop), 0);
    });
    connect(&m_offers, &Offers::declined, this, [this](const QString& text) {
        m_entry.pointAt(-1);
        m_entry.advise(text);
    });
}

void PlayController::componentComplete() {
    StoredSession& stored = m_stored.emplace(m_storeModel->store(),
                                             std::bind_front(&Preferences::allows, m_preferences));
    connect(&stored, &StoredSession::seated, this, &PlayController::setUpScene);
    connect(&stored, &StoredSession::saved, this,
            [this] { m_seating.noteMeeting(*session(), m_players); });
    connect(&stored, &StoredSession::recorded, this, [this](const Receipt& receipt) {
        m_receipt = receipt;
        emit changed();
    });
    connect(&stored, &StoredSession::notResumed, this, [this](const QString& cause) {
        m_storeModel->notices()->raise(
            tr("Your unfinished game could not be replayed, and was left in the store. %1")
                .arg(cause));
    });
    m_others.follow(m_storeModel->store(), stored);
    const std::unique_ptr<Game> fresh = m_preferences->boardFor(m_gameId).newGame();
    m_scene.setUp(*fresh, Side::South, {});
    m_scene.show(Prelude(*fresh).laidOut);
    openBoard();
}

void PlayController::openBoard() {
    m_board = &m_preferences->boardFor(m_gameId);
    m_stored->close();
    Setup setup = m_preferences->setupFor(*m_board);
    m_awaitsRating = false;
    if (isMatched()) {
        m_rating.follow(*m_storeModel, *m_board);
        m_awaitsRating = !m_rating.isReady();
        setup.opponent = m_awaitsRating ? setup.opponent : m_rating.match();
    }
    emit changed();
    if (!m_awaitsRating) {
        m_stored->open(*m_board, setup);
    }
}

void PlayController::setUpScene() {
    leavePosition();
    m_receipt.reset();
    searchReport()->show(std::nullopt);
    m_warnedAt.clear();
    m_seating.seat(*session(), m_players);
    m_clock.follow(*m_stored, commentary().seats());
    m_offers.follow(*m_stored, commentary().seats());
    m_scene.setUp(session()->game(), session()->saved().player, commentary().seats());
    showPosition();
    if (session()->moves().empty() && session()->game().start() == session()->rules().start) {
        sowPrelude();
    }
}

void PlayController::sowPrelude() {
    constexpr int pacesToLook = 6;
    const Prelude prelude(session()->game());
    if (!prelude.events.empty()) {
        m_entry.close();
        m_sowing = true;
        m_scene.show(prelude.laidOut);
        m_scene.sow(prelude.events, session()->game().view().marks, pacesToLook);
        emit changed();
    }
}

Commentary PlayController::commentary() const {
    return Commentary(*session(), m_seating.names(m_players));
}

Setup PlayController::setupFrom(const RuleSet& board, Mode mode, const QString& opponent,
                                bool north, const QString& clocks) const {
    Setup setup = m_preferences->setupFor(board);
    setup.mode = static_cast<PlayMode>(mode);
    setup.side = north ? Side::North : Side::South;
    setup.matched = opponent == matchMe();
    if (const Result<Opponent> named = Opponent::parse(opponent.toStdString())) {
        setup.opponent = *named;
    }
    const Result<TimeControls> controls = parseTimeControls(clocks.toStdString());
    setup.clocks = controls ? std::optional(*controls) : std::nullopt;
    return setup;
}

void PlayController::playFrom(const QString& position, const QString& board, Mode mode,
                              const QString& opponent, bool north, const QString& clocks) {
    m_board = &boardNamed(board);
    m_awaitsRating = false;
    m_preferences->rememberBoard(board);
    Setup setup = setupFrom(*m_board, mode, opponent, north, clocks);
    setup.start = position.toStdString();
    m_stored->beginBeside(*m_board, setup);
}

void PlayController::newGame(const QString& board, Mode mode, const QString& opponent, bool north,
                             const QString& clocks) {
    const Setup setup = setupFrom(*m_board, mode, opponent, north, clocks);
    m_preferences->rememberSetup(boardNamed(board), setup);
    const bool wasStreak = this->mode() == StreakPlay;
    if (wasStreak && mode == TwoPeople && isUnderWay()) {
        m_board = &boardNamed(board);
        m_stored->beginBeside(*m_board, setup);
        return;
    }
    playAgain();
    if (!wasStreak && mode == StreakPlay) {
        resumeStreakGame();
    }
}

void PlayController::resumeStreakGame() {
    m_storeModel->store().findUnfinished(
        keyOf(*m_board), this, [this](const QList<SavedGame>& games) {
            const auto waiting = std::ranges::find_if(games, [&](const SavedGame& game) {
                return game.mode == PlayMode::Streak && game.board == keyOf(*m_board);
            });
            if (waiting != games.end() && session() != nullptr && mode() == StreakPlay &&
                !isUnderWay()) {
                m_stored->switchTo(*waiting);
            }
        });
}

void PlayController::switchTo(const QString& board) {
    if (board != this->board()) {
        leavePosition();
        m_preferences->rememberBoard(board);
        openBoard();
    }
}

void PlayController::playAgain() {
    if (session() != nullptr) {
        leavePosition();
        m_stored->abandon();
    }
    openBoard();
}

void PlayController::undo() {
    if (canUndo()) {
        m_stored->undo();
        searchReport()->show(std::nullopt);
        showPosition();
    }
}

void PlayController::redo() {
    if (canRedo()) {
        m_stored->redo();
        showPosition();
    }
}

void PlayController::hint() {
    if (m_entry.isOpen()) {
        markAssisted();
        m_adviser.giveHint(*session(), m_endgames);
    }
}

void PlayController::finishSetUp() {
    if (!isSettingUp()) {
        return;
    }
    const Side placer = session()->game().mover();
    Random lots(QRandomGenerator::global()->generate64());
    while (session()->game().view().isSettingUp() && session()->game().mover() == placer) {
        const std::vector<LegalMove> moves = session()->game().legalMoves();
        m_stored->play(toQt(moves[lots.below(moves.size())].name));
    }
    showPosition();
}

void PlayController::resign() {
    if (isUnderWay()) {
        m_stored->resign();
        showPosition();
    }
}

void PlayController::markAssisted() {
    if (helpCosts()) {
        m_stored->markAssisted();
        emit changed();
    }
}

void PlayController::review(DocumentModel* documentModel) const {
    if (session() != nullptr && session()->result()) {
        documentModel->adopt(*session()->result());
    }
}

/// Drops whatever was being thought or entered about it.
void PlayController::leavePosition() {
    m_machine.cancel();
    m_adviser.cancel();
    m_offers.cancel();
    m_clock.drop();
    m_machineHasBegun = false;
    m_sowing = false;
    m_entry.close();
}

/// The coach stops a move once. Its warning is help, so it keeps out of streak play.
void PlayController::playChosen(const QString& move, std::size_t eventsShown) {
    m_preferences->rememberPlayed(m_gameId);
    const bool coached =
        m_preferences->wantsCoach() && mode() == FreePlay && m_warnedAt != position();
    const std::optional<Exposure> loss =
        coached ? needlessLoss(session()->game(), move.toStdString()) : std::nullopt;
    if (!loss) {
        play(move, eventsShown);
        return;
    }
    m_warnedAt = position();
    markAssisted();
    showPosition();
    m_entry.pointAt(-1);
    m_entry.advise(tr("Careful: the machine could then take %n seed(s). Try another move, or play "
                      "that one again.",
                      nullptr, loss->seeds),
                   loss->pit);
}

void PlayController::play(const QString& move, std::size_t eventsShown) {
    const bool wasOver = session()->result().has_value();
    m_clock.run(false);
    if (session()->result() && (!wasOver || session()->showsResult())) { // its time ran out first
        return;
    }
    leavePosition();
    m_receipt.reset();
    m_sowing = true;
    const Turn& turn = m_stored->play(move);
    m_scene.sow(turn, eventsShown, session()->game().view().marks);
    m_moves.assign(moveRowsOf(session()->moves()));
    if (!m_clock.isTimed()) { // on the clock, it has no more use of the sowing than a person has
        m_machineHasBegun = true;
        m_machine.thinkIfDue(*session(), m_endgames);
    }
    emit changed();
}

void PlayController::showPosition() {
    leavePosition();
    m_scene.show(session()->view());
    if (!session()->moves().empty()) {
        m_scene.trace(session()->moves().back().turn);
    }
    m_moves.assign(moveRowsOf(session()->moves()));
    proceed();
}

/// Once the board is still, hands the turn to whoever is next.
void PlayController::proceed() {
    if (m_sowing) {
        return;
    }
    if (!std::exchange(m_machineHasBegun, true)) {
        m_machine.thinkIfDue(*session(), m_endgames);
    }
    if (session()->showsResult()) {
        m_entry.close(tr("The game is over."));
    } else if (session()->toMove().isPerson()) {
        m_entry.open(session()->game());
    } else if (const std::optional<Report> reply = m_machine.takeReply()) {
        play(toQt(reply->move), 0);
        searchReport()->show(reply);
    } else {
        m_entry.close(tr("It is the machine's turn."));
    }
    runClock();
    emit changed();
}

void PlayController::runClock() {
    m_clock.run(!m_sowing && !m_scene.sowing() && m_machineHasBegun);
}

QString PlayController::lastClocks() const {
    const std::optional<TimeControls> clocks = m_preferences->setupFor(*m_board).clocks;
    return clocks ? toQt(textOf(*clocks)) : QString();
}

QString PlayController::freeOpponent() const {
    const Setup setup = m_preferences->setupFor(*m_board);
    return setup.matched ? matchMe() : toQt(setup.opponent.id());
}

bool PlayController::isMatched() const {
    const bool fromAPosition = session() != nullptr && session()->isFromAPosition();
    return m_board != nullptr && mode() == FreePlay && !fromAPosition &&
           m_preferences->setupFor(*m_board).matched;
}

QString PlayController::board() const {
    return m_board != nullptr ? idOf(*m_board) : m_gameId;
}

PlayController::Mode PlayController::mode() const {
    if (session() != nullptr) {
        return static_cast<Mode>(session()->saved().mode);
    }
    return m_board != nullptr ? static_cast<Mode>(m_preferences->setupFor(*m_board).mode)
                              : FreePlay;
}

QString PlayController::opponentName() const {
    if (session() == nullptr || !session()->opponent()) {
        return {};
    }
    if (isMatched()) {
        return tr("Match me · %1").arg(Names::opponent(*session()->opponent()));
    }
    return mode() == StreakPlay ? Names::opponent(*session()->opponent())
                                : Names::opponentOn(*m_board, opponent());
}

QString PlayController::position() const {
    return session() != nullptr ? toQt(session()->game().position()) : QString();
}

QString PlayController::fullLapWord() const {
    const std::optional<Phrase> word =
        session() != nullptr ? session()->game().geometry().words.fullLap : std::nullopt;
    return word ? translated(*word) : QString();
}

Caption PlayController::caption() const {
    if (session() != nullptr) {
        return commentary().caption(m_sowing, m_receipt);
    }
    return {.prompt = m_awaitsRating
                          ? tr("Finding your match. The first time, this takes a few seconds…")
                          : QString()};
}

} // namespace mancala
