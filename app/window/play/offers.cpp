#include "app/window/play/offers.h"

#include "engine/analysis/offers.h"

namespace mancala {

void Offers::follow(StoredSession& stored, const Seats& seats) {
    m_stored = &stored;
    m_seats = seats;
}

QString Offers::termsOfStop() const {
    const GameSession* session = m_stored != nullptr ? m_stored->current() : nullptr;
    const std::optional<AgreedStop> stop =
        session != nullptr && !session->result() && seemsToCircle(session->game())
            ? session->game().agreedStop()
            : std::nullopt;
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
            const std::optional<Side> winner = toStop ? game->agreedStop()->winner : std::nullopt;
            const std::optional<bool> accepts =
                acceptsResult(*rules, *game, machine, winner, context.control());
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
    if (toStop) {
        m_stored->agreeToStop();
    } else {
        m_stored->agreeToDraw();
    }
    emit agreed();
}

} // namespace mancala
