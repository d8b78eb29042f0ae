#include "app/window/study/series.h"

#include <algorithm>

namespace mancala {

Series::Series(QObject* parent) : Exercise(parent) {
    connect(this, &Series::asked, this, &Series::resume);
}

void Series::resume() {
    if (!isReady() || m_storeModel == nullptr) {
        return;
    }
    m_items = load(m_board.section(u':', 0, 0));
    const auto undone = std::ranges::find_if(
        m_items, [&](const Item& item) { return !m_storeModel->progress().isDone(item.key); });
    open(undone == m_items.end() ? 0 : static_cast<int>(undone - m_items.begin()));
}

void Series::open(int index) {
    m_current = std::max(0, std::min(index, count() - 1));
    list();
    present();
}

void Series::markDone() {
    m_storeModel->progress().markDone(m_items[m_current].key);
    list();
}

void Series::list() {
    QList<SeriesGroup> rows;
    m_doneCount = 0;
    for (int index = 0; const Item& item : std::as_const(m_items)) {
        if (rows.isEmpty() || rows.last().title != item.group) {
            rows.append({item.group});
        }
        const bool done = m_storeModel->progress().isDone(item.key);
        m_doneCount += done ? 1 : 0;
        rows.last().steps.append({index++, item.title, done});
    }
    m_outline.assign(rows);
}

} // namespace mancala
