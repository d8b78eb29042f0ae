#include "app/session/game_session.h"

#include "app/session/board_id.h"
#include "app/session/turns.h"
#include "archive/qt_text.h"
#include "engine/core/random.h"

#include <QRandomGenerator>
#include <QUuid>

#include <ranges>

namespace mancala {
namespace {

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace

bool beganFromAPosition(const SavedGame& saved, const RuleSet& rules) {
    return saved.mode != PlayMode::Streak && saved.assisted && saved.start != toQt(rules.start) &&
           saved.start != toQt(rules.streakStart(saved.seed));
}

GameSession::GameSession(const RuleSet& rules, Participants participants,
                         std::unique_ptr<Game> game)
    : m_rules(&rules), m_participants(std::move(participants)), m_game(std::move(game)) {}

GameSession::GameSession(const RuleSet& rules, const Setup& setup, int streak)
    : GameSession(rules, participantsFor(setup, rules.levels, streak), rules.newGame()) {
    const quint64 seed = QRandomGenerator::global()->generate64();
    const bool isMatched = setup.mode == PlayMode::Free && setup.matched && setup.start.empty();
    m_timeControls = setup.mode == PlayMode::Streak ? std::nullopt : setup.clocks;
    if (setup.mode == PlayMode::Streak || isMatched) {
        m_game = std::move(*rules.open(rules.streakStart(seed)));
    } else {
        m_game = std::move(*rules.open(setup.start.empty() ? rules.start : setup.start));
        m_fromAPosition = m_game->position() != rules.start;
    }
    const std::optional<Opponent>& machine = participant(!setup.side).machine;
    m_saved = {.id = newGameId(),
               .board = keyOf(rules),
               .start = toQt(m_game->position()),
               .mode = setup.mode,
               .opponent = machine ? toQt(machine->id()) : QString(),
               .player = setup.side,
               .seed = seed,
               .assisted = m_fromAPosition,
               .rules = copyOf(rules),
               .clock = {m_timeControls ? toQt(textOf(*m_timeControls)) : QString()}};
}

Result<GameSession> GameSession::resume(const SavedGame& saved) {
    const Result<const RuleSet*> rules = rulesOf(saved);
    if (!rules) {
        return rules.error();
    }
    Result<std::unique_ptr<Game>> game = (*rules)->open(saved.start.toStdString());
    if (!game) {
        return game.error();
    }
    const Result<Participants> participants = participantsOf(saved);
    if (!participants) {
        return participants.error();
    }
    GameSession session(**rules, *participants, std::move(*game));
    session.m_saved = saved;
    session.m_fromAPosition = beganFromAPosition(saved, **rules);
    session.m_saved.moves.clear();
    for (const QString& move : saved.moves) {
        if (const std::optional<Phrase> refusal = session.append(move)) {
            return *refusal;
        }
    }
    if (const Result<TimeControls> controls =
            parseTimeControls(saved.clock.control.toStdString())) {
        session.m_timeControls = *controls;
        session.m_saved.clock.spent.resize(saved.moves.size());
    }
    session.closeIfPlayedOut();
    return session;
}

std::optional<GameClock> GameSession::clock() const {
    if (!m_timeControls) {
        return std::nullopt;
    }
    GameClock clock(*m_timeControls);
    for (std::size_t ply = 0; ply < m_moves.size(); ++ply) {
        const Side mover = m_moves[ply].turn.mover;
        const Side next = ply + 1 < m_moves.size() ? m_moves[ply + 1].turn.mover : m_game->mover();
        clock.charge(mover,
                     std::chrono::milliseconds(m_saved.clock.spent[static_cast<qsizetype>(ply)]),
                     next != mover);
    }
    return clock;
}

bool GameSession::isOnTheClock() const {
    const auto isMovers = [&](const PlayedMove& move) {
        return move.turn.mover == m_game->mover();
    };
    auto earlierTurns = m_moves | std::views::reverse | std::views::drop_while(isMovers);
    return m_timeControls && !m_result && std::ranges::any_of(earlierTurns, isMovers);
}

void GameSession::spend(std::chrono::milliseconds time) {
    if (!isOnTheClock()) {
        return;
    }
    m_saved.clock.thinking += static_cast<int>(time.count());
    if (thinking() >= clock()->allowance(m_game->mover())) {
        m_undone.clear();
        close(!m_game->mover(), Finish::OutOfTime);
    }
}

std::span<const PlayedMove> GameSession::latestTurn() const {
    auto first = m_moves.end();
    while (first != m_moves.begin()) {
        if (!(--first)->continuesTurn) {
            break;
        }
    }
    return {first, m_moves.end()};
}

std::uint64_t GameSession::searchSeed() const {
    return seedFor(m_saved.seed, m_moves.size());
}

const Turn& GameSession::play(const QString& move) {
    if (std::exchange(m_result, std::nullopt)) {
        m_saved.id = newGameId();
        m_saved.assisted = true;
        m_saved.mode = opponent() ? PlayMode::Free : PlayMode::TwoPeople;
    }
    m_undone.clear();
    m_undoneTimes.clear();
    if (m_timeControls) {
        m_saved.clock.spent.append(std::exchange(m_saved.clock.thinking, 0));
    }
    [[maybe_unused]] const std::optional<Phrase> refusal = append(move);
    Q_ASSERT(!refusal);
    closeIfPlayedOut();
    return m_moves.back().turn;
}

std::optional<Phrase> GameSession::append(const QString& move) {
    const bool continuesTurn = isWithinTurn(*m_game);
    Result<Turn> turn = m_game->play(move.toStdString());
    if (!turn) {
        return turn.error();
    }
    m_saved.moves.append(toQt(turn->move));
    m_moves.push_back({std::move(*turn), continuesTurn});
    return std::nullopt;
}

bool GameSession::beginsPersonsTurn() const {
    return toMove().isPerson() && !isWithinTurn(*m_game);
}

bool GameSession::canUndo() const {
    return std::ranges::any_of(
        m_moves, [&](const PlayedMove& move) { return participant(move.turn.mover).isPerson(); });
}

void GameSession::undo() {
    Q_ASSERT(canUndo());
    markAssisted();
    do {
        m_game->undo();
        m_moves.pop_back();
        m_undone.prepend(m_saved.moves.takeLast());
        if (m_timeControls) {
            m_undoneTimes.prepend(m_saved.clock.spent.takeLast());
        }
    } while (canUndo() && !beginsPersonsTurn());
    m_saved.clock.thinking = 0;
}

void GameSession::redo() {
    Q_ASSERT(canRedo());
    do {
        append(m_undone.takeFirst());
        if (m_timeControls) {
            m_saved.clock.spent.append(m_undoneTimes.takeFirst());
        }
    } while (canRedo() && !beginsPersonsTurn());
    m_saved.clock.thinking = 0;
}

void GameSession::concede(Finish how) {
    m_undone.clear();
    close(opponent() ? !m_saved.player : !m_game->mover(), how);
}

void GameSession::forfeit(const QString& reason) {
    m_forfeitReason = reason;
    m_undone.clear();
    close(m_saved.player, Finish::Forfeited);
}

void GameSession::agreeToDraw() {
    m_undone.clear();
    close(std::nullopt, Finish::AgreedDraw);
}

void GameSession::agreeToStop() {
    m_undone.clear();
    close(m_game->agreedStop()->winner, Finish::AgreedStop);
}

std::optional<BySide<Seeds>> GameSession::finalCount() const {
    if (!showsResult() || m_result->scoreKind != ScoreKind::MostSeeds) {
        return std::nullopt;
    }
    if (m_result->finish == Finish::PlayedOut) {
        return {{{m_game->score(Side::South), m_game->score(Side::North)}}};
    }
    return showsStop() ? std::optional(m_game->agreedStop()->scores) : std::nullopt;
}

BoardView GameSession::view() const {
    return showsStop() ? m_game->agreedStop()->view : m_game->view();
}

bool GameSession::isUnderWay() const {
    return !m_result && (canUndo() || m_saved.assisted);
}

bool GameSession::isAssisted() const {
    return opponent() && (m_result ? m_result->game : m_saved).assisted;
}

void GameSession::closeIfPlayedOut() {
    if (const std::optional<Outcome> outcome = m_game->outcome()) {
        close(outcome->winner, Finish::PlayedOut);
    }
}

void GameSession::close(std::optional<Side> winner, Finish how) {
    Verdict verdict = Verdict::Draw;
    if (winner) {
        verdict = winner == m_saved.player ? Verdict::Win : Verdict::Loss;
    }
    const bool onSeeds = m_rules->scoring == Scoring::MostSeeds;
    m_result = {.game = m_saved,
                .verdict = verdict,
                .finish = how,
                .scoreKind = onSeeds ? ScoreKind::MostSeeds : ScoreKind::ShortestWin,
                .score = how == Finish::PlayedOut ? score(verdict) : std::nullopt,
                .finishedAt = QDateTime::currentDateTimeUtc()};
    if (how == Finish::AgreedStop && onSeeds) {
        m_result->score = (*finalCount())[m_saved.player];
    }
}

std::optional<int> GameSession::score(Verdict verdict) const {
    if (m_rules->scoring == Scoring::MostSeeds) {
        return m_game->score(m_saved.player);
    }
    // A capture that has to be chosen must not make a win longer than one that is taken at once.
    const auto sowings = std::ranges::count_if(m_moves, [&](const PlayedMove& move) {
        return move.turn.mover == m_saved.player && !move.continuesTurn;
    });
    return verdict == Verdict::Win ? std::optional(static_cast<int>(sowings)) : std::nullopt;
}

} // namespace mancala
