#include "app/window/lab/learning_curve.h"

#include "app/session/board_id.h"
#include "app/window/text/search_words.h"
#include "engine/match/match.h"
#include "engine/training/training.h"

#include <QThread>

#include <bit>

namespace mancala {

LearningCurve::LearningCurve(QObject* parent) : QObject(parent) {
    connect(this, &LearningCurve::boardChanged, this, [this] {
        stop();
        show({});
    });
}

bool LearningCurve::isPossible() const {
    return !m_board.isEmpty() && !boardNamed(m_board).newGame()->geometry().solitaire;
}

void LearningCurve::start() {
    m_running = true;
    show({});
    m_task.start([this, rules = &boardNamed(m_board)](const BackgroundTask::Context& context) {
        const SearchControl control = context.control();
        const int jobs = QThread::idealThreadCount();
        const Opponent master{.method = Method::Master, .thousands = 1};
        const auto test = [&](const Training::Generation& generation) {
            if (!std::has_single_bit(static_cast<unsigned>(generation.number))) {
                return;
            }
            const Match match{.rules = rules,
                              .first = {master, {.resources = {.network = generation.network}}},
                              .second = {master, {.resources = {.network = nullptr}}},
                              .games = gamesInMatch,
                              .seed = 1,
                              .openingMoves = 4};
            const MatchTally tally = match.play(jobs, control);
            context.post([this, number = generation.number, positions = generation.samples,
                          score = tally.score(), interval = tally.pairs.interval()] {
                show(m_rows +
                     QList<GenerationRow>{
                         {tr("After %Ln game(s)", nullptr, number * gamesInGeneration),
                          SearchWords::positions(positions), tr("%1%").arg(qRound(100 * score)),
                          score, interval.low, interval.high}});
            });
        };
        Training{rules, 1 << (trials - 1), gamesInGeneration, 1, 1}.run(jobs, control, test);
        context.post([this] { stop(); });
    });
}

void LearningCurve::stop() {
    m_task.cancel();
    m_running = false;
    emit changed();
}

void LearningCurve::show(QList<GenerationRow> rows) {
    m_rows = std::move(rows);
    m_generations.assign(m_rows);
    emit changed();
}

QString LearningCurve::finding() const {
    if (m_running) {
        return tr("It is playing against itself…");
    }
    if (m_rows.isEmpty()) {
        return {};
    }
    if (m_rows.last().low > 0.5) {
        return tr("It has clearly learned something.");
    }
    return m_rows.last().high < 0.5 ? tr("So far, it plays worse for its training.")
                                    : tr("So far, the difference could be luck.");
}

} // namespace mancala
