#include "app/window/study/puzzles.h"

#include "app/session/board_id.h"
#include "app/window/text/coach.h"
#include "app/window/text/names.h"
#include "archive/catalogue/made_for.h"
#include "engine/analysis/appraisal.h"

#include <algorithm>

namespace mancala {

Puzzles::Puzzles(QObject* parent) : Series(parent) {
    connect(&m_finder, &PuzzleFinder::folderChanged, this, &Puzzles::resume);
    connect(&m_finder, &PuzzleFinder::finished, this, &Puzzles::resume);
}

/// They are known by position, so that progress outlasts a change to the set.
QList<Series::Item> Puzzles::load(const QString& game) {
    m_board = &boardNamed(game);
    const std::vector<Puzzle> found = m_finder.turnTo(*m_board);
    m_puzzles = puzzlesFor(*m_board);
    m_foundHere = m_puzzles.empty();
    m_puzzles = m_foundHere ? found : m_puzzles;
    QList<Item> items;
    for (const Puzzle& one : m_puzzles) {
        items.append({levelOf(one), QString::number(items.size() + 1),
                      "puzzle/" + game + u'/' + toQt(one.position)});
    }
    return items;
}

void Puzzles::present() {
    m_refuter.cancel();
    m_givenAway = false;
    m_hint.reset();
    if (count() == 0) {
        conclude(Idle, {});
        return;
    }
    std::unique_ptr<Game> start = std::move(*m_board->open(puzzle().position));
    m_solver = start->mover();
    pose(std::move(start), Names::youAs(m_solver, Names::machine()));
}

void Puzzles::hint() {
    if (stage() != Asking) {
        return;
    }
    Candidate best{
        .line = {puzzle().solution.begin() + std::ssize(game().moves()), puzzle().solution.end()}};
    best.line.insert(best.line.end(), puzzle().sequel.begin(), puzzle().sequel.end());
    best.move = best.line.front();
    m_givenAway = m_givenAway || m_hint.isBegun();
    m_hint.advance(game(), best, *entry());
    emit changed();
}

void Puzzles::judge(const Turn& turn) {
    m_hint.reset();
    if (turn.move == puzzle().solution[game().moves().size() - 1]) {
        goOn(turn);
    } else {
        refute(turn);
    }
}

void Puzzles::goOn(const Turn& last) {
    const std::size_t played = game().moves().size();
    if (played == puzzle().solution.size()) {
        if (!m_givenAway) {
            markDone();
        }
        QStringList news{accountOf(last)};
        if (const Seeds gain = gainOfSequel(); gain > 0) {
            news.append(tr("With the best play, the next few turns win you %n seed(s) more.",
                           nullptr, gain));
        }
        if (m_givenAway) {
            news.append(tr("Solve it without being shown the pit, and it will be ticked."));
        }
        conclude(Solved, news.join(u' '));
    } else if (game().mover() == m_solver) {
        ask(tr("Right so far. %1 Find the next move.").arg(accountOf(last)));
    } else {
        show(puzzle().solution[played], [this](const Turn& reply) { goOn(reply); });
    }
}

Seeds Puzzles::gainOfSequel() const {
    const std::unique_ptr<Game> ahead = game().clone();
    Seeds gain = 0;
    for (const std::string& move : puzzle().sequel) {
        const Turn turn = *ahead->play(move);
        gain += turn.mover == m_solver ? turn.gain : -turn.gain;
    }
    return gain;
}

/// Says what goes wrong without naming the solution.
void Puzzles::refute(const Turn& turn) {
    if (turn.outcome || game().mover() == m_solver) {
        conclude(Wrong, tr("%1 There is a much better move.").arg(accountOf(turn)));
        return;
    }
    m_refuter.start([this, after = std::shared_ptr(game().clone())](
                        const BackgroundTask::Context& context) {
        if (const std::optional<Report> replies = appraise(*after, 100, context.control())) {
            context.post([this, reply = replies->move] {
                show(reply, [this](const Turn& answer) {
                    conclude(Wrong, tr("%1 You had a much better move.").arg(accountOf(answer)));
                });
            });
        }
    });
}

QString Puzzles::taskOf(const RuleSet& board, const Puzzle& puzzle) {
    return (*board.open(puzzle.position))->mover() == Side::South
               ? tr("South to move. Find the one good move.")
               : tr("North to move. Find the one good move.");
}

QString Puzzles::levelOf(const Puzzle& puzzle) {
    const auto graders = puzzleGraders();
    return tr("Level %1")
        .arg(std::ranges::find(graders, puzzle.solvedBy, &Opponent::id) - graders.begin() + 1);
}

QString Puzzles::grade() const {
    return count() == 0 ? QString()
                        : tr("%1: the weakest opponent that solves it is %2.")
                              .arg(levelOf(puzzle()), Names::entrant(toQt(puzzle().solvedBy)));
}

QString Puzzles::start() const {
    return count() == 0 ? QString() : toQt(puzzle().position);
}

} // namespace mancala
