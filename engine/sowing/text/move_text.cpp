#include "engine/sowing/text/move_text.h"

#include "engine/sowing/play/referee.h"

namespace mancala::sowing {
namespace {

std::string startAndLanding(const Description& game, const LargePosition& position,
                            const Move& move) {
    LargePosition after = position;
    Unobserved nobody;
    auto sower = moversHand(Tableau<LargePosition, Unobserved>{game, after, nobody});
    sowMove(sower, move);
    return std::to_string(game.board.number(move.pit)) +
           std::to_string(game.board.number(sower.at)) +
           (after.claimed == position.claimed ? "" : "x");
}

std::string suffixOf(const Description& game, const Move& move) {
    const std::string count = move.count == 0 ? "" : std::to_string(move.count);
    switch (move.kind) {
    case Move::Kind::Some:
        return 'n' + count;
    case Move::Kind::InLots:
        return 'b' + count;
    case Move::Kind::Deal:
        return 'd' + count;
    case Move::Kind::Carry:
        return 'h' + game.board.hollows[move.count].name;
    case Move::Kind::Layout:
        return 'o' + std::to_string(move.count + 1);
    case Move::Kind::Enter:
        return 'e' + count;
    case Move::Kind::EnterOnward:
        return 'w' + count;
    case Move::Kind::Mark:
        return "m";
    default:
        return {};
    }
}

Phrase singlesLast() {
    return phrase("Refusal", "%1 holds a single seed, which may move only into an empty pit, and "
                             "only when no pit of yours holds more.");
}

bool barsSinglesFromOccupiedPits(const Lift& lift) {
    return std::ranges::any_of(lift.bars, [](const Lift::Bar& bar) {
        return bar.lifting == Counts::exactly(1) && bar.onto == Counts::atLeast(1);
    });
}

Phrase whyNotLiftable(const Description& game, const LargePosition& position, int pit) {
    const Lift& lift =
        (position.stage == Stage::Race ? game.race.play : game.playOf(position)).lift;
    if (game.dormant(position).has(pit)) {
        return phrase("Refusal", "%1 cannot be lifted until it has filled up again.");
    }
    if (lift.rests && position.marked.has(pit)) {
        return phrase("Refusal", "%1 is resting until the other side sows into it.");
    }
    const auto inZone = [&](const Lift::Rank& rank) {
        return rank.from.pitsFor(position.mover, game.board, position).has(pit);
    };
    const auto inRank = [&](const Lift::Rank& rank) {
        return inZone(rank) && rank.holding.has(position.seeds[pit]);
    };
    const bool afterLarger =
        position.seeds[pit] == 1 && lift.ranks.front().holding == Counts::atLeast(2);
    if (std::ranges::none_of(lift.ranks, inZone)) {
        return game.phaseOf(position) == nullptr && position.stage != Stage::Race
                   ? phrase("Refusal", "A move of yours cannot begin at %1.")
                   : phrase("Refusal", "A move of yours cannot begin at %1 just yet.");
    }
    if (std::ranges::none_of(lift.ranks, inRank)) {
        return afterLarger
                   ? phrase("Refusal", "%1 holds a single seed: a move needs two or more.")
                   : phrase("Refusal", "%1 cannot be lifted with that number of seeds in it.");
    }
    if (lift.nextInLine) {
        return phrase("Refusal", "You must go on from the next pit with seeds, and %1 is not it.");
    }
    return afterLarger && barsSinglesFromOccupiedPits(lift)
               ? singlesLast()
               : phrase("Refusal", "%1 must wait while you have a pit that comes before it.");
}

Phrase whyIllegal(const Description& game, const LargePosition& position, int pit) {
    const Play& play = game.playOf(position);
    const Way way = prescribedWay(game, position, play.sow, pit).value_or(Way::Anticlockwise);
    switch (Referee(game, position).faultOf(moveFrom(pit, way))) {
    case Fault::Barred:
        return position.seeds[pit] == 1 && play.lift.ranks.size() > 1 &&
                       barsSinglesFromOccupiedPits(play.lift)
                   ? singlesLast()
                   : phrase("Refusal", "The seeds of %1 would end in a pit where they may not.");
    case Fault::SendsBack:
        return phrase("Refusal",
                      "The seed in %1 has just come across, and may not go straight back.");
    case Fault::Endless:
        return phrase("Refusal", "A move from %1 would never end, so it is not allowed.");
    case Fault::GrandSlam:
        return phrase("Refusal", "%1 would take every seed, and these rules forbid a grand slam.");
    case Fault::None:
        return phrase("Refusal", "A move of yours cannot begin at %1 just yet.");
    default:
        return phrase("Refusal", "The other side has no seeds: you must feed, and %1 does not.");
    }
}

} // namespace

std::string nameOfMove(const Description& game, const LargePosition& position, const Move& move) {
    if (game.board.notation == Notation::StartAndLanding) {
        return startAndLanding(game, position, move);
    }
    std::string name = game.board.hollows[move.pit].name;
    switch (position.stage) {
    case Stage::SetUp:
        return name + '+';
    case Stage::FreeCapture:
        return name + 'x';
    case Stage::StopOrGoOn:
        return move.stops ? name + 's' : name;
    case Stage::TakeOrGoOn:
        return move.stops ? name + 'x' : name;
    case Stage::TurnBoard:
        return name + (move.stops ? 't' : 'k');
    case Stage::Dealing:
        return name + suffixOf(game, move);
    case Stage::Race:
        return name;
    case Stage::Play:
        break;
    }
    LargePosition ruled = position;
    ruled.recall.phaseSteps[position.mover] -= phaseEnders(game, position).has(move.pit) ? 1 : 0;
    name += move.steps ? "F" : "";
    if (move.liftsItsPit() && !prescribedWay(game, position, game.playOf(ruled).sow, move.pit) &&
        (!move.steps || stepsToInnerRow(game.board, move.pit))) {
        name += move.way == Way::Clockwise ? 'L' : 'R';
    }
    name += suffixOf(game, move);
    for (int chance = 0; chance < move.chances; ++chance) {
        name += move.reversesAt(chance) ? 'r' : 'f';
    }
    return move.stops ? name + 'p' : name;
}

std::optional<int> pitOfMove(const Description& game, Side mover, std::string_view typed) {
    const bool numbersOnly = game.board.notation == Notation::StartAndLanding;
    const std::string text =
        numbersOnly ? letterOf(mover) + std::string(typed.substr(0, 1)) : std::string(typed);
    for (int pit = 0; pit < game.board.pits; ++pit) {
        const std::string& name = game.board.hollows[pit].name;
        if (text.starts_with(name) &&
            text.find_first_not_of("LRFfr+xs", name.size()) == std::string::npos) {
            return pit;
        }
    }
    return std::nullopt;
}

Phrase whyNoMoveFrom(const Description& game, const LargePosition& position, int pit) {
    const std::string& name = game.board.hollows[pit].name;
    if (position.stage == Stage::FreeCapture) {
        return phrase("Refusal",
                      "Choose a pit of the other side's that holds seeds, to capture it.");
    }
    if (position.stage == Stage::StopOrGoOn) {
        return phrase("Refusal",
                      "Your last seed fell in %1: choose whether to stop there or sow on.")
            .with(game.board.hollows[position.recall.pausedAt].name);
    }
    if (position.stage == Stage::TakeOrGoOn || position.stage == Stage::Dealing) {
        return phrase("Refusal", "This turn goes on from %1.")
            .with(game.board.hollows[position.recall.pausedAt].name);
    }
    if (position.stage == Stage::TurnBoard) {
        return phrase("Refusal", "First choose whether to turn the board round.");
    }
    if (position.stage == Stage::SetUp) {
        return phrase("Refusal", "These rules do not let another seed go into %1.").with(name);
    }
    return (position.stage == Stage::Play &&
                    liftable(game, position, game.playOf(position)).has(pit)
                ? whyIllegal(game, position, pit)
                : whyNotLiftable(game, position, pit))
        .with(name);
}

} // namespace mancala::sowing
