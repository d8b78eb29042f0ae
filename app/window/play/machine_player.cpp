#include "app/window/play/machine_player.h"

namespace mancala {

MachinePlayer::MachinePlayer(QObject* parent) : QObject(parent) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_reply) {
            emit ready();
        }
    });
    connect(&m_runner, &SearchRunner::progressed, &m_report, &SearchReportModel::showProgress);
    connect(&m_runner, &SearchRunner::deepened, &m_report, &SearchReportModel::showSoFar);
    connect(&m_runner, &SearchRunner::forfeited, this, &MachinePlayer::forfeited);
    connect(&m_runner, &SearchRunner::finished, this, [this](const Report& report) {
        m_reply = report;
        emit ready();
    });
}

void MachinePlayer::thinkIfDue(const GameSession& session, Endgames* endgames) {
    if (session.result() || session.toMove().isPerson()) {
        return;
    }
    const RuleSet& rules = session.rules();
    const Opponent& machine = *session.toMove().machine;
    const bool promised = session.saved().mode == PlayMode::Streak || rules.levels.levelOf(machine);
    SearchOptions options =
        endgames != nullptr ? endgames->optionsFor(rules, machine) : SearchOptions();
    options.usesBook = true;
    m_runner.start(rules, session.game(),
                   {machine, session.searchSeed(),
                    promised ? Patience::TwoSeconds : Patience::Unlimited, options, false,
                    session.clock()});
}

std::optional<Report> MachinePlayer::takeReply() {
    return m_pause.isActive() ? std::nullopt : std::exchange(m_reply, std::nullopt);
}

void MachinePlayer::cancel() {
    m_runner.cancel();
    m_pause.stop();
    m_reply.reset();
    m_report.showProgress(std::nullopt);
}

} // namespace mancala
