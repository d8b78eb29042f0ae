#include "app/window/browse/self_play_model.h"

#include "app/session/board_id.h"
#include "archive/qt_text.h"
#include "engine/library/library.h"

namespace mancala {

QList<FindingRow> FindingRow::allOf(const SelfPlayAccount& account) {
    QList<FindingRow> rows;
    for (const Finding& finding : account.findings) {
        rows.append({.topic = translated(finding.topic),
                     .figure = translated(finding.figure),
                     .verdict = translated(finding.verdict),
                     .evidence = translated(finding.evidence),
                     .isShare = finding.share.has_value(),
                     .share = finding.share.value_or(0),
                     .low = finding.interval.low,
                     .high = finding.interval.high});
    }
    return rows;
}

QString FindingRow::warningsOf(const SelfPlayAccount& account) {
    QStringList warnings;
    for (const Phrase& warning : account.warnings) {
        warnings.append(translated(warning));
    }
    return warnings.join(u' ');
}

void SelfPlayModel::setBoard(const QString& id) {
    if (id != m_board) {
        m_board = id;
        reword();
    }
}

void SelfPlayModel::reword() {
    const RuleSet* rules = m_board.isEmpty() ? nullptr : &boardNamed(m_board);
    const Result<const LoadedGame*> game = rules == nullptr ? Phrase() : library::find(rules->game);
    const auto figures = game ? selfPlayOf((*game)->folder, rules->digest) : std::nullopt;
    const SelfPlayAccount account = figures ? accountOf(*figures) : SelfPlayAccount();

    m_title = figures && (*game)->ruleSets.size() > 1 ? translated(rules->title) : QString();
    m_warnings = FindingRow::warningsOf(account);
    m_method = figures ? translated(account.method) : QString();
    m_findings.assign(FindingRow::allOf(account));
    emit changed();
}

} // namespace mancala
