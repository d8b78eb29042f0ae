#include "app/cli/folder_output.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "engine/analysis/census.h"
#include "engine/boards/rule_file.h"

namespace mancala::cli {
namespace {

std::string accountOf(const RuleSet& rules, const CensusEntry& entry) {
    constexpr std::array<std::string_view, 4> results{
        "%1 (%2): nothing was proved in %3 s.\n", "%1 (%2): South wins.%4\n",
        "%1 (%2): it is a draw.%4\n", "%1 (%2): North wins.%4\n"};
    std::string line;
    for (const std::string& move : entry.line) {
        line += ' ' + move;
    }
    return fillIn(results.at(static_cast<std::size_t>(entry.result)),
                  {rules.name, rules.rules, std::to_string(entry.secondsAllowed), line});
}

} // namespace

Response census(const Request& request) {
    constexpr int usualSeconds = 60;
    const Result<std::vector<RuleSet>> sets = allRuleSetsOf(request);
    if (!sets) {
        return badInput(sets.error());
    }
    FolderOutput output(request, censusFile);
    if (const std::optional<Phrase> trouble = output.trouble()) {
        return badInput(*trouble);
    }
    const int seconds = request.seconds.value_or(usualSeconds);
    const CountingWatch watch("position");
    std::vector<std::pair<const RuleSet*, CensusEntry>> taken;
    const auto take = [&](const RuleSet& set) {
        const auto twin = std::ranges::find_if(
            taken, [&](const auto& earlier) { return shareFirstRound(*earlier.first, set); });
        return twin == taken.end() ? takeCensus(set, std::chrono::seconds(seconds), watch.control())
                                   : CensusEntry{set.rules, set.digest, seconds,
                                                 twin->second.result, twin->second.line};
    };
    std::vector<CensusEntry> all;
    for (const RuleSet& set : *sets) {
        std::optional<CensusEntry> entry =
            output.earlier([&](const std::string& text) { return censusIn(text, set); });
        const bool isKnown = entry && (entry->isProved() || entry->secondsAllowed >= seconds);
        if (!watch.control().isCancelled() && output.measures(set, isKnown)) {
            if (const std::optional<CensusEntry> fresh = take(set)) {
                taken.emplace_back(&set, entry.emplace(*fresh));
                output.tell(accountOf(set, *fresh));
            }
        }
        if (entry) {
            all.push_back(std::move(*entry));
        }
    }
    // What was finished before an interruption is written, for the next run to go on from.
    const Response answer = output.answer(censusFileOf(all));
    return watch.control().isCancelled() ? cancelled() : answer;
}

} // namespace mancala::cli
