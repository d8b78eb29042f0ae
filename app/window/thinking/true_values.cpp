#include "app/window/thinking/true_values.h"

#include "app/session/board_id.h"
#include "app/window/text/search_words.h"
#include "app/window/thinking/shared_oracle.h"
#include "archive/qt_text.h"

namespace mancala {

TrueValues::TrueValues(QObject* parent) : QObject(parent) {
    connect(this, &TrueValues::asked, this, &TrueValues::prove);
}

void TrueValues::prove() {
    m_task.cancel();
    m_candidates.clear();
    if (m_position.isEmpty() || m_board.isEmpty()) {
        show();
        return;
    }
    const RuleSet& rules = boardNamed(m_board);
    Result<std::unique_ptr<Game>> opened = rules.open(m_position.toStdString());
    if (opened && BoardOracle::playsPerfectly(rules)) {
        for (const LegalMove& move : (*opened)->legalMoves()) {
            m_candidates.push_back({move.name});
        }
        m_task.start(
            [this, oracle = sharedOracleOf(rules),
             game = std::shared_ptr(std::move(*opened))](const BackgroundTask::Context& context) {
                const std::vector<LegalMove> moves = game->legalMoves();
                for (std::size_t place = 0; place < moves.size(); ++place) {
                    const std::optional<Seeds> margin =
                        oracle->margins().marginAfter(*game, moves[place].name, context.control());
                    if (!margin) {
                        return;
                    }
                    context.post([this, place, margin] {
                        m_candidates[place].margin = margin;
                        m_candidates[place].proved = valueOfMargin(*margin);
                        show();
                    });
                }
            });
    }
    show();
}

void TrueValues::show() {
    m_busy = !std::ranges::all_of(m_candidates,
                                  [](const Candidate& one) { return one.margin.has_value(); });
    QList<TrueValueRow> rows;
    for (const Candidate& candidate : m_candidates) {
        TrueValueRow& row = rows.emplace_back(TrueValueRow{.move = toQt(candidate.move)});
        if (candidate.margin) {
            row.value = SearchWords::score(*candidate.margin);
            row.meaning = SearchWords::proof(candidate);
            row.result = static_cast<int>(*candidate.proved);
            row.best = !m_busy && candidate.margin ==
                                      std::ranges::max(m_candidates, {}, &Candidate::margin).margin;
        }
    }
    m_moves.assign(rows);
    emit changed();
}

} // namespace mancala
