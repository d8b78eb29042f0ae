#include "engine/library/registry.h"

#include "engine/library/first_release.h"
#include "engine/library/library.h"

#include <cctype>
#include <mutex>

namespace mancala {
namespace {

/// Rule sets of no folder's: superseded ones, and those of loose files.
class StrayRuleSets {
public:
    using Key = std::array<std::string, 3>;

    static StrayRuleSets& all() {
        static StrayRuleSets& only = *new StrayRuleSets; // a search may outlast main
        return only;
    }

    Result<const RuleSet*> find(Key key, const std::function<Result<RuleSet>()>& make) {
        constexpr std::size_t most = 1000; // each game of a file could bring rules of its own
        const std::scoped_lock lock(m_mutex);
        if (const auto known = m_sets.find(key); known != m_sets.end()) {
            return &known->second;
        }
        if (m_sets.size() == most) {
            return phrase("Library", "No more than %1 earlier versions of rules can be open at "
                                     "once.")
                .with(std::to_string(most));
        }
        Result<RuleSet> made = make();
        if (!made) {
            return made.error();
        }
        return &m_sets.emplace(std::move(key), std::move(*made)).first->second;
    }

    void seatGuest(const RuleSet& rules) {
        const std::scoped_lock lock(m_mutex);
        m_guests[rules.game] = &rules;
    }

    const RuleSet* guest(std::string_view game) {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_guests.find(game);
        return found == m_guests.end() ? nullptr : found->second;
    }

private:
    std::mutex m_mutex;
    std::map<std::string, const RuleSet*, std::less<>> m_guests;
    std::map<Key, RuleSet> m_sets;
};

/// An unchanged copy of a rule file of the first release gets the same levels and weights.
Result<RuleSet> looseRuleSet(const std::string& text, const RuleFileSource& source) {
    Result<RuleSet> bare = ruleSetFrom(text, source);
    if (!bare) {
        return bare;
    }
    const std::span<const FirstRules> all = firstRelease();
    const auto same = std::ranges::find(all, bare->digest, &FirstRules::digest);
    if (same == all.end()) {
        return equippedRuleSet(text, source, nullptr, {});
    }
    const std::optional<GameFolder> folder = GameFolder::shipped(same->game);
    return equippedRuleSet(text, source, folder ? &*folder : nullptr, std::string(same->rules));
}

std::string supersededFileOf(std::string_view digest) {
    return std::string("superseded/").append(digest) + ".json";
}

Result<RuleSet> supersededRuleSet(const RuleSet& present, std::string_view digest,
                                  std::string_view file) {
    const Phrase missing =
        phrase("Library", "This game was played under other rules than %1 (%2) has now, and those "
                          "are not available.")
            .with(present.name)
            .with(present.title);
    const Result<const LoadedGame*> game = library::find(present.game);
    if (!game || !isId(digest)) {
        return missing;
    }
    const GameFolder& folder = (*game)->folder;
    const Result<std::string> own = folder.text(supersededFileOf(digest), largestRuleFile);
    Result<RuleSet> set = equippedRuleSet(own ? std::string_view(*own) : file,
                                          {{}, present.game, present.rules}, nullptr, {});
    if (!set || set->digest != digest) {
        return missing;
    }
    set->name = present.name;
    return set;
}

Result<const LoadedGame*> playableGame(std::string_view id) {
    Result<const LoadedGame*> game = library::find(id);
    if (game && (*game)->ruleSets.empty()) {
        return phrase("Registry", "%1 has a page, but no board. %2")
            .with((*game)->name)
            .with((*game)->noBoard);
    }
    return game;
}

} // namespace

Result<const RuleSet*> findRuleSet(std::string_view game, std::string_view rules) {
    const Result<const LoadedGame*> found = playableGame(game);
    if (!found) {
        return found.error();
    }
    std::string known;
    for (const RuleSet& set : (*found)->ruleSets) {
        if (rules.empty() || set.rules == rules) {
            return &set;
        }
        known.append(known.empty() ? "" : ", ") += set.rules;
    }
    return phrase("Registry", "%1 has no rule set \"%2\". It has: %3.")
        .with(std::string(game))
        .with(std::string(rules))
        .with(known);
}

Result<RuleSets> ruleSetsOf(std::string_view game) {
    const Result<const LoadedGame*> found = playableGame(game);
    if (!found) {
        return found.error();
    }
    return RuleSets((*found)->ruleSets.begin(), (*found)->ruleSets.end());
}

const RuleSet& firstGame() {
    return **findRuleSet(firstRelease().front().game);
}

bool isUsual(const RuleSet& rules) {
    const Result<const RuleSet*> usual = findRuleSet(rules.game);
    return usual && (*usual)->rules == rules.rules;
}

bool isRuleFilePath(std::string_view game) {
    constexpr std::string_view ending = ".json";
    return game.size() >= ending.size() &&
           std::ranges::equal(game.substr(game.size() - ending.size()), ending, {},
                              [](unsigned char sign) { return std::tolower(sign); });
}

Result<const RuleSet*> findRuleSetOrFile(std::string_view game, std::string_view rules) {
    if (!isRuleFilePath(game)) {
        return findRuleSet(game, rules);
    }
    const RuleFileSource source{std::string(game), gameIdFrom(textOf(pathFrom(game).stem())),
                                "standard"};
    if (!rules.empty() && rules != source.rules) {
        return phrase("Library", "%1 is one rule set, and has no other called \"%2\".")
            .with(source.path)
            .with(std::string(rules));
    }
    const Result<std::string> text =
        GameFolder(".", {}, library::decoder()).text(game, largestRuleFile);
    if (!text) {
        return text.error();
    }
    return StrayRuleSets::all().find({source.game, {}, *text},
                                     [&] { return looseRuleSet(*text, source); });
}

Result<const RuleSet*> findRuleSetAsPlayed(std::string_view game, std::string_view rules,
                                           std::string_view digest, std::string_view file) {
    const Result<const RuleSet*> found = findRuleSet(game, rules);
    if (!found) {
        return phrase("Library", "The board %1 (%2) is not available here.")
            .with(std::string(game))
            .with(std::string(rules));
    }
    const RuleSet& present = **found;
    if (const FirstRules* first = inFirstRelease(game, present.rules); digest.empty()) {
        digest = first != nullptr ? first->digest : present.digest;
    }
    if (digest == present.digest) {
        return &present;
    }
    return StrayRuleSets::all().find({present.game, present.rules, std::string(digest)},
                                     [&] { return supersededRuleSet(present, digest, file); });
}

Result<const RuleSet*> adoptGuestRules(const RuleFileSource& source, const std::string& file) {
    Result<const RuleSet*> rules = StrayRuleSets::all().find(
        {source.game, source.rules, file}, [&] { return looseRuleSet(file, source); });
    if (rules) {
        StrayRuleSets::all().seatGuest(**rules);
    }
    return rules;
}

const RuleSet* findGuestRules(std::string_view game) {
    return StrayRuleSets::all().guest(game);
}

std::string gameIdFrom(std::string_view name) {
    std::string id;
    for (const unsigned char sign : name.substr(0, longestId)) {
        if (sign < 0x80 && std::isalnum(sign) != 0) {
            id += static_cast<char>(std::tolower(sign));
        } else if (!id.empty() && id.back() != '-') {
            id += '-';
        }
    }
    id.resize(id.find_last_not_of('-') + 1);
    return id.empty() ? "game" : id;
}

bool isShipped(const RuleSet& rules) {
    const std::optional<GameFolder> folder = GameFolder::shipped(rules.game);
    const Result<const RuleSet*> present = folder ? findRuleSet(rules.game, rules.rules) : Phrase();
    return present &&
           ((*present)->digest == rules.digest || folder->has(supersededFileOf(rules.digest)));
}

const RuleSets& firstReleaseRuleSets() {
    static const RuleSets all = [] {
        RuleSets sets;
        for (const FirstRules& first : firstRelease()) {
            if (const auto set = findRuleSetAsPlayed(first.game, first.rules, first.digest)) {
                sets.emplace_back(**set);
            }
        }
        return sets;
    }();
    return all;
}

RuleSets ruleSets() {
    RuleSets all;
    for (const LoadedGame* game : library::all().games) {
        all.insert(all.end(), game->ruleSets.begin(), game->ruleSets.end());
    }
    return all;
}

std::vector<const RuleSet*> games() {
    std::vector<const RuleSet*> usual;
    for (const LoadedGame* game : library::all().games) {
        if (!game->ruleSets.empty()) {
            usual.push_back(&game->ruleSets.front());
        }
    }
    return usual;
}

} // namespace mancala
