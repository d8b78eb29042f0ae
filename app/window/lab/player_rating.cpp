#include "app/window/lab/player_rating.h"

#include "app/arena/scale_cache.h"
#include "app/session/board_id.h"
#include "app/session/game_session.h"
#include "app/window/text/names.h"

#include <ranges>

namespace mancala {

PlayerRating::PlayerRating(QObject* parent) : QObject(parent) {
    connect(this, &PlayerRating::asked, this, &PlayerRating::open);
    connect(&m_machines, &BoardRatings::changed, this, &PlayerRating::measure);
}

void PlayerRating::follow(StoreModel& storeModel, const RuleSet& board) {
    if (m_storeModel != &storeModel || m_boardId != idOf(board)) {
        m_storeModel = &storeModel;
        m_boardId = idOf(board);
        emit asked();
    }
}

void PlayerRating::open() {
    if (m_storeModel == nullptr || m_boardId.isEmpty()) {
        return;
    }
    connect(m_storeModel, &StoreModel::changed, this, &PlayerRating::count, Qt::UniqueConnection);
    m_measurer.cancel();
    m_measuring = false;
    m_career.reset();
    m_gamesAsked.reset();
    ++m_asked;
    m_machines.openBoard(m_boardId, m_storeModel->folder());
    emit changed();
}

void PlayerRating::measure() {
    if (m_machines.stage() == BoardRatings::Loading || std::exchange(m_measuring, true)) {
        return;
    }
    std::vector<StrengthScale::Rung> rated;
    for (const BoardRatings::Standing& one : m_machines.standings()) {
        rated.push_back({one.opponent, one.rating.elo});
    }
    m_measurer.start([this, rated, rules = m_machines.board(),
                      folder = m_storeModel->folder()](const BackgroundTask::Context& context) {
        if (const auto scale = cachedScale(folder, *rules, rated, context.control())) {
            context.post([this, scale] {
                m_career.emplace(*scale);
                count();
            });
        }
    });
}

void PlayerRating::count() {
    const int finished = m_storeModel->standings().gamesFinished;
    if (!m_storeModel->isCurrent()) {
        m_gamesAsked.reset();
    }
    if (!m_career || !m_storeModel->isCurrent() ||
        std::exchange(m_gamesAsked, finished) == finished) {
        return;
    }
    m_counted = false;
    const auto take = [this, asked = ++m_asked](const FoundGames& found) {
        if (asked != m_asked) {
            return;
        }
        RatedCareer career(m_career->scale());
        for (const auto& result : std::views::reverse(found.games)) {
            const auto opponent = Opponent::parse(result.game.opponent.toStdString());
            const bool helped = result.game.assisted && result.verdict != Verdict::Loss;
            if (opponent && !helped && !beganFromAPosition(result.game, *m_machines.board())) {
                constexpr std::array scores{1.0, 0.5, 0.0};
                career.add(*opponent, scores[static_cast<std::size_t>(result.verdict)]);
            }
        }
        m_career = std::move(career);
        m_counted = true;
        plot();
        emit changed();
    };
    m_storeModel->store().findGames({.board = keyOf(*m_machines.board())}, this, take);
}

bool PlayerRating::isReady() const {
    return m_career && m_counted && m_storeModel->isCurrent() &&
           m_gamesAsked == m_storeModel->standings().gamesFinished;
}

void PlayerRating::plot() {
    constexpr std::size_t mostPlotted = 40;
    const std::vector<Glicko>& history = m_career->history();
    const auto latest = std::span(history).last(std::min(mostPlotted, history.size()));
    double bottom = m_career->rating().rating;
    double top = bottom + 1;
    for (const Glicko& one : latest) {
        bottom = std::min(bottom, one.rating - z95 * one.deviation);
        top = std::max(top, one.rating + z95 * one.deviation);
    }
    const auto heightOf = [&](double elo) { return (elo - bottom) / (top - bottom); };
    QList<RatingPoint> points;
    for (const Glicko& one : latest) {
        points.append({heightOf(one.rating), heightOf(one.rating - z95 * one.deviation),
                       heightOf(one.rating + z95 * one.deviation)});
    }
    constexpr double lineOfText = 0.13;
    QList<RatingGuide> guides;
    for (const Level level : allLevels) {
        const auto elo = m_career->scale().ratingOf(m_machines.board()->levels[level]);
        if (elo && *elo > bottom && *elo < top &&
            (guides.isEmpty() || heightOf(*elo) - guides.last().level > lineOfText)) {
            guides.append({heightOf(*elo), Names::level(level) + u' ' + Names::elo(*elo)});
        }
    }
    m_points.assign(points);
    m_guides.assign(guides);
}

QString PlayerRating::rating() const {
    return m_career && !m_career->history().empty() ? Names::elo(m_career->rating().rating)
                                                    : QString();
}

QString PlayerRating::account() const {
    if (rating().isEmpty()) {
        return {};
    }
    const Glicko& now = m_career->rating();
    return tr("After %n rated game(s), your true strength is very likely between %1 and %2.",
              nullptr, static_cast<int>(m_career->history().size()))
               .arg(Names::elo(now.rating - z95 * now.deviation),
                    Names::elo(now.rating + z95 * now.deviation)) +
           u' ' +
           (m_machines.standings().empty()
                ? tr("On this board, 0 is an opponent that moves by chance.")
                : tr("On this board, 0 is the average of the machines."));
}

} // namespace mancala
