#include "app/window/study/move_tree.h"

#include "app/window/text/coach.h"
#include "app/window/text/names.h"
#include "engine/record/outline.h"

namespace mancala {

namespace {

ListedMove cellFor(const OutlineItem& item, const ReviewedMove* judged, const RuleSet& rules) {
    QString label =
        toQt(item.depth > 0 && !item.number.empty() ? item.number + ' ' + item.text : item.text);
    if (judged != nullptr && !label.endsWith(u'?') && !label.endsWith(u'!')) {
        label += Coach::markOf(judged->grade);
    }
    return {.label = label,
            .place = item.place,
            .cost = judged != nullptr
                        ? Coach(rules, judged->appraisal).briefCost(judged->appraisal, judged->move)
                        : QString(),
            .faulty = judged != nullptr && judged->grade >= Grade::Inaccuracy};
}

} // namespace

MoveTree::MoveTree(QObject* parent) : QObject(parent) {
    connect(this, &MoveTree::asked, this, &MoveTree::refresh);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(400));
    connect(&m_pause, &QTimer::timeout, this, &MoveTree::refresh);
}

/// A very long list waits for a pause in the typing. Its places stay valid through any edit.
void MoveTree::followEdits() {
    constexpr int mostRowsAtOnce = 1000;
    if (m_rows.count() > mostRowsAtOnce) {
        m_pause.start();
    } else {
        refresh();
    }
}

void MoveTree::refresh() {
    constexpr qsizetype mostInARow = 24;
    constexpr qsizetype longestLabel = 40;
    constexpr qsizetype longestComment = 4000;
    if (m_analysis == nullptr || m_review == nullptr) {
        return;
    }
    connect(m_review, &GameReview::reviewed, this, &MoveTree::followEdits, Qt::UniqueConnection);
    connect(m_analysis, &AnalysisBoard::turned, this, &MoveTree::refresh, Qt::UniqueConnection);
    m_pause.stop();
    m_rowOf.clear();
    const Record* record = m_analysis->record();
    if (record == nullptr) {
        m_rows.assign({});
        return;
    }
    QList<MoveTreeRow> rows;
    const auto addRow = [&](const OutlineItem& item, const QString& comment) {
        rows.append({.depth = item.depth,
                     .number = item.depth == 0 ? toQt(item.number) : QString(),
                     .comment = comment});
    };
    bool flows = false;
    for (const OutlineItem& item : outlineOf(*record, CommentCommands::Hidden)) {
        if (item.kind == OutlineItem::Kind::Move) {
            if (!flows || (item.depth == 0 && !item.number.empty()) ||
                rows.last().moves.size() == mostInARow) {
                addRow(item, {});
            }
            rows.last().moves.append(cellFor(
                item, item.depth == 0 ? m_review->at(item.place) : nullptr, record->rules()));
            m_rowOf[item.place] = static_cast<int>(rows.size()) - 1;
        } else if (item.kind == OutlineItem::Kind::Mark && flows && !item.text.starts_with('$')) {
            QString& label = rows.last().moves.last().label;
            label = (label + u' ' + toQt(item.text)).left(longestLabel);
        } else if (item.kind == OutlineItem::Kind::Comment) {
            addRow(item, toQt(item.text).left(longestComment));
        }
        flows =
            item.kind == OutlineItem::Kind::Move || (flows && item.kind == OutlineItem::Kind::Mark);
    }
    m_rows.assign(rows);
}

} // namespace mancala
