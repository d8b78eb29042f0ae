#include "app/cli/file_reading.h"

#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "archive/qt_text.h"
#include "archive/records/game_file.h"
#include "engine/library/registry.h"

namespace mancala::cli {
namespace {

/// The option that would settle what a game leaves unsaid.
std::string optionFor(const std::vector<Reading>& choices) {
    if (choices.empty()) {
        return {};
    }
    const RuleSet& rules = *choices.front().rules;
    return choices.front().firstPit
               ? " Say which with --first-pit 0 or --first-pit 1."
               : fillIn(" Or name it here, as in --game %1 --rules %2.", {rules.game, rules.rules});
}

} // namespace

Result<FiledGames, Stop> gamesInFileOf(const Request& request, const SearchControl& control) {
    const auto named =
        request.game.empty() ? nullptr : findRuleSetOrFile(request.game, request.rules);
    if (!named) {
        return badInput(named.error());
    }
    Result<GameFile> file =
        openGameFile(toQt(request.file), request.encoding, {{*named, request.firstPit}}, control);
    if (!file) {
        return control.isCancelled()
                   ? cancelled()
                   : Stop{Stop::BadInput, request.file + ": " + file.error().english()};
    }
    if (!file->assumedEncoding.empty()) {
        tellUser(fillIn("%1: warning: It is not Unicode, and has been read as %2. If its letters "
                        "are wrong, name its encoding with --encoding.",
                        {request.file, file->assumedEncoding}));
    }
    return std::move(file->games);
}

void tellRemarks(const FiledGame& game, int number, const Request& request) {
    for (const Remark& remark : game.remarks) {
        tellUser(fillIn("%1: %2game %3, %4%5",
                        {request.file, game.record ? "warning: " : "", std::to_string(number),
                         remark.text(),
                         &remark == &game.remarks.back() ? optionFor(game.choices) : ""}));
    }
}

} // namespace mancala::cli
