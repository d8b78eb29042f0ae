#include "app/session/stored_session.h"

#include "app/session/board_id.h"
#include "archive/qt_text.h"

namespace mancala {

StoredSession::StoredSession(PlayerStore& store, Permission allows, QObject* parent)
    : QObject(parent), m_store(store), m_allows(std::move(allows)) {
    connect(&store, &PlayerStore::changed, this, &StoredSession::seatIfStoreIsCurrent);
    connect(&store, &PlayerStore::recorded, this, [this](const Receipt& receipt) {
        if (m_session && m_session->result() && receipt.gameId == m_session->saved().id) {
            emit recorded(receipt);
        }
    });
}

void StoredSession::open(const RuleSet& board, const Setup& setup) {
    m_session.reset();
    m_waiting = {&board, setup};
    seatIfStoreIsCurrent();
}

void StoredSession::close() {
    m_session.reset();
    m_waiting.reset();
}

void StoredSession::seatIfStoreIsCurrent() {
    if (!m_waiting || !m_store.isCurrent()) {
        return;
    }
    const auto [board, setup] = *std::exchange(m_waiting, std::nullopt);
    const BoardStanding standing = m_store.standingOn(keyOf(*board));
    if (standing.inProgress) {
        Result<GameSession, QString> resumed = resume(*standing.inProgress);
        if (resumed) {
            seat(std::move(*resumed));
            return;
        }
        emit notResumed(resumed.error());
    }
    seat(GameSession(*board, setup, standing.streak.current));
}

Result<GameSession, QString> StoredSession::resume(const SavedGame& saved) const {
    Result<GameSession> session = GameSession::resume(saved);
    if (!session) {
        return translated(session.error());
    }
    if (session->opponent() && !m_allows(session->rules(), *session->opponent())) {
        return tr("Its engine is no longer among this board's outside engines.");
    }
    return std::move(*session);
}

void StoredSession::seat(GameSession session) {
    m_session = std::move(session);
    m_store.requests().resume(m_session->saved());
    emit seated();
    if (m_session->result()) { // its last move was saved, and its result was not
        save();
    }
}

void StoredSession::switchTo(const SavedGame& saved) {
    if (Result<GameSession, QString> resumed = resume(saved)) {
        seat(std::move(*resumed));
        saveUnlessFinished(); // which makes it the one that the board resumes
    }
}

void StoredSession::abandon() {
    if (m_session->isUnderWay() && m_session->saved().mode == PlayMode::Streak) {
        m_session->concede(Finish::Abandoned);
        save();
    } else if (!m_session->result()) {
        m_store.discard(m_session->saved());
    }
    m_session.reset();
}

void StoredSession::beginBeside(const RuleSet& board, const Setup& setup) {
    m_waiting.reset();
    seat(GameSession(board, setup, m_store.standingOn(keyOf(board)).streak.current));
}

const Turn& StoredSession::play(const QString& move) {
    const Turn& turn = m_session->play(move);
    save();
    return turn;
}

void StoredSession::undo() {
    m_session->undo();
    saveUnlessFinished();
}

void StoredSession::redo() {
    m_session->redo();
    saveUnlessFinished();
}

void StoredSession::resign() {
    m_session->concede(Finish::Resigned);
    save();
}

void StoredSession::forfeit(const QString& reason) {
    m_session->forfeit(reason);
    save();
}

void StoredSession::agreeToDraw() {
    m_session->agreeToDraw();
    save();
}

void StoredSession::agreeToStop() {
    m_session->agreeToStop();
    save();
}

void StoredSession::spend(std::chrono::milliseconds time) {
    if (!m_session || !m_session->isOnTheClock()) {
        return;
    }
    const auto seconds = [&] {
        return std::chrono::floor<std::chrono::seconds>(m_session->thinking());
    };
    const auto before = seconds();
    m_session->spend(time);
    if (m_session->result()) {
        save();
    } else if (seconds() != before) {
        m_store.save(m_session->saved());
    }
}

void StoredSession::markAssisted() {
    if (m_session->helpCosts()) {
        m_session->markAssisted();
        save();
    }
}

void StoredSession::save() {
    if (m_session->result()) {
        m_store.finish(*m_session->result());
    } else {
        m_store.save(m_session->saved());
    }
    emit saved();
}

void StoredSession::saveUnlessFinished() {
    if (!m_session->result()) {
        save();
    }
}

} // namespace mancala
