#include "app/window/study/best_lines.h"

#include "app/window/text/coach.h"
#include "app/window/text/names.h"
#include "app/window/text/search_words.h"

namespace mancala {

namespace {

constexpr int linesShown = 3;

} // namespace

BestLines::BestLines(QObject* parent) : QObject(parent) {
    connect(this, &BestLines::asked, this, &BestLines::follow);
    connect(&m_runner, &SearchRunner::deepened, this,
            [this](const Report& report) { show(report, true); });
    connect(&m_runner, &SearchRunner::finished, this,
            [this](const Report& report) { show(report, false); });
}

void BestLines::follow() {
    if (m_analysis == nullptr) {
        return;
    }
    connect(m_analysis, &AnalysisBoard::moved, this, &BestLines::follow, Qt::UniqueConnection);
    const QString position = m_wanted
                                 ? m_analysis->documentModel()->board() + m_analysis->position() +
                                       QString::number(m_analysis->place())
                                 : QString();
    if (std::exchange(m_position, position) != position) {
        m_lines.assign({});
        think(std::chrono::seconds(2));
    }
}

void BestLines::think(std::chrono::seconds time) {
    m_runner.cancel();
    const Game* game = m_analysis->game();
    m_busy = m_wanted && game != nullptr && !game->outcome() && !game->view().isSettingUp();
    m_summary.clear();
    if (m_busy) {
        const RuleSet& board = m_analysis->record()->rules();
        const Opponent master{Method::Master};
        SearchOptions searchOptions =
            m_endgames ? m_endgames->optionsFor(board, master) : SearchOptions();
        searchOptions.movetime = time;
        searchOptions.lines = linesShown;
        m_runner.start(board, *game, {master, 1, Patience::Unlimited, searchOptions});
    }
    emit changed();
}

void BestLines::show(const Report& report, bool busy) {
    const Coach coach(m_analysis->record()->rules(), report);
    QList<LineRow> rows;
    for (const Candidate* candidate : report.ranked()) {
        if (candidate->bound == Bound::Exact && rows.size() < linesShown) {
            rows.append({.move = toQt(candidate->move),
                         .score = candidate->proved ? SearchWords::proof(*candidate)
                                                    : coach.score(candidate->score),
                         .line = SearchWords::line(candidate->line)});
        }
    }
    m_lines.assign(rows);
    m_summary = m_analysis->seats()[m_analysis->game()->mover()].says(
        tr("For you, at depth %1").arg(report.depth),
        tr("%2 to move, at depth %1").arg(report.depth));
    m_busy = busy;
    emit changed();
}

} // namespace mancala
