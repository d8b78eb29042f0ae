#include "app/window/thinking/learning.h"

#include "app/window/text/names.h"
#include "app/window/thinking/endgames.h"
#include "archive/weights/weights_cache.h"

#include <QThread>

namespace mancala {

Learning::Learning(QObject* parent) : QObject(parent) {
    instance() = this;
}

Learning::~Learning() {
    instance() = instance() == this ? nullptr : instance();
}

std::atomic<int>& Learning::pauses() {
    static std::atomic<int> count = 0;
    return count;
}

Learning*& Learning::instance() {
    static Learning* latest = nullptr;
    return latest;
}

void Learning::want(const RuleSet& board) {
    if (Learning* learning = instance();
        learning != nullptr && !learning->m_folder.isEmpty() && learning->m_board != &board) {
        learning->turnTo(board);
    }
}

void Learning::open(const QString& folder) {
    m_task.cancel();
    for (const RuleSet* board : std::exchange(m_settled, {})) {
        board->learned->set(nullptr);
    }
    m_declined.clear();
    m_folder = folder;
    m_board = nullptr;
    m_running = false;
    m_taught.reset();
    emit changed();
}

void Learning::turnTo(const RuleSet& board) {
    m_task.cancel();
    m_board = &board;
    m_running = false;
    m_taught.reset();
    const bool isDue = !m_settled.contains(&board) && SelfTeaching::isWantedFor(board);
    if (isDue && WeightsCache(Endgames::cacheFor(m_folder)).apply(board)) {
        m_settled.insert(&board);
    } else if (isDue && !isStopped()) {
        resume();
    }
    emit changed();
}

void Learning::stop() {
    if (std::exchange(m_running, false)) {
        m_task.cancel();
        m_declined.insert(m_board);
        emit changed();
    }
}

void Learning::resume() {
    if (m_board == nullptr) {
        return;
    }
    m_declined.erase(m_board);
    m_running = true;
    m_progress = 0;
    m_task.start(
        [this, board = m_board, seconds = m_seconds,
         cache = WeightsCache(Endgames::cacheFor(m_folder))](BackgroundTask::Context& context) {
            const SearchControl control = context.control();
            const auto watch = [&](double share) {
                while (pauses() > 0 && !control.isCancelled()) {
                    QThread::msleep(10);
                }
                if (context.isDue()) {
                    context.post([this, share] {
                        m_progress = share;
                        emit changed();
                    });
                }
            };
            if (const auto taught = SelfTeaching{board, seconds, 1, watch}.run(control.cancelled)) {
                context.post([this, taught, trouble = cache.save(*board, *taught)] {
                    finish(*taught, trouble);
                });
            }
        });
    emit changed();
}

void Learning::finish(const Taught& taught, const std::optional<Phrase>& trouble) {
    m_board->learned->set(taught.network);
    m_settled.insert(m_board);
    m_running = false;
    m_taught = taught;
    m_trouble = trouble;
    emit changed();
}

QString Learning::news() const {
    if (m_board == nullptr) {
        return {};
    }
    const QString game = toQt(m_board->name);
    if (m_running) {
        return tr("Master is teaching itself %1: %2%")
            .arg(game, QString::number(qRound(100 * m_progress)));
    }
    if (isStopped()) {
        return tr("Master has not practised %1.").arg(game);
    }
    if (!m_taught) {
        return {};
    }
    if (m_trouble) {
        return translated(*m_trouble);
    }
    return m_taught->network
               ? tr("Master has learned %1, and scored %2% against its untrained self.")
                     .arg(game, QString::number(qRound(100 * m_taught->score)))
               : tr("Practice made Master no better at %1, so it plays as before.").arg(game);
}

} // namespace mancala
