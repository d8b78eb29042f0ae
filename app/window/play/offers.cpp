#include "app/window/play/offers.h"

#include "engine/analysis/offers.h"

namespace mancala {

void Offers::follow(StoredSession& stored, const Seats& seats) {
    m_stored = &stored;
    m_seats = seats;
}

QString Offers::termsOfStop() const {
    const GameSession* session = m_stored != nullptr ? m_stored->current() : nullptr;
    if (session == nullptr || session->result() || !seemsToCircle(session->game())) {
        return {};
    }
    if (session->game().mayStopRound()) {
        return termsOfRoundStop(*session);
    }
    const std::optional<AgreedStop> stop = session->game().agreedStop();
    if (!stop) {
        return {};
    }
    if (!stop->winner) {
        return tr("If you stop here, the rules make it a draw.");
    }
    const Seeds most = stop->scores[*stop->winner];
    const Seeds fewer = stop->scores[!*stop->winner];
    return m_seats[*stop->winner].says(
        tr("If you stop here, the rules give you the game, %1 to %2.").arg(most).arg(fewer),
        tr("If you stop here, the rules decide: %3 wins, %1 to %2.").arg(most).arg(fewer));
}

QString Offers::termsOfRoundStop(const GameSession& session) const {
    if (session.opponent() && session.opponent()->method == Method::Outside) {
        return {}; // UCI has no way to ask it, or to tell it
    }
    const Geometry& geometry = session.game().geometry();
    const Turn turn = *session.game().clone()->play(Game::roundStop);
    const Pit winnersStore =
        std::ranges::find(turn.events, EventKind::RoundEnds, &Event::kind)->from;
    if (winnersStore == Pit::Hand) {
        return tr("If you stop here, the rules make this round a tie, and the next one begins.");
    }
    return m_seats[geometry[winnersStore].owner].says(
        tr("If you stop here, the rules give you this round, and the next one begins."),
        tr("If you stop here, %1 wins this round, and the next one begins."));
}

void Offers::offer(bool toStop) {
    const GameSession* session = m_stored->current();
    if (session == nullptr || !session->isUnderWay() || (toStop && termsOfStop().isEmpty())) {
        return;
    }
    if (!session->opponent()) {
        agree(toStop);
        return;
    }
    m_task.start(
        [this, toStop, rules = &session->rules(), machine = !session->saved().player,
         game = std::shared_ptr(session->game().clone())](const BackgroundTask::Context& context) {
            const std::optional<AgreedStop> stop = toStop ? game->agreedStop() : AgreedStop();
            const std::optional<bool> accepts =
                stop ? acceptsResult(*rules, *game, machine, stop->winner, context.control())
                     : acceptsRoundStop(*rules, *game, machine, context.control());
            context.post([this, toStop, accepts] {
                if (accepts.value_or(false)) {
                    agree(toStop);
                } else {
                    emit declined(tr("The machine would rather play on."));
                }
            });
        });
}

void Offers::agree(bool toStop) {
    if (toStop && m_stored->current()->game().mayStopRound()) {
        emit roundStopAgreed();
        return;
    }
    if (toStop) {
        m_stored->agreeToStop();
    } else {
        m_stored->agreeToDraw();
    }
    emit agreed();
}

} // namespace mancala
