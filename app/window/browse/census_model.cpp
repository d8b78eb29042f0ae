#include "app/window/browse/census_model.h"

#include "app/session/board_id.h"
#include "archive/qt_text.h"
#include "engine/core/stable_sort.h"
#include "engine/library/registry.h"

#include <QClipboard>
#include <QGuiApplication>

namespace mancala {

QString CensusModel::verdictOf(const CensusEntry& entry, const Game& start) {
    using enum CensusEntry::Verdict;
    if (entry.result == Unproved) {
        return tr("Not proved");
    }
    if (start.geometry().solitaire) {
        return entry.result == SouthWins ? tr("It can be won") : tr("It cannot be won");
    }
    if (entry.result == Draw) {
        return tr("A draw");
    }
    return (entry.result == SouthWins) == (start.mover() == Side::South)
               ? tr("The first player wins")
               : tr("The second player wins");
}

CensusRow CensusModel::rowOf(const RuleSet& rules, const CensusEntry& entry) {
    const std::unique_ptr<Game> start = rules.newGame();
    const bool isMatch = start->view().round > 0;
    QStringList account{
        entry.isProved() ? tr("That is proved for perfect play: every reply has been answered.")
                         : tr("A search for a proof was given %n second(s), and did not find one.",
                              nullptr, entry.secondsAllowed)};
    if (entry.isProved() && isMatch) {
        account.append(tr("It holds for the first round, and not for the whole match."));
    }
    if (entry.isProved() &&
        std::ranges::count(start->geometry().hollows, HollowKind::Hand, &Hollow::kind) > 0) {
        account.append(tr("Where both sides sow at once, the proof assumes that they choose their "
                          "pits in turn."));
    }
    return {.game = toQt(rules.game),
            .board = idOf(rules),
            .name = toQt(rules.name),
            .rules = ruleSetsOf(rules.game)->size() > 1 ? translated(rules.title) : QString(),
            .proved = entry.isProved(),
            .verdict = verdictOf(entry, *start),
            .account = account.join(u' '),
            .line = toQtList(entry.line),
            .command =
                QString("mancala-engine solve %1 --rules %2%3")
                    .arg(toQt(rules.game), toQt(rules.rules), isMatch ? " --first-round" : "")};
}

void CensusModel::showBoard(const QString& id) {
    const std::optional<CensusEntry> entry = id.isEmpty() ? std::nullopt : censusOf(boardNamed(id));
    m_rows.assign(entry ? QList{rowOf(boardNamed(id), *entry)} : QList<CensusRow>());
}

void CensusModel::showAll(bool withUnproved) {
    QList<CensusRow> rows;
    int tried = 0;
    int proved = 0;
    for (const RuleSet& rules : ruleSets()) {
        const std::optional<CensusEntry> entry = censusOf(rules);
        tried += entry ? 1 : 0;
        proved += entry && entry->isProved() ? 1 : 0;
        if (entry && (withUnproved || entry->isProved())) {
            rows.append(rowOf(rules, *entry));
        }
    }
    stableSort(rows, {}, &CensusRow::game);
    m_rows.assign(rows);
    m_summary = tr("Proved for %1 of %n set(s) of rules.", nullptr, tried).arg(proved);
    emit changed();
}

void CensusModel::copy(const QString& command) const {
    QGuiApplication::clipboard()->setText(command);
}

} // namespace mancala
