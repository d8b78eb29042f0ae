#include "engine/oracle/move_proofs.h"

namespace mancala {
namespace {

/// A result whose very end the search has seen keeps its distance.
void giveProvedScore(Candidate& candidate, int scoreOfAWin) {
    if (candidate.proved == GameValue::Win) {
        candidate.score = std::max(candidate.score, scoreOfAWin);
    } else if (candidate.proved == GameValue::Loss) {
        candidate.score = std::min(candidate.score, -provedWinScore);
    } else if (candidate.proved) {
        candidate.score = 0;
    }
}

} // namespace

MoveProofs::MoveProofs(const RuleSet& rules, int thousands)
    : m_oracle(rules), m_positions(std::uint64_t{1000} * thousands) {
    if (m_oracle.kalah()) {
        m_margins.emplace(*m_oracle.kalah(), m_oracle.book(), TrueMargins::Effort{16});
    }
}

void MoveProofs::prove(Candidate& candidate, const Game& game, const SearchControl& control) const {
    if (m_margins) {
        candidate.margin = m_margins->marginAfter(
            game, candidate.move, {.cancelled = control.cancelled, .mostPositions = m_positions});
        if (candidate.margin) {
            candidate.proved = valueOfMargin(*candidate.margin);
        }
        return;
    }
    const std::optional<Solution> known = m_oracle.recall(game);
    if (known && (known->move == candidate.move || known->value == GameValue::Loss)) {
        candidate.proved = known->value;
        return;
    }
    // The general proof plays by the plain rules, so each of its positions costs far more.
    constexpr std::uint64_t dearer = 100;
    const std::unique_ptr<Game> after = game.clone();
    const std::optional<Proof> proof =
        after->play(candidate.move)->outcome
            ? std::nullopt
            : after->prove({1},
                           {.cancelled = control.cancelled, .mostPositions = m_positions / dearer});
    if (const std::optional<Outcome> end = after->outcome()) {
        const int sign = end->winner == game.mover() ? 1 : -1;
        candidate.proved = valueOfMargin(end->winner ? sign : 0);
    } else if (proof) {
        const int sign = after->mover() == game.mover() ? 1 : -1;
        candidate.proved = valueOfMargin(sign * static_cast<int>(proof->value));
    }
}

void MoveProofs::addTo(Report& report, const Game& game, const SearchControl& control) const {
    const auto merit = [](const Candidate& one) {
        return std::tuple(std::clamp(one.score, -provedWinScore, provedWinScore),
                          one.proved == GameValue::Win, one.margin.value_or(0), one.score);
    };
    bool allAreProved = true;
    for (Candidate& candidate : report.candidates) {
        if (candidate.bound == Bound::Exact) {
            prove(candidate, game, control);
            allAreProved = allAreProved && candidate.proved;
        }
    }
    // A move that is not proved may win too, and must not look worse for that alone.
    const int scoreOfAWin =
        allAreProved ? provedWinScore : std::clamp(report.chosen().score, 1, provedWinScore);
    for (Candidate& candidate : report.candidates) {
        giveProvedScore(candidate, scoreOfAWin);
    }
    for (const Candidate& candidate : report.candidates) {
        if (candidate.bound == Bound::Exact && merit(candidate) > merit(report.chosen())) {
            report.move = candidate.move;
        }
    }
}

} // namespace mancala
