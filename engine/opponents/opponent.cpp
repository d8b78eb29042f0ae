#include "engine/opponents/opponent.h"

#include "engine/opponents/choose.h"
#include "engine/opponents/perfect.h"

#include <algorithm>
#include <charconv>

namespace mancala {

namespace {

constexpr int mostThousands = 1'000'000'000;

Result<Opponent> withSkill(const Profile& profile, std::string_view id) {
    for (Opponent opponent{.method = profile.method, .skill = 1}; opponent.skill <= mostSkill;
         ++opponent.skill) {
        if (opponent.id() == id) {
            return opponent;
        }
    }
    return phrase("Opponent", "\"%1\" needs a skill from 1 to %2, as in %3-12.")
        .with(std::string(id))
        .with(mostSkill)
        .with(std::string(profile.stem));
}

Result<Opponent> withLimit(const Profile& profile, std::string_view id) {
    const std::string_view limit = id.substr(std::min(id.size(), profile.stem.size() + 1));
    const bool counted = profile.limits == Limits::Positions ||
                         (profile.limits == Limits::Either && limit.ends_with('k'));
    Opponent opponent{profile.method};
    int& number = counted ? opponent.thousands : opponent.depth;
    std::from_chars(limit.data(), limit.data() + limit.size(), number);
    if (number >= 1 && number <= (counted ? mostThousands : deepestSearch) && opponent.id() == id) {
        return opponent;
    }
    if (profile.limits == Limits::Positions) {
        return phrase("Opponent", "\"%1\" can have thousands of positions, as in %2-50k.")
            .with(std::string(id))
            .with(std::string(profile.stem));
    }
    const Phrase wanted =
        profile.limits == Limits::Depth
            ? phrase("Opponent", "\"%1\" needs a depth from 1 to %2, as in %3-4.")
            : phrase("Opponent", "\"%1\" can have a depth from 1 to %2, as in %3-12, or thousands "
                                 "of positions, as in %3-50k.");
    return wanted.with(std::string(id)).with(deepestSearch).with(std::string(profile.stem));
}

Profile masterProfile() {
    return {.method = Method::Master,
            .stem = "master",
            .limits = Limits::Either,
            .unit = ScoreUnit::Hundredths,
            .name = phrase("Opponent", "Master"),
            .headline = phrase("Opponent", "The strongest play that we can build."),
            .how = phrase("Opponent", "It runs alpha-beta one move deeper at a time, remembers "
                                      "positions that it has met, and reads promising moves "
                                      "further than poor ones."),
            .lookahead = phrase("Opponent", "As deep as its time allows"),
            .evaluation = phrase("Opponent", "Its lead, corrected by a network trained on its own "
                                             "games where it has one. Endings come from tables, "
                                             "where the rules allow them."),
            .blindSpot = phrase("Opponent", "A move that looks poor and pays off only much later, "
                                            "since it reads such moves less deeply."),
            .source = "engine/master/master.cpp",
            .function = "chooseAsMaster"};
}

Profile outsideProfile() {
    return {.method = Method::Outside,
            .stem = "uci",
            .limits = Limits::Command,
            .unit = ScoreUnit::Hundredths,
            .name = phrase("Opponent", "Outside engine"),
            .headline = phrase("Opponent", "Another program on this computer, which you add."),
            .how = phrase("Opponent", "It is sent the moves so far, and answers with its own. It "
                                      "forfeits a game if it hangs, crashes, floods its output or "
                                      "plays an illegal move."),
            .lookahead = phrase("Opponent", "Whatever it claims"),
            .evaluation = phrase("Opponent", "Its own. What it reports cannot be checked."),
            .blindSpot = phrase("Opponent", "Not known."),
            .source = "app/arena/outside_engine.cpp",
            .function = "OutsideEngine::askForMove"};
}

Result<Opponent> withCommand(std::string_view command) {
    if (command.find_first_not_of(" \t\"") == std::string_view::npos) {
        return phrase("Opponent",
                      "\"uci:\" must be followed by the command that starts an engine.");
    }
    return Opponent{.method = Method::Outside, .command = std::string(command)};
}

} // namespace

std::string Profile::id() const {
    if (limits == Limits::Command) {
        return std::string(stem) + ":COMMAND";
    }
    return std::string(stem) + (needsNumber() ? "-N" : "");
}

const std::vector<Profile>& roster() {
    static const std::vector<Profile> profiles{
        randomProfile(),    greedyProfile(), fiveRepliesProfile(), minimaxProfile(),
        alphaBetaProfile(), casualProfile(), monteCarloProfile(),  masterProfile(),
        perfectProfile(),   outsideProfile()};
    return profiles;
}

Result<Opponent> Opponent::parse(std::string_view id) {
    if (constexpr std::string_view outside = "uci:"; id.starts_with(outside)) {
        return withCommand(id.substr(outside.size()));
    }
    std::string known;
    for (const Profile& profile : roster()) {
        known += (known.empty() ? "" : ", ") + profile.id();
        if (profile.limits == Limits::Command) {
            continue;
        }
        if (!profile.needsNumber() && id == profile.stem) {
            return Opponent{profile.method};
        }
        if (profile.limits != Limits::None && id.starts_with(profile.stem)) {
            return profile.limits == Limits::Skill ? withSkill(profile, id)
                                                   : withLimit(profile, id);
        }
    }
    return phrase("Opponent", "There is no opponent \"%1\". The opponents are %2.")
        .with(std::string(id))
        .with(known);
}

std::string Opponent::id() const {
    const std::string stem(profile().stem);
    if (method == Method::Outside) {
        return stem + ':' + command;
    }
    if (thousands > 0) {
        return stem + '-' + std::to_string(thousands) + 'k';
    }
    return isLimited() ? stem + '-' + std::to_string(std::max(depth, skill)) : stem;
}

Phrase Opponent::headline() const {
    if (profile().needsNumber() || !isLimited()) {
        return profile().headline.with(depth);
    }
    return thousands > 0
               ? phrase("Opponent", "Stops after %1 thousand positions a move.").with(thousands)
               : phrase("Opponent", "Stops at depth %1, however much time is left.").with(depth);
}

const Profile& Opponent::profile() const {
    return *std::ranges::find(roster(), method, &Profile::method);
}

} // namespace mancala
