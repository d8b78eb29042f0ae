#include "engine/sowing/position_string.h"

#include "engine/rules/position_text.h"
#include "engine/sowing/named_fields.h"

namespace mancala::sowing {
namespace {

using Flaw = std::optional<Phrase>;

constexpr std::string_view holderLetters = "BSN";

/// The fields that a game's parts add after the mover. No game has two kinds.
struct Extras {
    std::size_t count = 0;
    std::vector<std::string> (*write)(const Track&, const Position&) = nullptr;
    Flaw (*read)(const Track&, const PositionText&, Position&) = nullptr;
};

std::vector<std::string> writeTuzdyks(const Track& track, const Position& position) {
    std::vector<std::string> fields;
    for (const Side side : bothSides) {
        const PitSet made = position.claimed & track.home[!side];
        fields.push_back(std::to_string(made.empty() ? 0 : track.number(made.first())));
    }
    return fields;
}

Flaw readTuzdyks(const Track& track, const PositionText& text, Position& position) {
    for (const Side side : bothSides) {
        const Result<int> number =
            text.extraNumber(static_cast<std::size_t>(side), track.game.track.columns - 1);
        if (!number) {
            return number.error();
        }
        if (*number == 0) {
            continue;
        }
        const int pit = track.home[!side].first() + *number - 1;
        if (position.seeds[pit] > 0) {
            return phrase("Position", "The tuzdyk at %1 holds seeds, but a tuzdyk is always empty.")
                .with(track.geometry.hollows[pit].name);
        }
        position.claimed.add(pit);
    }
    if (text.extras[0] == text.extras[1] && !position.claimed.empty()) {
        return phrase("Position", "The two tuzdyks cannot have the same number.");
    }
    return std::nullopt;
}

std::vector<std::string> writeLastCapturer(const Track& /*track*/, const Position& position) {
    return {std::string(1, letterOf(position.lastCapturer))};
}

Flaw readLastCapturer(const Track& track, const PositionText& text, Position& position) {
    if (text.extras[0] != "S" && text.extras[0] != "N") {
        return phrase("Position", "The last capturer is \"%1\", but must be S or N.")
            .with(text.extras[0]);
    }
    position.lastCapturer = text.extras[0] == "S" ? Side::South : Side::North;
    const Seeds south = track.score(position, Side::South);
    const Seeds north = track.score(position, Side::North);
    if (south % 4 != 0 || north % 4 != 0 || south + north == track.totalSeeds - 4) {
        return phrase("Position", "Seeds are captured in fours, and the last eight together.");
    }
    return std::nullopt;
}

std::vector<std::string> writeMandarins(const Track& /*track*/, const Position& position) {
    const auto letter = [](Holder holder) {
        return std::string(1, holderLetters[static_cast<std::size_t>(holder)]);
    };
    const int owed = position.debt.southOwes;
    return {letter(position.mandarins[0]), letter(position.mandarins[1]),
            std::to_string(std::max(owed, 0)), std::to_string(std::max(-owed, 0))};
}

Flaw readMandarins(const Track& /*track*/, const PositionText& text, Position& position) {
    for (std::size_t index = 0; index < position.mandarins.size(); ++index) {
        const std::size_t holder = holderLetters.find(text.extras[index]);
        if (text.extras[index].size() != 1 || holder == std::string_view::npos) {
            return phrase("Position", "A mandarin is at \"%1\", but must be at B, S or N.")
                .with(text.extras[index]);
        }
        position.mandarins[index] = static_cast<Holder>(holder);
    }
    const Result<int> south = text.extraNumber(2, Debt::largest);
    const Result<int> north = text.extraNumber(3, Debt::largest);
    if (!south || !north) {
        return (south ? north : south).error();
    }
    if (*south > 0 && *north > 0) {
        return phrase("Position", "Opposite debts cancel, so one of them must be 0.");
    }
    position.debt.southOwes = static_cast<std::int16_t>(*south - *north);
    return std::nullopt;
}

std::vector<std::string> writeWegues(const Track& track, const Position& position) {
    std::string letters;
    for (int pit = 0; pit < track.pits; ++pit) {
        const char ordinary = position.emptied.has(pit) ? 'o' : 'u';
        letters += position.claimed.has(pit) ? 'w' : ordinary;
    }
    return {letters};
}

Flaw readWegues(const Track& track, const PositionText& text, Position& position) {
    const std::string& letters = text.extras[0];
    if (std::ssize(letters) != track.pits ||
        letters.find_first_not_of("uow") != std::string::npos) {
        return phrase("Position", "After the mover come %1 letters, each u, o or w.")
            .with(track.pits);
    }
    for (int pit = 0; pit < track.pits; ++pit) {
        if (letters[pit] != 'u') {
            position.emptied.add(pit);
        } else if (position.seeds[pit] < track.firstSeedsIn(pit)) {
            return phrase("Position", "%1 is marked as never emptied, but has lost seeds.")
                .with(track.geometry.hollows[pit].name);
        }
        if (letters[pit] == 'w') {
            position.claimed.add(pit);
        }
    }
    return std::nullopt;
}

Extras extrasOf(const Description& game) {
    if (game.find<TuzdykClaim>() != nullptr) {
        return {2, writeTuzdyks, readTuzdyks};
    }
    if (game.find<WegueClaim>() != nullptr) {
        return {1, writeWegues, readWegues};
    }
    if (game.find<MandarinsGone>() != nullptr) {
        return {4, writeMandarins, readMandarins};
    }
    if (game.safeguards.remainder == Remainder::LastCapturer) {
        return {1, writeLastCapturer, readLastCapturer};
    }
    return {};
}

/// Where captures are sown again, a store holds only the capture that won at both ends.
Flaw readStoresOfResownGame(const Track& track, Position& position) {
    const auto* resown = track.game.find<ResownColumn>();
    const Seeds south = track.score(position, Side::South);
    const Seeds north = track.score(position, Side::North);
    if (resown == nullptr || position.stage == Stage::SetUp || south + north == 0) {
        return std::nullopt;
    }
    if (!resown->bothEndsWin || (south > 0 && north > 0)) {
        return phrase("Position", "Captured seeds are sown again, so the stores must be empty.");
    }
    position.outcome = {sideWithMore(south, north), Ending::BothEnds};
    return std::nullopt;
}

} // namespace

std::vector<Phrase> extraFieldsOf(const Description& game) {
    const auto write = extrasOf(game).write;
    if (write == writeTuzdyks) {
        return {phrase("Position", "South's tuzdyk (0 for none)"),
                phrase("Position", "North's tuzdyk (0 for none)")};
    }
    if (write == writeWegues) {
        return {phrase("Position", "Each pit: u never emptied, o emptied, w wegue")};
    }
    if (write == writeMandarins) {
        return {phrase("Position", "First mandarin: B on the board, or S or N"),
                phrase("Position", "Second mandarin: B, S or N"),
                phrase("Position", "South's debt"), phrase("Position", "North's debt")};
    }
    return write == nullptr ? std::vector<Phrase>()
                            : std::vector{phrase("Position", "Last to capture (S or N)")};
}

std::string formatPosition(const Track& track, const Position& position) {
    PositionText text{{position.seeds.begin(), position.seeds.begin() + track.pits + 2},
                      position.mover};
    if (const Extras extras = extrasOf(track.game); extras.count > 0) {
        text.extras = extras.write(track, position);
    }
    return text.format() + writeNamedFields(track, position);
}

Result<Position> parsePosition(const Track& track, std::string_view text) {
    const std::size_t equals = text.find('=');
    const std::size_t named =
        equals == std::string_view::npos ? text.size() : text.rfind('-', equals);
    const std::string_view tail = text.substr(std::min(named, text.size()));
    Result<Position> position = readNamedFields(track, tail);
    if (!position) {
        return position;
    }

    const Extras extras = extrasOf(track.game);
    const Seeds racing = position->seeds[track.hand(Side::South)];
    const auto fields =
        PositionText::parse(text.substr(0, named), {static_cast<std::size_t>(track.pits) + 2,
                                                    track.totalSeeds, extras.count, racing});
    if (!fields) {
        return fields.error();
    }
    std::ranges::copy(fields->seeds, position->seeds.begin());
    position->mover = fields->mover;
    std::swap(position->seeds[track.hand(Side::South)],
              position->seeds[track.hand(!fields->mover)]);
    if (position->rival.over == track.pits) { // over its store, whichever side it is
        position->rival.over = static_cast<std::uint8_t>(track.store(!fields->mover));
    }

    Flaw flaw = extras.count > 0 ? extras.read(track, *fields, *position) : std::nullopt;
    flaw = flaw ? flaw : flawInNamedFields(track, *position, tail);
    flaw = flaw ? flaw : readStoresOfResownGame(track, *position);
    if (flaw) {
        return *flaw;
    }
    return position;
}

} // namespace mancala::sowing
