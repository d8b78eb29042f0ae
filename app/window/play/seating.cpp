#include "app/window/play/seating.h"

#include "app/session/board_id.h"

namespace mancala {

void Seating::seat(const GameSession& session, const Players* household) {
    const SavedGame& saved = session.saved();
    const Meeting* meeting = household == nullptr ? nullptr : household->meetingOf(saved.id);
    if (meeting != nullptr) {
        m_invited = meeting->players;
    }
    const bool seatsInvited = meeting != nullptr || session.moves().empty();
    m_seated = saved.mode == PlayMode::TwoPeople && seatsInvited ? m_invited : BySide<QString>();
}

void Seating::noteMeeting(const GameSession& session, Players* household) const {
    if (m_seated == BySide<QString>() || household == nullptr) {
        return;
    }
    const SavedGame& saved = session.saved();
    Meeting meeting{.gameId = saved.id, .board = idOf(session.rules()), .players = m_seated};
    if (const std::optional<FinishedGame>& result = session.result()) {
        meeting.finished = true;
        if (result->verdict != Verdict::Draw) {
            meeting.winner = result->verdict == Verdict::Win ? saved.player : !saved.player;
        }
        meeting.seeds = session.finalCount();
    }
    household->note(meeting);
}

BySide<QString> Seating::names(const Players* household) const {
    BySide<QString> named;
    for (const Side side : bothSides) {
        named[side] = household == nullptr ? QString() : household->nameOf(m_seated[side]);
    }
    return named;
}

} // namespace mancala
