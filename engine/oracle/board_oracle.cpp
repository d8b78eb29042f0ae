#include "engine/oracle/board_oracle.h"

#include "engine/core/random.h"
#include "engine/network/network.h"
#include "engine/sowing/description.h"

#include <thread>

namespace mancala {
namespace {

constexpr Seeds mostSeedsForPerfect = 48;

bool isSmallEnough(const std::optional<KalahRules>& kalah) {
    return kalah && 2 * kalah->pits * kalah->seedsPerPit <= mostSeedsForPerfect;
}

} // namespace

BoardOracle::BoardOracle(const RuleSet& rules)
    : m_start(rules.start),
      m_spread(rules.network() == nullptr ? 0 : rules.network()->shape.spread),
      m_book(bookOf(rules)),
      m_kalah(kalahRulesOf(rules)) {
    // The census is of first rounds, and a round that is won does not win a match.
    if (!m_kalah && !(rules.description && rules.description->isMatch())) {
        m_census = censusOf(rules);
    }
}

bool BoardOracle::playsPerfectly(const RuleSet& rules) {
    return isSmallEnough(kalahRulesOf(rules));
}

const TrueMargins& BoardOracle::margins() const {
    std::call_once(m_made, [this] {
        constexpr unsigned mostThreads = 8;
        const int threads =
            static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, mostThreads));
        m_margins.emplace(
            *m_kalah, m_book,
            TrueMargins::Effort{
                .threads = threads,
                .endings = KalahSolver::endingsFor(
                    *m_kalah, 2 * m_kalah->pits * std::min(m_kalah->seedsPerPit, 4), threads, {})});
    });
    return *m_margins;
}

std::optional<Report> BoardOracle::bookMove(const Game& game, std::uint64_t seed) const {
    const OpeningBook::Moves* moves =
        m_book && !m_book->isProved() ? m_book->movesIn(game) : nullptr;
    if (moves == nullptr) {
        return std::nullopt;
    }
    const int hair = m_spread / 25; // about a point of winning chances
    const auto close = std::ranges::count_if(*moves, [&](const OpeningBook::Move& move) {
        return move.score >= moves->front().score - hair;
    });
    Report report{
        .move = (*moves)[Random(seed).below(close)].name, .spread = m_spread, .fromBook = true};
    for (const LegalMove& legal : game.legalMoves()) {
        const auto found = std::ranges::find(*moves, legal.name, &OpeningBook::Move::name);
        report.candidates.push_back(
            found == moves->end()
                ? Candidate{.move = legal.name, .bound = Bound::Upper, .scored = false}
                : Candidate{.move = legal.name,
                            .score = found->score,
                            .line = m_book->lineAfter(game, legal.name)});
    }
    return report;
}

std::optional<Solution> BoardOracle::recall(const Game& game) const {
    using enum CensusEntry::Verdict;
    if (!m_census || !m_census->isProved()) {
        return TrueMargins::lookUp(m_book.get(), game);
    }
    const std::vector<std::string>& played = game.moves();
    const std::vector<std::string>& line = m_census->line;
    if (played.size() >= line.size() || game.start() != m_start ||
        !std::equal(played.begin(), played.end(), line.begin())) {
        return std::nullopt;
    }
    const bool wins = (m_census->result == SouthWins) == (game.mover() == Side::South);
    return Solution{m_census->result == Draw ? GameValue::Draw : valueOfMargin(wins ? 1 : -1),
                    line[played.size()]};
}

std::optional<Solution> BoardOracle::solution(const Game& game, std::chrono::milliseconds time,
                                              const SearchControl& control) const {
    // The solver is left alone where it would not even be ready in the time.
    constexpr std::chrono::milliseconds shortest(400);
    std::optional<Solution> known = recall(game);
    if (known || !m_kalah || time < shortest || seedsInPlay(game) > mostSeedsForPerfect) {
        return known;
    }
    SearchControl timed = control;
    timed.deadline = SearchControl::Clock::now() + time;
    return margins().solve(game, timed);
}

std::optional<Report> BoardOracle::perfectMove(const Game& game, bool valuesAll,
                                               const SearchControl& control) const {
    if (!isSmallEnough(m_kalah)) {
        return std::nullopt;
    }
    Report report;
    std::uint64_t earlier = 0;
    SearchControl counting = control;
    counting.onProgress = [&](const Progress& progress) {
        report.positions = earlier + progress.positions;
        control.mayGoOn({report.positions});
    };
    std::optional<Solution> best = recall(game);
    report.fromBook = best.has_value();
    best = best ? best : margins().solve(game, counting);
    if (!best) {
        return std::nullopt;
    }
    report.move = best->move;
    for (const LegalMove& legal : game.legalMoves()) {
        std::optional<Seeds> margin = legal.name == best->move
                                          ? best->margin
                                          : TrueMargins::lookUp(m_book.get(), game, legal.name);
        if (!margin && valuesAll) {
            earlier = report.positions;
            margin = margins().marginAfter(game, legal.name, counting);
        }
        report.candidates.push_back(
            {.move = legal.name,
             .score = margin.value_or(*best->margin),
             .bound = margin ? Bound::Exact : Bound::Upper,
             .proved = margin ? std::optional(valueOfMargin(*margin)) : std::nullopt,
             .margin = margin});
    }
    return report;
}

} // namespace mancala
