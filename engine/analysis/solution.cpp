#include "engine/analysis/solution.h"

#include "engine/boards/rule_file.h"
#include "engine/endgame/endgame_table.h"
#include "engine/rulebook/rule_book.h"
#include "engine/sowing/description.h"

namespace mancala {
namespace {

std::vector<std::string> ruleBookSentences(const RuleSet& rules) {
    std::vector<std::string> all;
    for (const rulebook::Chapter& chapter : rulebook::ruleBookOf(rules)) {
        for (const rulebook::Rule& rule : chapter.rules) {
            for (const rulebook::Rule::Sentence& sentence : rule.sentences) {
                all.push_back(sentence.text.english());
            }
        }
    }
    return all;
}

GameValue valueOfMargin(Seeds margin) {
    return static_cast<GameValue>(std::clamp(margin, -1, 1));
}

Seeds seedsInPits(const Game& game) {
    const BoardView view = game.view();
    Seeds seeds = 0;
    for (std::size_t hollow = 0; hollow < view.seeds.size(); ++hollow) {
        seeds += game.geometry().hollows[hollow].isPit() ? view.seeds[hollow] : 0;
    }
    return seeds;
}

/// An ending that a short search does not settle gets a table, if it has none and one is soon
/// built.
std::optional<Proof> proofOf(const RuleSet& rules, const Game& game, ProofRequest request,
                             const SearchControl& control) {
    constexpr std::chrono::milliseconds firstTry(100);
    const Seeds seeds = seedsInPits(game);
    if (!rules.endgames || seeds > rules.endgames->usualSeeds() ||
        (request.endgames != nullptr && request.endgames->seeds() >= seeds)) {
        return game.prove(request, control);
    }
    SearchControl brief = control;
    brief.deadline = std::min(SearchControl::Clock::now() + firstTry,
                              control.deadline.value_or(SearchControl::Clock::time_point::max()));
    if (const std::optional<Proof> proof = game.prove(request, brief)) {
        return proof;
    }
    const std::optional<EndgameTable> table = EndgameTable::build(*rules.endgames, seeds, control);
    return table ? game.prove({request.megabytes, &*table}, control) : std::nullopt;
}

/// Each side's pits are in the order of sowing, which on a board of Kalah is that of their names.
KalahPuzzle::Rows rowsOfKalah(const Game& game) {
    const Geometry& geometry = game.geometry();
    const BoardView view = game.view();
    BySide<std::map<std::string, Seeds>> pits;
    for (std::size_t hollow = 0; hollow < geometry.hollows.size(); ++hollow) {
        if (const Hollow& one = geometry.hollows[hollow]; one.isPit()) {
            pits[one.owner][one.name] = view.seeds[hollow];
        }
    }
    KalahPuzzle::Rows rows{};
    std::ranges::transform(pits[game.mover()], rows.own.begin(),
                           [](const auto& pit) { return pit.second; });
    std::ranges::transform(pits[!game.mover()], rows.other.begin(),
                           [](const auto& pit) { return pit.second; });
    return rows;
}

std::optional<Solution> solutionOfKalah(KalahPuzzle puzzle, const Game& game,
                                        const SearchControl& control) {
    const KalahPuzzle::Rows rows = rowsOfKalah(game);
    puzzle.rows = rows;
    const std::optional<KalahSolution> solved = solve(puzzle, control);
    if (!solved) {
        return std::nullopt;
    }
    const auto movesBefore = std::ranges::count_if(std::span(rows.own).first(solved->pit),
                                                   [](Seeds seeds) { return seeds > 0; });
    const Seeds margin = solved->margin + game.score(game.mover()) - game.score(!game.mover());
    return Solution{valueOfMargin(margin), game.legalMoves()[movesBefore].name, margin};
}

} // namespace

std::string ruleFileOf(const KalahPuzzle& puzzle) {
    constexpr std::string_view form = R"({"format": 1,
        "board": {"rows": 2, "columns": %1, "stores": "sown"}, "start": {"each": %2},
        "captures": [{"if": {"in": "own", "makes": 1%3}, "take": ["facing-pit", "landing-pit"]}],
        "endings": [{"when": "row-empty", "rest": "owners"}]})";
    return fillIn(form, {std::to_string(puzzle.pits), std::to_string(puzzle.seedsPerPit),
                         puzzle.emptyCapture ? "" : R"(, "facing": "occupied")"});
}

/// Rule books are compared, since they say the same however a file is spelt.
std::optional<KalahPuzzle> kalahPuzzleOf(const RuleSet& rules) {
    const sowing::Description* game = rules.description.get();
    if (game == nullptr || game->geometry.rows != 2 ||
        game->geometry.columns > KalahPuzzle::mostPits || game->start.each == 0 ||
        game->start.each > KalahPuzzle::mostSeeds) {
        return std::nullopt;
    }
    const std::vector<std::string> own = ruleBookSentences(rules);
    for (const bool emptyCapture : {false, true}) {
        const KalahPuzzle puzzle{game->geometry.columns, game->start.each, emptyCapture};
        if (own == ruleBookSentences(*ruleSetFrom(ruleFileOf(puzzle), {}))) {
            return puzzle;
        }
    }
    return std::nullopt;
}

std::optional<Solution> solutionOf(const RuleSet& rules, const Game& game,
                                   const ProofRequest& request, const SearchControl& control) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
        const Seeds sign = outcome->winner == game.mover() ? 1 : -1;
        return Solution{valueOfMargin(outcome->winner ? sign : 0)};
    }
    if (std::optional<KalahPuzzle> puzzle = kalahPuzzleOf(rules)) {
        puzzle->megabytes = request.megabytes;
        return solutionOfKalah(*puzzle, game, control);
    }
    const std::optional<Proof> proof = proofOf(rules, game, request, control);
    return proof ? std::optional(Solution{proof->value, game.legalMoves()[proof->move].name})
                 : std::nullopt;
}

std::optional<Solution> solutionOf(const KalahPuzzle& puzzle, const SearchControl& control) {
    const std::optional<KalahSolution> solved = solve(puzzle, control);
    if (!solved) {
        return std::nullopt;
    }
    return Solution{valueOfMargin(solved->margin),
                    std::string(1, static_cast<char>('A' + solved->pit)), solved->margin};
}

} // namespace mancala
