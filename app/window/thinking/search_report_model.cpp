#include "app/window/thinking/search_report_model.h"

#include "app/window/text/names.h"
#include "app/window/text/search_words.h"

namespace mancala {
namespace {

/// "At most a win" is true of any move.
bool isEmptyBound(const Candidate& candidate) {
    return candidate.bound == Bound::Upper && candidate.score >= tableWinScore;
}

} // namespace

void SearchReportModel::show(const std::optional<Report>& report) {
    m_report = report;
    m_unfinished = false;
    showProgress(std::nullopt);
    inspect(move());
}

void SearchReportModel::showSoFar(const Report& report) {
    m_report = report;
    m_unfinished = true;
    showProgress(Progress{report.positions});
    inspect(move());
}

void SearchReportModel::showProgress(const std::optional<Progress>& progress) {
    m_progress = progress;
    if (m_unfinished && !progress) {
        show(std::nullopt);
    }
    emit progressChanged();
}

void SearchReportModel::inspect(const QString& move) {
    m_inspected = {};
    if (m_report) {
        const auto& all = m_report->candidates;
        const auto found = std::ranges::find(all, move.toStdString(), &Candidate::move);
        m_inspected = found == all.end() ? m_report->chosen() : *found;
    }
    QList<ReplyRow> replies;
    for (const Reply& reply : m_inspected.replies) {
        replies.append({.move = toQt(reply.move),
                        .gain = reply.gain,
                        .examined = reply.examined,
                        .missed = &reply == m_inspected.missedReply()});
    }
    m_replies.assign(replies);
    m_candidates.assign(candidateRows());
    emit changed();
}

QList<CandidateScore> SearchReportModel::candidateRows() const {
    if (!m_report) {
        return {};
    }
    const auto isResult = [](int score) { return std::abs(score) >= tableWinScore; };
    int widest = unit() == ScoreUnit::Hundredths ? 3 * hundredths : 3; // one seed must not fill it
    for (const Candidate& candidate : m_report->candidates) {
        widest = std::max(widest, isResult(candidate.score) ? 0 : std::abs(candidate.score));
    }
    QList<CandidateScore> rows;
    for (const Candidate* ranked : m_report->ranked()) {
        const Candidate& candidate = *ranked;
        const bool saysNothing = !candidate.scored || isEmptyBound(candidate);
        rows.append({.move = toQt(candidate.move),
                     .score = scoreText(candidate),
                     .bar = saysNothing ? 0
                                        : std::clamp(static_cast<qreal>(candidate.score) / widest,
                                                     -1.0, 1.0),
                     .isBound = candidate.bound != Bound::Exact,
                     .chosen = candidate.move == m_report->move,
                     .hasReplies = !candidate.replies.empty() || !candidate.line.empty(),
                     .inspected = candidate.move == m_inspected.move,
                     .missedReply = candidate.missedReply() != nullptr});
    }
    return rows;
}

QString SearchReportModel::scoreText(const Candidate& candidate) const {
    if (unit() == ScoreUnit::None || !candidate.scored) {
        return Names::count({});
    }
    if (isEmptyBound(candidate)) {
        return unit() == ScoreUnit::Hundredths && candidate.depth == 0 ? tr("not tried")
                                                                       : tr("no better");
    }
    if (candidate.proved && candidate.proved != GameValue::Loss && !isPerfect()) {
        return SearchWords::proof(candidate);
    }
    return SearchWords::score(candidate.score, candidate.bound, unit());
}

QString SearchReportModel::lead() const {
    if (!m_report || m_unfinished) {
        return {};
    }
    const Method method = Opponent::parse(m_report->opponent)->method;
    if (method == Method::Outside) {
        return tr("Another program chose this move.");
    }
    if (m_report->candidates.size() == 1) {
        return tr("It had only one move.");
    }
    switch (method) {
    case Method::Random:
        return tr("It picked a move by chance.");
    case Method::Greedy:
        return m_report->chosen().score > 0 ? tr("It took as many seeds as it could.")
                                            : tr("It found nothing to take, and picked any move.");
    case Method::FiveReplies:
        return tr("It weighed what it could take against what it might lose next.");
    case Method::MonteCarlo:
        return tr("It tried out many quick games, and this move did best.");
    default:
        return outlook();
    }
}

QString SearchReportModel::outlook() const {
    const Candidate& chosen = m_report->chosen();
    if (!chosen.scored) {
        return tr("It could not count this move out, and tried its luck.");
    }
    if (chosen.proved) {
        return proofOf(chosen);
    }
    if (m_report->fromBook) {
        return tr("It took this move from its opening book.");
    }
    if (std::abs(chosen.score) >= tableWinScore) {
        return chosen.score > 0 ? tr("It has seen a way to win.")
                                : tr("It has seen that it can be beaten from here.");
    }
    if (std::abs(chosen.score) < (unit() == ScoreUnit::Hundredths ? hundredths : 1)) {
        return tr("It looked ahead, and thinks that the game is even.");
    }
    return chosen.score > 0 ? tr("It looked ahead, and thinks that it is doing better.")
                            : tr("It looked ahead, and thinks that it is doing worse.");
}

QString SearchReportModel::proofOf(const Candidate& chosen) {
    const Seeds seeds = std::abs(chosen.margin.value_or(0));
    if (chosen.proved == GameValue::Draw) {
        return tr("It has proved that it cannot lose, and that perfect play draws.");
    }
    if (chosen.proved == GameValue::Win) {
        return seeds > 0 ? tr("It has proved that it wins by at least %n seed(s).", nullptr, seeds)
                         : tr("It has proved that it wins, whatever is played against it.");
    }
    return seeds > 0
               ? tr("It has proved that perfect play would beat it by %n seed(s).", nullptr, seeds)
               : tr("It has proved that perfect play would beat it.");
}

bool SearchReportModel::isPerfect() const {
    return Opponent::parse(m_report->opponent)->method == Method::Perfect;
}

ScoreUnit SearchReportModel::unit() const {
    return m_report ? Opponent::parse(m_report->opponent)->profile().unit : ScoreUnit::None;
}

QString SearchReportModel::move() const {
    return m_report ? toQt(m_report->move) : QString();
}

QString SearchReportModel::summary() const {
    if (!m_report) {
        return {};
    }
    if (m_unfinished) {
        return tr("Thinking: depth %1 · %2")
            .arg(m_report->depth)
            .arg(SearchWords::positions(m_progress->positions));
    }
    if (m_report->fromBook) {
        return isPerfect() ? tr("Proved beforehand, for its book")
                           : tr("Searched beforehand, for its book");
    }
    if (isPerfect() && m_report->positions == 0) {
        return tr("Remembered from an earlier proof");
    }
    const QString time = Names::duration(m_report->seconds);
    QString depth = m_report->depth == 0 ? tr("No lookahead")
                                         : tr("%n move(s) ahead", nullptr, m_report->depth);
    if (isPerfect()) {
        depth = tr("To the end");
    } else if (Opponent::parse(m_report->opponent)->method >= Method::MonteCarlo) {
        depth = tr("Depth %1").arg(m_report->depth); // which not every line reaches
    }
    return QStringList{depth, SearchWords::positions(m_report->positions), time}.join(u" · ");
}

QString SearchReportModel::line() const {
    return m_inspected.line.size() < 2
               ? QString()
               : tr("Best line: %1").arg(SearchWords::line(m_inspected.line));
}

QString SearchReportModel::tableNote() const {
    const std::optional<Margin> margin = m_inspected.tableValue();
    if (!margin) {
        return {};
    }
    return margin->least == margin->most
               ? tr("From the endgame table: that line ends on %1.")
                     .arg(SearchWords::score(margin->likely))
               : tr("From the endgame table: that line ends near %1, between %2 and %3.")
                     .arg(SearchWords::score(margin->likely), SearchWords::score(margin->least),
                          SearchWords::score(margin->most));
}

QString SearchReportModel::legend() const {
    if (!m_report) {
        return {};
    }
    if (unit() == ScoreUnit::None) {
        return tr("It scored nothing, and drew lots.");
    }
    if (unit() == ScoreUnit::Points) {
        const bool missed = std::ranges::any_of(m_report->candidates, &Candidate::missedReply);
        return missed ? tr("Five points a seed. ! marks a missed best reply.")
                      : tr("Scores are points: five for a seed.");
    }
    if (unit() == ScoreUnit::Share) {
        return tr("Each move's share of the playouts.");
    }
    if (Opponent::parse(m_report->opponent)->method == Method::Outside) {
        const Candidate& chosen = m_report->chosen();
        if (!chosen.scored) {
            return tr("The engine gave no score for its move.");
        }
        return chosen.bound == Bound::Exact
                   ? tr("All of this is the engine's own claim.")
                   : tr("All of this is the engine's own claim. ≥ means at least, and "
                        "≤ at most.");
    }
    if (isPerfect()) {
        return tr("Scores are its final lead in seeds, if nobody errs. ≤\u00a0means no better.");
    }
    if (m_report->fromBook) {
        return tr(
            "Scores are its prospects, on a scale of seeds. The book has only the best moves.");
    }
    if (unit() == ScoreUnit::Hundredths) {
        return tr("Scores are its prospects, on a scale of seeds. ≤\u00a0is a bound.");
    }
    if (!std::ranges::all_of(m_report->candidates, &Candidate::scored)) {
        return tr("Scores are its lead in seeds. A dash marks a sowing too long for it to count.");
    }
    const bool pruned = std::ranges::any_of(
        m_report->candidates, [](const Candidate& one) { return one.bound != Bound::Exact; });
    return pruned ? tr("Scores are its lead in seeds. ≤ is a bound: it stopped once the move "
                       "could not be better.")
                  : tr("Scores are its lead in seeds.");
}

QString SearchReportModel::repliesTo() const {
    return toQt(m_inspected.move);
}

QString SearchReportModel::repliesVerdict() const {
    const auto unseen =
        static_cast<int>(std::ranges::count(m_inspected.replies, false, &Reply::examined));
    if (const Reply* missed = m_inspected.missedReply()) {
        return tr("It never looked at the best reply: %1 takes %n seed(s).", nullptr, missed->gain)
            .arg(toQt(missed->move));
    }
    return unseen == 0
               ? tr("There were no more than five, so it saw them all.")
               : tr("It never looked at %n of them, but missed nothing better.", nullptr, unseen);
}

qreal SearchReportModel::progress() const {
    return m_progress && m_progress->candidates > 0
               ? static_cast<qreal>(m_progress->candidatesDone) / m_progress->candidates
               : 0;
}

QString SearchReportModel::progressText() const {
    if (!m_progress || m_progress->candidates == 0) {
        return {};
    }
    return tr("Move %1 of %2 · %3")
        .arg(m_progress->candidatesDone + 1)
        .arg(m_progress->candidates)
        .arg(SearchWords::positions(m_progress->positions));
}

} // namespace mancala
