#include "engine/oracle/kalah_rules.h"

#include "engine/boards/rule_file.h"
#include "engine/library/game_folder.h"
#include "engine/network/network.h"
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

} // namespace

std::string ruleFileOf(const KalahRules& kalah) {
    constexpr std::string_view form = R"({"format": 1,
        "board": {"rows": 2, "columns": %1, "stores": "sown"}, "start": {"each": %2},
        "captures": [{"if": {"in": "own", "makes": 1%3}, "take": ["facing-pit", "landing-pit"]}],
        "endings": [{"when": "row-empty", "rest": "owners"}]})";
    return fillIn(form, {std::to_string(kalah.pits), std::to_string(kalah.seedsPerPit),
                         kalah.emptyCapture ? "" : R"(, "facing": "occupied")"});
}

/// Rule books are compared, since they say the same however a file is spelt.
std::optional<KalahRules> kalahRulesOf(const RuleSet& rules) {
    const sowing::Description* game = rules.description.get();
    if (game == nullptr || rules.relays || game->geometry.rows != 2 ||
        game->geometry.columns > KalahRules::mostPits || game->start.each == 0 ||
        game->start.each > KalahRules::mostSeeds) {
        return std::nullopt;
    }
    const std::vector<std::string> own = ruleBookSentences(rules);
    for (const bool emptyCapture : {false, true}) {
        const KalahRules kalah{game->geometry.columns, game->start.each, emptyCapture};
        if (own == ruleBookSentences(*ruleSetFrom(ruleFileOf(kalah), {}))) {
            return kalah;
        }
    }
    return std::nullopt;
}

/// Each side's pits are in the order of sowing, which on a board of Kalah is that of their names.
KalahSolver::Rows kalahRowsOf(const Game& game) {
    const Geometry& geometry = game.geometry();
    const BoardView view = game.view();
    BySide<std::map<std::string, Seeds>> pits;
    for (std::size_t hollow = 0; hollow < geometry.hollows.size(); ++hollow) {
        if (const Hollow& one = geometry.hollows[hollow]; one.isPit()) {
            pits[one.owner][one.name] = view.seeds[hollow];
        }
    }
    KalahSolver::Rows rows{};
    std::ranges::transform(pits[game.mover()], rows.own.begin(),
                           [](const auto& pit) { return pit.second; });
    std::ranges::transform(pits[!game.mover()], rows.other.begin(),
                           [](const auto& pit) { return pit.second; });
    return rows;
}

const Network* kalahGuide() {
    static const Result<Network> guide = [] {
        const std::string_view bytes = shippedFile("games/kalah/solver.guide").value_or("");
        return Network::from({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
    }();
    return guide ? &*guide : nullptr;
}

} // namespace mancala
