#include "engine/record/explorer.h"

#include "engine/core/hash.h"
#include "engine/record/result_tag.h"

#include <algorithm>

namespace mancala {
namespace {

GameResult resultWonBy(std::optional<Side> winner) {
    if (!winner) {
        return GameResult::Drawn;
    }
    return winner == Side::South ? GameResult::SouthWon : GameResult::NorthWon;
}

/// Empty after the last.
std::string_view moveAt(std::string_view moves, std::ptrdiff_t ply) {
    for (; ply > 0 && !moves.empty(); --ply) {
        moves.remove_prefix(std::min(moves.find(' '), moves.size() - 1) + 1);
    }
    return moves.substr(0, moves.find(' '));
}

} // namespace

PositionKey positionKeyOf(const RuleSet& rules, const Game& game) {
    return hashOfText(game.position(), hashOfText(rules.digest));
}

MainLine::MainLine(const Record& record) {
    const std::unique_ptr<Game> game = record.gameAt(Record::root);
    const std::vector<std::string> line = record.mainLine();
    positions.reserve(line.size() + 1);
    positions.push_back(positionKeyOf(record.rules(), *game));
    for (const std::string& move : line) {
        static_cast<void>(game->play(move));
        moves.append(move) += ' ';
        positions.push_back(positionKeyOf(record.rules(), *game));
    }
    if (const auto winner = ogn::winnerIn(record.tag("Result"))) {
        result = resultWonBy(*winner);
    } else if (const std::optional<Outcome> outcome = game->outcome()) {
        result = resultWonBy(outcome->winner);
    }
}

std::optional<int> MainLine::plyOf(PositionKey position) const {
    const auto found = std::ranges::find(positions, position);
    return found == positions.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - positions.begin()));
}

bool Explorer::add(const MainLine& game) {
    std::vector<std::string_view> tried;
    const auto end = game.positions.end();
    const auto first = std::ranges::find(game.positions, m_position);
    for (auto at = first; at != end; at = std::find(at + 1, end, m_position)) {
        const std::string_view move = moveAt(game.moves, at - game.positions.begin());
        if (!move.empty() && std::ranges::find(tried, move) == tried.end()) {
            tried.push_back(move);
            count(move, game.result);
        }
    }
    return first != end;
}

void Explorer::count(std::string_view move, GameResult result) {
    auto counted = std::ranges::find(m_continuations, move, &Continuation::move);
    if (counted == m_continuations.end()) {
        counted = m_continuations.insert(counted, {std::string(move)});
    }
    ++counted->games;
    counted->south += result == GameResult::SouthWon ? 1 : 0;
    counted->draws += result == GameResult::Drawn ? 1 : 0;
    counted->north += result == GameResult::NorthWon ? 1 : 0;
}

std::vector<Continuation> Explorer::continuations() const {
    std::vector<Continuation> sorted = m_continuations;
    std::ranges::sort(sorted, {}, [](const Continuation& one) {
        return std::pair(-one.games, std::string_view(one.move));
    });
    return sorted;
}

} // namespace mancala
