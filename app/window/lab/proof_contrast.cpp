#include "app/window/lab/proof_contrast.h"

#include "app/window/text/names.h"
#include "app/window/text/search_words.h"

namespace mancala {
namespace {

/// For the side that makes the move.
std::optional<GameValue> valueOfMove(const std::string& move, const RuleSet& rules,
                                     const Game& game, const SearchControl& control) {
    const std::unique_ptr<Game> after = game.clone();
    static_cast<void>(after->play(move));
    const std::optional<Solution> next = solutionOf(rules, *after, {}, control);
    if (!next) {
        return std::nullopt;
    }
    const int sign = after->mover() == game.mover() ? 1 : -1;
    return static_cast<GameValue>(sign * static_cast<int>(next->value));
}

} // namespace

void ProofContrast::setComparison(Comparison* comparison) {
    m_comparison = comparison;
    if (m_comparison != nullptr) {
        connect(m_comparison, &Comparison::positionChanged, this, &ProofContrast::clear);
    }
    emit comparisonChanged();
}

void ProofContrast::clear() {
    m_task.cancel();
    m_running = m_mistaken = false;
    m_estimate = m_proof = m_verdict = QString();
    emit changed();
}

void ProofContrast::start() {
    clear();
    if (m_comparison->isOver()) {
        return;
    }
    m_running = true;
    m_task.start([this, rules = &m_comparison->board(),
                  game = std::shared_ptr(m_comparison->game()->clone())](
                     const BackgroundTask::Context& context) {
        SearchControl control = context.control();
        const std::optional<Report> report =
            game->think({.method = Method::Master, .thousands = 50}, Comparison::seed, control);
        if (!report) {
            return;
        }
        context.post([this, report] { showEstimate(*report); });
        control.deadline = SearchControl::Clock::now() + std::chrono::seconds(seconds());
        const std::optional<Solution> best = solutionOf(*rules, *game, {}, control);
        std::optional<GameValue> kept = best ? std::optional(best->value) : std::nullopt;
        if (best && best->value != GameValue::Loss && best->move != report->move) {
            kept = valueOfMove(report->move, *rules, *game, control);
        }
        context.post([this, best, kept] { showProof(best, kept); });
    });
    emit changed();
}

void ProofContrast::showEstimate(const Report& report) {
    m_estimate =
        tr("Plays %1, after looking at %3. Its score for that move: %2.")
            .arg(toQt(report.move),
                 SearchWords::score(report.chosen().score, Bound::Exact, ScoreUnit::Hundredths),
                 SearchWords::positions(report.positions));
    emit changed();
}

void ProofContrast::showProof(const std::optional<Solution>& best,
                              std::optional<GameValue> ofSearchsMove) {
    const QString mover = Names::side(m_comparison->game()->mover());
    m_running = false;
    if (!best) {
        m_proof = tr("Nothing is proved in the time. Try a position nearer the end of a game.");
    } else if (best->value == GameValue::Loss) {
        m_proof = tr("%1 loses against perfect play, with any move.").arg(mover);
    } else {
        m_proof =
            (best->value == GameValue::Win ? tr("%1 wins with perfect play, beginning with %2.")
                                           : tr("%1 draws with perfect play, beginning with %2."))
                .arg(mover, toQt(best->move));
        m_mistaken = ofSearchsMove && ofSearchsMove != best->value;
        if (ofSearchsMove) {
            m_verdict = m_mistaken ? tr("The search's move throws that away.")
                                   : tr("The search's move keeps that result.");
        }
    }
    emit changed();
}

} // namespace mancala
