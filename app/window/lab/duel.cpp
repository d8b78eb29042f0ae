#include "app/window/lab/duel.h"

#include "app/session/board_id.h"
#include "app/window/text/coach.h"
#include "app/window/text/names.h"
#include "app/window/text/narrator.h"
#include "app/window/text/search_words.h"
#include "engine/analysis/appraisal.h"
#include "engine/core/random.h"
#include "engine/match/match.h"

#include <cmath>

namespace mancala {
namespace {

int scoreForSouth(const Game& game, const SearchControl& control) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        return winScore * (static_cast<int>(outcome->winner == Side::South) -
                           static_cast<int>(outcome->winner == Side::North));
    }
    const auto report = game.think({.method = Method::Master, .thousands = 30}, 1, control);
    const int score = report ? report->chosen().score : 0;
    return game.mover() == Side::South ? score : -score;
}

} // namespace

Duel::Duel(QObject* parent) : QObject(parent) {
    m_breath.setSingleShot(true);
    connect(&m_breath, &QTimer::timeout, this, &Duel::proceed);
    connect(&m_scene, &BoardScene::settled, this, [this] { m_breath.start(m_scene.pace()); });
    connect(this, &Duel::boardChanged, this, [this] {
        m_seed = 0;
        if (!m_boardId.isEmpty()) {
            clear({}, {});
        }
    });
    for (const Side side : bothSides) {
        m_searchReports[side].setParent(this); // or QML would take it for its own
        const SearchRunner* runner = &m_runners[side];
        connect(runner, &SearchRunner::progressed, &m_searchReports[side],
                &SearchReportModel::showProgress);
        connect(runner, &SearchRunner::deepened, &m_searchReports[side],
                &SearchReportModel::showSoFar);
        connect(runner, &SearchRunner::finished, this, [this](const Report& report) {
            append(report.move, report);
            appraiseMoves();
            proceed();
        });
        connect(runner, &SearchRunner::forfeited, this, [this, side](const QString& reason) {
            m_verdict = tr("%1 forfeits. %2").arg(m_names[side], reason);
            setRunning(false);
        });
    }
}

void Duel::clear(const QString& south, const QString& north) {
    setRunning(false);
    m_appraiser.cancel();
    const RuleSet& board = boardNamed(m_boardId);
    m_names = south.isEmpty() ? Names::sides()
                              : BySide<QString>{{Names::entrant(south), Names::entrant(north)}};
    m_opponents.reset();
    m_game = board.newGame();
    m_whole = board.newGame();
    m_steps.clear();

    m_graph.assign({});
    m_verdict.clear();
    m_turningPoint.clear();
    m_turningPly = 0;
    m_scene.setUp(*m_game, Side::South, seats());
    showReports();
    emit changed();
}

void Duel::begin(const QString& south, const QString& north) {
    const Result<Opponent> first = Opponent::parse(south.toStdString());
    const Result<Opponent> second = Opponent::parse(north.toStdString());
    if (first && second) {
        clear(south, north);
        m_opponents = {{*first, *second}};
        ++m_seed;
        setRunning(true);
    }
}

void Duel::replay(const QString& south, const QString& north, const QStringList& moves,
                  const QString& ending) {
    clear(south, north);
    m_verdict = ending;
    for (const QString& move : moves) {
        if (const auto turn = m_whole->clone()->play(move.toStdString()); !turn) {
            m_verdict =
                tr("The rest of this game cannot be replayed. %1").arg(translated(turn.error()));
            break;
        }
        append(move.toStdString(), std::nullopt);
    }
    if (m_verdict.isEmpty()) {
        m_verdict = tr("Stopped after %Ln move(s) without a capture, and decided by the stores.",
                       nullptr, Match::longestQuiet);
    }
    appraiseMoves();
    emit changed();
}

void Duel::append(const std::string& move, const std::optional<Report>& report) {
    m_steps.push_back({*m_whole->play(move), report});
    if (const std::optional<Outcome>& outcome = m_steps.back().turn.outcome) {
        m_verdict = Names::verdict(*outcome, seats());
    }
}

void Duel::setRunning(bool running) {
    m_running = running;
    if (running) {
        proceed();
    } else {
        m_breath.stop();
        for (const Side side : bothSides) {
            m_runners[side].cancel();
        }
        showReports();
    }
    emit changed();
}

void Duel::goTo(int ply) {
    ply = std::clamp(ply, 0, length());
    while (this->ply() > ply) {
        m_game->undo();
    }
    while (this->ply() < ply) {
        static_cast<void>(m_game->play(m_steps[this->ply()].turn.move));
    }
    m_scene.show(m_game->view());
    if (ply > 0) {
        m_scene.trace(m_steps[ply - 1].turn);
    }
    setRunning(false);
}

void Duel::proceed() {
    if (!m_running || m_scene.sowing()) {
        return;
    }
    if (ply() < length()) {
        const Turn turn = *m_game->play(m_steps[ply()].turn.move);
        showReports();
        m_scene.sow(turn, 0, m_game->view().marks);
    } else if (canGoOn()) {
        const RuleSet& board = boardNamed(m_boardId);
        const Opponent& opponent = (*m_opponents)[m_game->mover()];
        m_runners[m_game->mover()].start(
            board, *m_game,
            {opponent, seedFor(m_seed, m_steps.size()), Patience::Unlimited,
             m_endgames ? m_endgames->optionsFor(board, opponent) : SearchOptions()});
    } else {
        m_running = false;
    }
    emit changed();
}

/// Each side's panel shows its latest turn up to the position on the board.
void Duel::showReports() {
    BySide<const Step*> latest;
    for (const Step& step :
         std::span(m_steps).first(std::min<std::size_t>(ply(), m_steps.size()))) {
        latest[step.turn.mover] = &step;
    }
    for (const Side side : bothSides) {
        m_searchReports[side].show(latest[side] ? latest[side]->report : std::nullopt);
    }
}

void Duel::appraiseMoves() {
    const auto from = static_cast<std::size_t>(m_graph.count());
    m_appraiser.start([this, from, game = std::shared_ptr(m_whole->clone())](
                          const BackgroundTask::Context& context) {
        const std::vector<std::string> moves = game->moves();
        while (game->moves().size() > from) {
            game->undo();
        }
        for (std::size_t index = from; index < moves.size() && game->play(moves[index]); ++index) {
            const int score = scoreForSouth(*game, context.control());
            if (context.control().isCancelled()) {
                return;
            }
            context.post([this, score] {
                constexpr double nearlyFull = 12 * hundredths;
                const QString text =
                    std::abs(score) == winScore
                        ? QString()
                        : SearchWords::score(score, Bound::Exact, ScoreUnit::Hundredths);
                m_graph.assign(m_graph.rows() +
                               QList{DuelScore{.lead = std::tanh(tempered(score) / nearlyFull),
                                               .text = text}});
                emit changed();
            });
        }
        if (game->outcome()) {
            context.post([this] { findTurningPoint(); });
        }
    });
}

/// Of the loser's moves after which the graph falls most, the one that a longer look also faults
/// most.
void Duel::findTurningPoint() {
    constexpr std::size_t suspectsJudged = 4;
    constexpr int thousands = 150;
    const std::optional<Side> winner = m_whole->outcome()->winner;
    if (!winner) {
        m_turningPoint = tr("Neither side made an advantage last.");
        emit changed();
        return;
    }
    std::vector<std::pair<double, int>> falls;
    for (int index = 0; index < length(); ++index) {
        const double rise = m_graph.rows()[index].lead - m_graph.rows().value(index - 1).lead;
        if (m_steps[index].turn.mover != winner) {
            falls.emplace_back(winner == Side::South ? rise : -rise, index);
        }
    }
    std::ranges::sort(falls, std::greater());
    falls.resize(std::min(falls.size(), suspectsJudged));
    m_appraiser.start([this, falls, loser = m_names[!*winner],
                       whole = std::shared_ptr(m_whole->clone())](
                          const BackgroundTask::Context& context) {
        int gravest = negligibleCost;
        int ply = 0;
        QString said = tr("No single move by %1 gave the game away.").arg(loser);
        for (const auto& [fall, index] : falls) {
            const std::unique_ptr<Game> before = whole->clone();
            while (std::ssize(before->moves()) > index) {
                before->undo();
            }
            const std::string& move = whole->moves()[index];
            const std::optional<Report> appraisal = appraise(*before, thousands, context.control());
            if (appraisal && costOf(*appraisal, move) > gravest) {
                gravest = costOf(*appraisal, move);
                ply = index + 1;
                said =
                    tr("The game turned at move %1, by %2. %3")
                        .arg(QString::number(ply), loser, Coach::fault(*before, *appraisal, move));
            }
        }
        context.post([this, ply, said] {
            m_turningPly = ply;
            m_turningPoint = said;
            emit changed();
        });
    });
}

QStringList Duel::moves() const {
    return m_whole ? toQtList(m_whole->moves()) : QStringList();
}

QString Duel::caption() const {
    if (ply() == 0) {
        return length() > 0 ? tr("The start. Press Play, or step through the moves.") : QString();
    }
    const Turn& turn = m_steps[ply() - 1].turn;
    const QString move = QStringLiteral("%1. %2").arg(
        QString::number(ply()), Narrator(m_game->geometry(), seats()).account(turn));
    const QString score = m_graph.rows().value(ply() - 1).text;
    return score.isEmpty()
               ? move
               : move + u' ' +
                     tr("Master's score for %1: %2.").arg(seats()[Side::South].name, score);
}

Seats Duel::seats() const {
    return southName() == northName() ? Names::seats()
                                      : Seats{{Seat{southName()}, Seat{northName()}}};
}

} // namespace mancala
