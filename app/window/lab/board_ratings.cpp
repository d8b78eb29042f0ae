#include "app/window/lab/board_ratings.h"

#include "app/arena/results.h"
#include "app/session/board_id.h"
#include "app/window/thinking/endgames.h"
#include "archive/catalogue/made_for.h"
#include "archive/qt_text.h"
#include "engine/analysis/rating_plan.h"

#include <QJsonArray>
#include <QThread>

namespace mancala {
namespace {

TournamentPlan planForRating(const RuleSet& board) {
    return TournamentPlan::forRating(toQt(board.game), board);
}

/// The games of `plan` that a journal holds: none if it is damaged, or is of another plan.
CrossTable gamesKept(const QString& path, const TournamentPlan& plan) {
    Journal journal(path);
    CrossTable table(plan.entrants.size());
    const Result<TournamentPlan> kept = journal.readPlan();
    const bool sound = kept && *kept == plan &&
                       journal.readGames([&](const MatchGame& game, qint64) { table.add(game); });
    return sound ? table : CrossTable(plan.entrants.size());
}

} // namespace

BoardRatings::BoardRatings(QObject* parent) : QObject(parent) {
    connect(this, &BoardRatings::asked, this, &BoardRatings::open);
}

QString BoardRatings::journalPath() const {
    return m_folder + toQt("/ratings/" + m_board->digest + ".jsonl");
}

void BoardRatings::openBoard(const QString& board, const QString& folder) {
    m_boardId = board;
    m_folder = folder;
    emit asked();
}

void BoardRatings::open() {
    if (m_boardId.isEmpty() || m_folder.isEmpty()) {
        return;
    }
    m_task.cancel();
    m_board = &boardNamed(m_boardId);
    m_plan = planForRating(*m_board);
    m_played = 0;
    m_notice.clear();
    take(ratingsFor(*m_board));
    if (m_standings.empty()) {
        load();
    }
}

void BoardRatings::stop() {
    if (m_stage == Running) {
        load();
    }
}

void BoardRatings::load() {
    m_task.start(
        [this, path = journalPath(), plan = m_plan](const BackgroundTask::Context& context) {
            context.post([this, table = gamesKept(path, plan)] { settle(table, {}); });
        });
}

void BoardRatings::compute() {
    m_stage = Running;
    m_notice.clear();
    m_progress.resumeAt(m_played);
    emit changed();
    m_task.start([this, path = journalPath(), plan = m_plan,
                  cache = Endgames::cacheFor(m_folder)](BackgroundTask::Context& context) {
        CrossTable table(plan.entrants.size());
        const auto recall = [&](const MatchGame& game, qint64) { table.add(game); };
        const auto note = [&](const MatchGame& game, qint64) {
            table.add(game);
            if (context.isDue()) {
                context.post([this, played = table.games()] {
                    m_played = played;
                    emit changed();
                });
            }
        };
        const Result<Tournament> tournament = plan.prepare(cache);
        std::optional<Phrase> trouble =
            tournament ? std::nullopt : std::optional(tournament.error());
        if (!trouble && gamesKept(path, plan).games() == 0) {
            trouble = Journal(path).discard(); // it is only a cache
        }
        Journal journal(path);
        if (!trouble) {
            trouble = journal.resume(plan, recall);
        }
        if (!trouble) {
            trouble = journal.playOn(*tournament, table.games(), QThread::idealThreadCount(),
                                     context.control(), note);
        }
        context.post([this, table, trouble] { settle(table, trouble); });
    });
}

void BoardRatings::settle(const CrossTable& table, const std::optional<Phrase>& trouble) {
    m_played = table.games();
    m_notice = trouble ? translated(*trouble) : QString();
    if (m_played == m_plan.games()) {
        take(jsonOf(m_plan, table));
        return;
    }
    m_stage = m_played == 0 ? Unrated : Paused;
    emit changed();
}

void BoardRatings::take(const QJsonObject& results) {
    m_standings.clear();
    const QJsonArray listed = results["standings"].toArray();
    for (const auto& value : listed) {
        const QJsonValue one = value;
        if (const auto opponent = Opponent::parse(one["name"].toString().toStdString())) {
            const QJsonValue range = one["eloInterval"];
            const QJsonValue unbounded = one["eloUnbounded"];
            m_standings.push_back({*opponent,
                                   {one["elo"].toDouble(),
                                    {range[0].toDouble(), range[1].toDouble()},
                                    unbounded[0].toBool(),
                                    unbounded[1].toBool()},
                                   one["positionsPerMove"].toDouble(),
                                   one["secondsPerMove"].toDouble()});
        }
    }
    m_games = m_standings.empty() ? m_plan.games() : results["games"].toInt();
    m_stage = m_standings.empty() ? Loading : Rated;
    emit standingsChanged();
    emit changed();
}

QString BoardRatings::progressText() const {
    return m_stage == Running ? m_progress.whileRunning(m_played, m_games)
                              : RunProgress::atRest(m_played, m_games, m_stage == Paused);
}

} // namespace mancala
