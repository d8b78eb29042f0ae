#include "app/window/scores/recent_games.h"

#include "app/session/board_id.h"
#include "app/session/game_session.h"
#include "app/window/text/names.h"
#include "engine/library/registry.h"

#include <QLocale>

namespace mancala {
namespace {

PlayedBoardRow playedBoardRow(const BoardKey& key) {
    const auto found = findRuleSet(key.game.toStdString(), key.rules.toStdString());
    if (!found) {
        return {.board = key.game + u':' + key.rules,
                .game = key.game,
                .name = key.game,
                .rules = key.rules};
    }
    const RuleSet& board = **found;
    return {.board = idOf(board),
            .game = key.game,
            .name = toQt(board.name),
            .rules = translated(board.title),
            .available = true};
}

/// The store has one side's seeds, so the game is played again for both. The higher come first.
QString scoreOfTwoPeople(const FinishedGame& result) {
    if (!result.score || result.scoreKind != ScoreKind::MostSeeds) {
        return Names::count({});
    }
    const Result<GameSession> session = GameSession::resume(result.game);
    if (!session) {
        return Names::count({});
    }
    const Seeds other = session->game().score(!result.game.player);
    return QString("%1–%2").arg(std::max(*result.score, other)).arg(std::min(*result.score, other));
}

} // namespace

RecentGames::RecentGames(QObject* parent) : QObject(parent) {
    connect(this, &RecentGames::playersChanged, this, &RecentGames::refresh);
}

void RecentGames::nameThePeople(FinishedGameRow& row, const FinishedGame& result) const {
    const Meeting* meeting = m_players == nullptr ? nullptr : m_players->meetingOf(result.game.id);
    if (meeting == nullptr) {
        return;
    }
    const auto nameOn = [&](Side side) {
        const QString name = m_players->nameOf(meeting->players[side]);
        return name.isEmpty() ? tr("Guest") : name;
    };
    row.opponent = Names::list({nameOn(Side::South), nameOn(Side::North)});
    if (meeting->winner) {
        row.verdict = tr("%1 won").arg(nameOn(*meeting->winner));
    }
}

void RecentGames::setStoreModel(StoreModel* storeModel) {
    m_storeModel = storeModel;
    if (m_storeModel != nullptr) {
        connect(m_storeModel, &StoreModel::changed, this, &RecentGames::refresh);
        refresh();
    }
}

void RecentGames::refresh() {
    if (m_storeModel == nullptr) {
        return;
    }
    QList<FinishedGameRow> rows;
    for (const FinishedGame& result : m_storeModel->standings().recentGames) {
        nameThePeople(rows.emplace_back(rowFor(result)), result);
    }
    m_games.assign(rows);

    QList<PlayedBoardRow> boards;
    std::ranges::transform(m_storeModel->standings().boards, std::back_inserter(boards),
                           playedBoardRow, &BoardStanding::board);
    std::ranges::sort(boards, {}, [](const PlayedBoardRow& row) {
        return std::tuple(!row.available, row.game, row.board);
    });
    m_boards.assign(boards);
    emit changed();
}

FinishedGameRow RecentGames::rowFor(const FinishedGame& result) {
    const SavedGame& game = result.game;
    const auto board = findRuleSet(game.board.game.toStdString(), game.board.rules.toStdString());
    const bool twoPeople = game.mode == PlayMode::TwoPeople;
    QString opponent = board ? Names::opponentOn(**board, game.opponent) : game.opponent;
    QStringList notes;
    if (twoPeople) {
        opponent = tr("Two people");
    } else if (game.mode == PlayMode::Streak) {
        notes.append(tr("streak"));
    }
    if (game.assisted && !twoPeople) {
        notes.append(tr("assisted"));
    }
    if (result.finish != Finish::PlayedOut) {
        const QStringList finishes{
            {},           tr("resigned"), tr("abandoned"), tr("by forfeit"), tr("on time"),
            tr("agreed"), tr("agreed")};
        notes.append(finishes[static_cast<int>(result.finish)]);
    }
    if (!board) {
        notes.append(tr("board unavailable"));
    }
    const Scoring scoring =
        result.scoreKind == ScoreKind::MostSeeds ? Scoring::MostSeeds : Scoring::ShortestWin;
    return {.date = QLocale().toString(result.finishedAt.toLocalTime().date(), "d MMM yyyy"),
            .board = board ? Names::board(**board) : game.board.game,
            .opponent = opponent,
            .verdict = verdictOf(result),
            .won = result.verdict == Verdict::Win && !twoPeople,
            .score = twoPeople ? scoreOfTwoPeople(result) : Names::score(scoring, result.score),
            .notes = notes.join(u", "),
            .available = static_cast<bool>(board)};
}

QString RecentGames::verdictOf(const FinishedGame& result) {
    const bool won = result.verdict == Verdict::Win;
    if (result.verdict == Verdict::Draw) {
        return tr("Drawn");
    }
    if (result.game.mode == PlayMode::TwoPeople) {
        return won == (result.game.player == Side::South) ? tr("South won") : tr("North won");
    }
    return won ? tr("Won") : tr("Lost");
}

} // namespace mancala
