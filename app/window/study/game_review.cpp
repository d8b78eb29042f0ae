#include "app/window/study/game_review.h"

#include "app/window/text/coach.h"
#include "app/window/text/names.h"
#include "app/window/thinking/learning.h"
#include "archive/collection/stored_review.h"

#include <algorithm>

namespace mancala {

void GameReview::setAnalysis(AnalysisBoard* analysis) {
    m_analysis = analysis;
    if (analysis != nullptr) {
        connect(analysis, &AnalysisBoard::turned, this, &GameReview::clear);
        connect(analysis, &AnalysisBoard::rewritten, this, &GameReview::followEdits);
        connect(analysis, &AnalysisBoard::moved, this, &GameReview::followed);
        followEdits();
        // Queued, since the board may not have its document yet.
        QMetaObject::invokeMethod(
            this,
            [this] {
                connect(m_analysis->documentModel(), &DocumentModel::reviewChanged, this,
                        &GameReview::recall);
                recall();
            },
            Qt::QueuedConnection);
    }
}

/// Shows the review that the document has, if that fits its game.
bool GameReview::recall() {
    const Record* record = m_analysis->record();
    if (record == nullptr || length() == 0 || done() == length()) {
        return false;
    }
    std::vector<ReviewedMove> kept = reviewIn(m_analysis->documentModel()->review(), *record);
    if (kept.empty()) {
        return false;
    }
    clear();
    m_moves = std::move(kept);
    publish();
    return true;
}

/// A review stands for as long as the main line begins with the moves that it judged.
void GameReview::followEdits() {
    const Record* record = m_analysis->record();
    const std::vector<Record::Place> line =
        record != nullptr ? record->pathTo(record->last()) : std::vector<Record::Place>();
    const QList<Record::Place> before = std::exchange(m_places, {line.begin(), line.end()});
    m_indexOf.clear();
    for (int index = 0; index < length(); ++index) {
        m_indexOf.insert(m_places[index], index);
    }
    const qsizetype judged = m_running ? before.size() : done();
    if (record == nullptr || m_places.mid(0, judged) != before.mid(0, judged)) {
        clear();
    }
    emit reviewed();
}

void GameReview::clear() {
    m_reviewer.cancel();
    m_running = false;
    m_moves.clear();
    m_faults.clear();
    m_explained.reset();
    leaveRetry();
    publish();
}

void GameReview::start() {
    clear();
    if (length() == 0 || recall()) {
        return;
    }
    Learning::want(rules());
    m_running = true;
    emit reviewed();
    m_reviewer.start([this, board = &rules(),
                      game = std::shared_ptr(m_analysis->record()->gameAt(m_places.last()))](
                         BackgroundTask::Context& context) {
        std::vector<ReviewedMove> fresh;
        const auto send = [&](bool running) {
            context.post([this, running, moves = std::exchange(fresh, {})] {
                m_moves.insert(m_moves.end(), moves.begin(), moves.end());
                m_running = running;
                publish();
                if (!running) {
                    m_analysis->documentModel()->setReview(textOfReview(m_moves));
                }
            });
        };
        review(*board, *game, context.control(), [&](const ReviewedMove& move) {
            fresh.push_back(move);
            if (context.isDue()) {
                send(true);
            }
        });
        send(false);
    });
}

void GameReview::stop() {
    m_reviewer.cancel();
    m_running = false;
    emit reviewed();
}

std::unique_ptr<Game> GameReview::gameBefore(int index) const {
    return m_analysis->record()->gameAt(index == 0 ? Record::root : m_places[index - 1]);
}

/// The faults are explained in order, so one game is played on from each to the next.
QString GameReview::faultAt(int index) {
    if (!m_faults.contains(index)) {
        m_explained = m_explained ? std::move(m_explained) : gameBefore(0);
        while (std::ssize(m_explained->moves()) < index) {
            static_cast<void>(m_explained->play(m_moves[m_explained->moves().size()].move));
        }
        m_faults[index] = Coach::fault(*m_explained, m_moves[index].appraisal, m_moves[index].move);
    }
    return m_faults[index];
}

void GameReview::publish() {
    QList<ReviewBar> bars;
    QList<TurningPointRow> points;
    MoveNumber number = done() > 0 ? m_analysis->record()->numberBefore : MoveNumber();
    for (int index = 0; index < done(); ++index) {
        const ReviewedMove& move = m_moves[index];
        number = number.then(move.mover);
        bars.append({.lead = 2 * move.southChance - 1,
                     .mark = move.grade >= Grade::Mistake ? Coach::markOf(move.grade) : QString()});
        if (move.grade < Grade::Inaccuracy) {
            continue;
        }
        points.append({.ply = index + 1,
                       .title = toQt(number.text() + ' ' + move.move) + Coach::markOf(move.grade),
                       .side = m_analysis->seats()[move.mover].label(),
                       .grade = Coach::nameOf(move.grade),
                       .grave = move.grade >= Grade::Mistake,
                       .cost = Coach(rules(), move.appraisal).cost(move.appraisal, move.move),
                       .fault = faultAt(index)});
    }
    m_graph.assign(bars);
    m_turningPoints.assign(points);
    emit reviewed();
    emit followed();
}

const ReviewedMove* GameReview::at(Record::Place place) const {
    const int index = m_indexOf.value(place, -1);
    return index < 0 || index >= done() || m_moves[index].appraisal.candidates.empty()
               ? nullptr
               : &m_moves[index];
}

int GameReview::ply() const {
    if (m_analysis == nullptr || m_analysis->place() == Record::root) {
        return 0;
    }
    const int index = m_indexOf.value(m_analysis->place(), -1);
    return index < 0 ? -1 : index + 1;
}

void GameReview::goTo(int ply) {
    leaveRetry();
    m_analysis->goTo(m_places.value(std::min(ply, length()) - 1, Record::root));
}

QString GameReview::verdict() const {
    const ReviewedMove* move = m_analysis != nullptr && m_analysis->record() != nullptr
                                   ? at(m_analysis->place())
                                   : nullptr;
    if (move == nullptr) {
        return {};
    }
    //: A grade, such as "Mistake", and then whole sentences about it
    return tr("%1. %2 %3")
        .arg(Coach::nameOf(move->grade), m_faults.value(ply() - 1),
             Coach(rules(), move->appraisal).cost(move->appraisal, move->move))
        .simplified();
}

QString GameReview::summary() const {
    if (done() == 0 || m_analysis->record() == nullptr) {
        return {};
    }
    QStringList lines;
    for (const Side side : bothSides) {
        const auto counted = [&](Grade grade) {
            return static_cast<int>(std::ranges::count_if(m_moves, [&](const ReviewedMove& move) {
                return move.mover == side && move.grade == grade;
            }));
        };
        lines.append(tr("%1: %2").arg(
            m_analysis->seats()[side].label(),
            Names::list({tr("%n inaccuracy(s)", nullptr, counted(Grade::Inaccuracy)),
                         tr("%n mistake(s)", nullptr, counted(Grade::Mistake)),
                         tr("%n blunder(s)", nullptr, counted(Grade::Blunder))})));
    }
    return lines.join(u'\n') + u'\n' + Coach(rules(), m_moves.back().appraisal).scale();
}

QString GameReview::retriedFrom() const {
    return stage() == Idle || m_retried >= done() ? QString()
                                                  : toQt(gameBefore(m_retried)->position());
}

void GameReview::retry(int ply) {
    if (ply < 1 || ply > done() || at(m_places[ply - 1]) == nullptr) {
        return;
    }
    goTo(ply - 1);
    m_retried = ply - 1;
    std::unique_ptr<Game> before = gameBefore(m_retried);
    const Pit origin = before->clone()->play(m_moves[m_retried].move)->origin;
    m_task = m_analysis->seats()[before->mover()].says(
        tr("You played the shaded pit. Find a better move."),
        tr("%1 played the shaded pit. Find a better move."));
    pose(std::move(before), m_analysis->seats());
    scene()->shade(origin);
}

void GameReview::explain(int ply) {
    leaveRetry();
    retry(ply);
    if (stage() == Asking) {
        const ReviewedMove& judged = m_moves[m_retried];
        m_task = m_faults.value(m_retried);
        playOut(Coach::consequences(game(), judged.appraisal.of(judged.move)));
    }
}

void GameReview::playOut(const std::vector<std::string>& line) {
    show(line[played()], [this, line](const Turn& turn) {
        const bool isLast = played() == std::ssize(line);
        conclude(isLast ? Wrong : Showing, accountOf(turn));
        if (!isLast) {
            playOut(line);
        }
    });
}

void GameReview::showAnswer() {
    if (stage() != Idle) {
        tryAgain();
        entry()->suggest(m_moves[m_retried].appraisal.move, tr("Master suggests this."));
    }
}

void GameReview::judge(const Turn& turn) {
    const Report& appraisal = m_moves[m_retried].appraisal;
    const Grade grade = gradeOf(appraisal, turn.move, Odds(rules(), appraisal));
    const QString said = tr("%1. %2 %3")
                             .arg(Coach::nameOf(grade), accountOf(turn),
                                  Coach(rules(), appraisal).cost(appraisal, turn.move));
    conclude(grade < Grade::Inaccuracy ? Solved : Wrong, said.trimmed());
}

} // namespace mancala
