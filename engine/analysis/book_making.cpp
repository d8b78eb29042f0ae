#include "engine/analysis/book_making.h"

#include "engine/network/network.h"

#include <set>

namespace mancala {
namespace {

/// Nothing if the position is not in the book.
std::optional<int> backUp(OpeningBook& book, const Game& game, std::set<std::string>& seen) {
    if (book.movesIn(game) == nullptr) {
        return std::nullopt;
    }
    OpeningBook::Moves& moves = book.positions[game.position()];
    if (seen.insert(game.position()).second) {
        for (OpeningBook::Move& move : moves) {
            const std::unique_ptr<Game> after = gameAfter(game, move.name);
            if (const std::optional<int> score = backUp(book, *after, seen)) {
                move.score = after->mover() == game.mover() ? *score : -*score;
            }
        }
        sortBestFirst(moves);
    }
    return moves.front().score;
}

/// Null if the book has every position that its moves lead to.
std::unique_ptr<Game> nearestGap(const OpeningBook& book, const RuleSet& rules) {
    // A move costs as much as giving up about two points of winning chances.
    const int step =
        rules.network() == nullptr ? hundredths / 2 : rules.network()->shape.spread / 12;
    std::multimap<int, std::unique_ptr<Game>> byCost;
    byCost.emplace(0, rules.newGame());
    std::set<std::string> seen;
    while (!byCost.empty()) {
        const auto nearest = byCost.extract(byCost.begin());
        const Game& game = *nearest.mapped();
        if (game.outcome() || !seen.insert(game.position()).second) {
            continue;
        }
        const OpeningBook::Moves* moves = book.movesIn(game);
        if (moves == nullptr) {
            return std::move(nearest.mapped());
        }
        for (const auto& [name, score] : *moves) {
            byCost.emplace(nearest.key() + step + moves->front().score - score,
                           gameAfter(game, name));
        }
    }
    return nullptr;
}

std::optional<OpeningBook::Moves> bestMovesOf(const Game& game, int thousands,
                                              const SearchControl& control) {
    constexpr int kept = 3;
    std::optional<Report> lastWhole;
    SearchOptions options{.lines = kept};
    options.hooks.onDepth = [&](const Report& report) { lastWhole = report; };
    if (!game.think({.method = Method::Master, .thousands = thousands}, 1, {control.cancelled},
                    options)) {
        return std::nullopt;
    }
    OpeningBook::Moves moves;
    for (const Candidate* candidate : lastWhole->ranked()) {
        if (moves.size() < kept) {
            moves.push_back({candidate->move, candidate->score});
        }
    }
    return moves;
}

} // namespace

bool growBook(OpeningBook& book, const RuleSet& rules, std::size_t positions,
              const SearchControl& control) {
    while (book.positions.size() < positions) {
        const std::unique_ptr<Game> gap = nearestGap(book, rules);
        if (!gap) {
            break;
        }
        const std::optional<OpeningBook::Moves> moves =
            control.mayGoOn({book.positions.size()})
                ? bestMovesOf(**rules.open(gap->position()), book.thousands, control)
                : std::nullopt;
        if (!moves) {
            return false;
        }
        book.positions[gap->position()] = *moves;
        std::set<std::string> seen;
        backUp(book, *rules.newGame(), seen);
    }
    return true;
}

} // namespace mancala
