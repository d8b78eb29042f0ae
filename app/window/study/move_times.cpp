#include "app/window/study/move_times.h"

#include "app/window/text/time_words.h"

namespace mancala {

void MoveTimes::setReview(GameReview* review) {
    m_review = review;
    if (review != nullptr) {
        connect(review, &GameReview::reviewed, this, &MoveTimes::read);
        connect(review, &GameReview::followed, this, &MoveTimes::changed);
        read();
    }
}

void MoveTimes::read() {
    const Record* record =
        m_review->analysis() != nullptr ? m_review->analysis()->record() : nullptr;
    m_times = record != nullptr ? timesOf(*record) : std::vector<MoveTime>();
    TimeControl::Time longest = std::chrono::seconds(1);
    for (const MoveTime& time : m_times) {
        longest = std::max(longest, time.spent.value_or(longest));
    }
    QList<ReviewBar> bars;
    for (const MoveTime& time : m_times) {
        const qreal share =
            std::chrono::duration<qreal>(time.spent.value_or(TimeControl::Time())) / longest;
        bars.append(ReviewBar{.lead = time.mover == Side::South ? share : -share});
    }
    m_bars.assign(bars);
    emit changed();
}

QString MoveTimes::account() const {
    const int ply = m_review != nullptr ? m_review->ply() : 0;
    if (ply < 1 || ply > std::ssize(m_times)) {
        return {};
    }
    const auto& [mover, spent, left] = m_times[ply - 1];
    if (spent && left) {
        return tr("It took %1, leaving %2.").arg(TimeWords::spoken(*spent), TimeWords::face(*left));
    }
    if (spent) {
        return tr("It took %1.").arg(TimeWords::spoken(*spent));
    }
    return left ? tr("The clock shows %1.").arg(TimeWords::face(*left)) : QString();
}

} // namespace mancala
