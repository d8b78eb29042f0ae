// libFuzzer's entry to the four parsers. An input begins with a letter for the parser (p for
// positions, u for UCI, any other for records), then a byte that chooses the rules; or it is a
// rule file, which begins with a brace.

#include "archive/records/encoding.h"
#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "engine/library/registry.h"
#include "engine/record/filed_games.h"
#include "engine/record/variant.h"
#include "engine/record/writer.h"
#include "engine/uci/session.h"

#include <cstdlib>

namespace {

using namespace mancala;

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// Whatever is read must be saved so that it reads the same, and saves the same, again.
void fuzzRecord(std::string_view bytes) {
    const Result<DecodedText> text = decodeText(std::string(bytes));
    const Result<FiledGames> games = FiledGames::index(text ? text->utf8 : "");
    for (int index = 0; games && index < games->size(); ++index) {
        if (const FiledGame game = games->game(index); game.record) {
            const std::string saved = ogn::write(*game.record);
            const Result<FiledGames> again = FiledGames::index(saved);
            require(again && again->size() == 1 && again->game(0).record);
            require(ogn::write(*again->game(0).record) == saved);
        }
    }
}

void fuzzPosition(const RuleSet& rules, std::string_view text) {
    if (const auto game = openTyped(rules, text)) {
        require(static_cast<bool>(rules.open((*game)->start())));
        for (const LegalMove& move : (*game)->legalMoves()) {
            require((*game)->preview(move).move == move.name);
        }
    }
}

/// Whatever is accepted must play.
void fuzzRuleFile(std::string_view text) {
    const Result<RuleSet> rules = ruleSetFrom(text, {"fuzzed.json", "fuzzed", "rules"});
    if (!rules) {
        require(rules.error().english().starts_with("fuzzed.json"));
        return;
    }
    Random lots(text.size());
    const std::unique_ptr<Game> game = rules->newGame();
    for (int ply = 0; ply < 12 && !game->outcome(); ++ply) {
        game->playByLot(lots);
        require(static_cast<bool>(rules->open(game->position())));
    }
}

void fuzzUci(const RuleSet& rules, std::string_view text) {
    uci::Session session(rules, "Fuzzer", [](const std::string& line) {
        require(!line.empty() && line.find('\n') == std::string::npos);
    });
    session.obey("setoption name Hash value 1");
    for (std::size_t from = 0; from < text.size();) {
        const std::string_view line = text.substr(from, text.find('\n', from) - from);
        from += line.size() + 1;
        // A large table or many threads would be obeyed, and only slow the run.
        if (bareLetters(line).find("value") == std::string::npos || line.size() < 29) {
            session.obey(line);
        }
        session.obey("stop");
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 2) {
        return 0;
    }
    if (data[0] == '{') {
        fuzzRuleFile({reinterpret_cast<const char*>(data), size});
        return 0;
    }
    const std::string_view text(reinterpret_cast<const char*>(data) + 2, size - 2);
    static const RuleSets all = ruleSets();
    const RuleSet& rules = all[data[1] % all.size()];
    if (data[0] == 'p') {
        fuzzPosition(rules, text);
    } else if (data[0] == 'u') {
        fuzzUci(rules, text);
    } else {
        fuzzRecord(text);
    }
    return 0;
}
