#include "app/window/play/commentary.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "app/window/text/narrator.h"

namespace mancala {

Commentary::Commentary(const GameSession& session, const BySide<QString>& names)
    : m_session(session), m_seats(Names::seats()) {
    for (const Side side : bothSides) {
        if (session.opponent()) {
            m_seats[side] = session.participant(side).isPerson() ? Names::you() : Names::machine();
        } else if (!names[side].isEmpty()) {
            m_seats[side].name = names[side];
        } else if (!names[!side].isEmpty()) {
            m_seats[side].name = tr("Guest");
        }
    }
}

Caption Commentary::caption(bool sowing, const std::optional<Receipt>& receipt) const {
    Caption caption{.standing = standing()};
    if (!m_session.moves().empty()) {
        caption.narration = narration();
    } else if (m_session.game().geometry().laidOutEach > 0 &&
               m_session.game().start() == m_session.rules().start) {
        caption.narration =
            tr("The rules fix the first move: each side sows the pit furthest from its store.");
    }
    if (sowing) {
        return caption;
    }
    if (m_session.showsResult()) {
        caption.verdict = verdict();
        caption.prompt =
            (reason() + u' ' + (receipt ? consequence(*receipt) : QString())).trimmed();
    } else {
        caption.prompt = prompt();
    }
    return caption;
}

/// The machine's choices follow its sowing at once, and must not wipe out the account of that.
QString Commentary::narration() const {
    constexpr std::size_t mostChoicesTold = 3;
    const std::span<const PlayedMove> turn = m_session.latestTurn();
    const Narrator narrator(m_session.game().geometry(), m_seats);
    QStringList accounts{narrator.account(turn.front().turn)};
    for (const PlayedMove& move : turn.last(std::min(turn.size() - 1, mostChoicesTold))) {
        accounts.append(narrator.account(move.turn));
    }
    return accounts.join(u' ');
}

QString Commentary::prompt() const {
    if (m_session.result()) {
        return tr("This game's result stands. A move from here begins a new, assisted game.");
    }
    if (!m_session.toMove().isPerson()) {
        return tr("The machine is thinking…");
    }
    const BoardView view = m_session.game().view();
    if (view.isSettingUp()) {
        return tr("Lay out your seeds as you like: each press puts one in a pit.");
    }
    if (!m_session.opponent() || view.choice != Choice::Sowing) {
        return Names::awaited(m_session.game(), m_seats);
    }
    return tr("Your move. Point at a lit pit to see what it does, and press it to play.");
}

QString Commentary::standing() const {
    const BoardView view = m_session.game().view();
    QStringList parts;
    if (!isUsual(m_session.rules())) {
        parts.append(translated(m_session.rules().title));
    }
    if (isSuperseded(m_session.rules())) {
        parts.append(tr("Earlier rules"));
    }
    if (view.round > 0) {
        parts.append(tr("Round %1").arg(view.round));
    }
    if (view.points != BySide<int>()) {
        parts.append(
            tr("Points %1–%2").arg(view.points[Side::South]).arg(view.points[Side::North]));
    }
    if (view.southOwes != 0) {
        const int debt = std::abs(view.southOwes);
        parts.append(m_seats[view.southOwes > 0 ? Side::South : Side::North].says(
            tr("You owe %1").arg(debt), tr("%2 owes %1").arg(debt)));
    }
    return parts.join(u" · ");
}

QString Commentary::verdict() const {
    const FinishedGame& result = *m_session.result();
    const bool won = result.verdict == Verdict::Win;
    if (m_session.game().geometry().solitaire) {
        return m_session.game().outcome().value_or(Outcome()).winner == Side::South
                   ? tr("Solved")
                   : tr("Not this time");
    }
    const Side winner = won ? result.game.player : !result.game.player;
    const std::optional<BySide<Seeds>> counted = m_session.finalCount();
    const Seeds most = counted ? (*counted)[winner] : 0;
    if (result.verdict == Verdict::Draw) {
        return counted ? tr("A draw, %1 each").arg(most) : tr("A draw");
    }
    if (!counted) {
        return m_seats[winner].says(tr("You win"), tr("%1 wins"));
    }
    const Seeds fewer = (*counted)[!winner];
    return m_seats[winner].says(tr("You win, %1 to %2").arg(most).arg(fewer),
                                tr("%3 wins, %1 to %2").arg(most).arg(fewer));
}

QString Commentary::reason() const {
    if (m_session.result()->finish == Finish::PlayedOut) {
        const Narrator narrator(m_session.game().geometry(), m_seats);
        const QString why = narrator.whyOver(m_session.game());
        return m_session.moves().empty()
                   ? why
                   : (why + u' ' + narrator.leftovers(m_session.moves().back().turn)).trimmed();
    }
    if (m_session.result()->finish == Finish::Forfeited) {
        return tr("The engine forfeits. %1").arg(m_session.forfeitReason());
    }
    if (m_session.result()->finish == Finish::OutOfTime) {
        return m_seats[m_session.game().mover()].says(tr("You ran out of time."),
                                                      tr("%1 ran out of time."));
    }
    if (m_session.result()->finish == Finish::AgreedDraw) {
        return tr("A draw was agreed.");
    }
    if (m_session.result()->finish == Finish::AgreedStop) {
        return tr("You agreed that the seeds were only circling.");
    }
    return m_session.opponent() ? tr("You resigned.")
                                : tr("%1 resigned.").arg(m_seats[m_session.game().mover()].name);
}

QString Commentary::consequence(const Receipt& receipt) const {
    const FinishedGame& result = *m_session.result();
    QStringList news;
    if (result.game.mode == PlayMode::Streak) {
        news.append(streakNews(receipt));
    }
    if (receipt.newBestScore && result.verdict == Verdict::Win) {
        news.append(result.scoreKind == ScoreKind::MostSeeds
                        ? tr("That is your most seeds against this opponent.")
                        : tr("That is your shortest win against this opponent."));
    }
    return news.join(u' ').trimmed();
}

QString Commentary::streakNews(const Receipt& receipt) const {
    if (receipt.after.current > receipt.before.current) {
        return (receipt.after.best > receipt.before.best ? tr("Your streak is %1, your best yet.")
                                                         : tr("Your streak is %1."))
            .arg(receipt.after.current);
    }
    if (receipt.after.current < receipt.before.current) {
        return tr("Your streak of %1 is over.").arg(receipt.before.current);
    }
    return m_session.result()->verdict == Verdict::Win
               ? tr("An assisted win adds nothing to your streak.")
               : QString();
}

} // namespace mancala
