#include "app/window/text/narrator.h"

#include "app/window/text/names.h"
#include "engine/game/ending_text.h"
#include "engine/game/move_option.h"

#include <set>

namespace mancala {

QString Narrator::gist(const Turn& turn, const Takings& takings, const Seat& who) const {
    const EventKind first = turn.events.front().kind;
    if (turn.move == Game::roundStop) {
        return tr("The round is stopped by agreement.");
    }
    if (first == EventKind::Race) {
        return who.says(
            tr("Both sides sow at once, and you bring home %n seed(s).", nullptr, turn.gain),
            tr("%1 brings home %n seed(s), as both sides sow at once.", nullptr, turn.gain));
    }
    if (first == EventKind::StopByChoice) {
        return who.says(tr("You stop, and leave the seeds."),
                        tr("%1 stops, and leaves the seeds."));
    }
    if (!takings.victims.isEmpty()) {
        return who.says(tr("You capture %n seed(s).", nullptr, takings.captured),
                        tr("%1 captures %n seed(s).", nullptr, takings.captured));
    }
    if (takings.sown == 0) {
        return gistWithoutSowing(turn, who);
    }
    if (stepsForwards(turn) && takings.sown == 1) {
        return who.says(tr("You step a seed forwards."), tr("%1 steps a seed forwards."));
    }
    return gistOfSowing(takings, who);
}

QString Narrator::gistWithoutSowing(const Turn& turn, const Seat& who) const {
    const Event& first = turn.events.front();
    switch (first.kind) {
    case EventKind::MarkPit:
        return who.says(tr("You mark a pit."), tr("%1 marks a pit."));
    case EventKind::TurnBoard:
        return tr("The board is turned round.");
    case EventKind::KeepBoard:
        return tr("The board stays as it is.");
    case EventKind::Shift:
        return optionOf(turn.move, turn.origin, m_geometry).kind == MoveOption::Kind::Layout
                   ? who.says(tr("You rearrange the seeds."), tr("%1 rearranges the seeds."))
                   : who.says(tr("You carry %n seed(s) to another pit.", nullptr, first.seeds),
                              tr("%1 carries %n seed(s) to another pit.", nullptr, first.seeds));
    default:
        return who.says(tr("You place a seed."), tr("%1 places a seed."));
    }
}

QString Narrator::gistOfSowing(const Takings& takings, const Seat& who) {
    const QString end = takings.endsInStore ? tr("the store") : tr("the dotted ring");
    if (takings.relays > 0) {
        return who.says(
            tr("You pick up and sow on %n time(s), as far as %1.", nullptr, takings.relays)
                .arg(end),
            tr("%2 picks up and sows on %n time(s), as far as %1.", nullptr, takings.relays)
                .arg(end));
    }
    return who.says(tr("You sow %n seed(s), as far as %1.", nullptr, takings.sown).arg(end),
                    tr("%2 sows %n seed(s), as far as %1.", nullptr, takings.sown).arg(end));
}

QString Narrator::told(const Turn& turn, const Seat& who) const {
    const Takings takings(turn, m_geometry);
    QStringList sentences{gist(turn, takings, who)};
    if (turn.events.front().kind != EventKind::Race) {
        if (takings.sownAgain) {
            sentences.append(tr("What is captured is sown again."));
        }
        if (takings.stored > (takings.endsInStore && takings.victims.isEmpty() ? 1 : 0)) {
            sentences.append(tr("The store gets %n seed(s) on the way.", nullptr, takings.stored));
        }
        if (takings.forfeited > 0) {
            sentences.append(
                tr("That gives the other side %n seed(s).", nullptr, takings.forfeited));
        }
    }
    std::set<std::pair<EventKind, Side>> said; // a long relay has the same events many times
    for (const Event& event : turn.events) {
        const bool ofAnybody = event.from == Pit::Hand || event.kind == EventKind::Skip;
        if (said.emplace(event.kind, ofAnybody ? turn.mover : m_geometry[event.from].owner)
                .second) {
            sentences.append(remark(event, turn));
        }
        if (event.kind == EventKind::RoundEnds) {
            break;
        }
    }
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences.join(u' ');
}

QString Narrator::leftovers(const Turn& turn) const {
    BySide<Seeds> swept;
    for (const Event& event : turn.events) {
        if (event.kind == EventKind::Sweep && event.from != Pit::Hand) {
            swept[m_geometry[event.to].owner] += event.seeds;
        }
    }
    QStringList shares;
    for (const Side side : bothSides) {
        const Seeds seeds = swept[side];
        if (seeds > 0 && swept[!side] == 0) {
            shares.append(m_seats[side].says(tr("You get the %n seed(s) left.", nullptr, seeds),
                                             tr("%1 gets the %n seed(s) left.", nullptr, seeds)));
        } else if (seeds > 0) {
            shares.append(m_seats[side].says(tr("You get %1 of the seeds left.").arg(seeds),
                                             tr("%2 gets %1 of the seeds left.").arg(seeds)));
        }
    }
    return shares.join(u' ');
}

QString Narrator::whyOver(const Game& game) const {
    const Seat& stuck = m_seats[game.mover()];
    const Ending ending = game.outcome()->ending;
    if (ending == Ending::CannotFeed) {
        return stuck.says(tr("You have no move that gives the other side a seed."),
                          tr("%1 has no move that gives the other side a seed."));
    }
    if (ending == Ending::FrontRowEmpty) {
        return stuck.says(tr("Your front row is empty."), tr("%1 has an empty front row."));
    }
    if (ending != Ending::NoMove) {
        return translated(whyEnded(ending, game.mover()));
    }
    const BoardView view = game.view();
    Seeds fullest = 0;
    for (int index = 0; index < std::ssize(view.seeds); ++index) {
        if (game.geometry()[pitAt(index)].isPit() &&
            holderOf(pitAt(index), game.geometry(), view) == game.mover()) {
            fullest = std::max(fullest, view.seeds[index]);
        }
    }
    return fullest == 1
               ? stuck.says(tr("You have only single seeds left, and they cannot be played."),
                            tr("%1 has only single seeds left, and they cannot be played."))
               : stuck.says(tr("You have nothing left to play."),
                            tr("%1 has nothing left to play."));
}

QString Narrator::remark(const Event& event, const Turn& turn) const {
    switch (event.kind) {
    case EventKind::Claim:
        return (std::ranges::count(turn.events, EventKind::Claim, &Event::kind) == 1
                    ? tr("A pit becomes a %1.")
                    : tr("Several pits each become a %1."))
            .arg(translated(m_geometry.words.claim));
    case EventKind::Skip:
        return event.from == turn.origin
                   ? tr("The sowing goes right round, and passes over the pit that it came from.")
                   : tr("The sowing passes over a pit.");
    case EventKind::MayTake:
        return tr("There the choice is to capture, or to sow on.");
    case EventKind::Overtake:
        return tr("That takes over a pit.");
    case EventKind::Spared:
        return tr("The first seed to end in that pit takes nothing.");
    case EventKind::GrandSlam:
        return tr("Taking every seed would be a grand slam, so it takes none.");
    case EventKind::Tax:
        return tr("The house is taxed two seeds.");
    case EventKind::Reverse:
        return tr("The sowing turns round.");
    case EventKind::Safari:
        return tr("The sowing goes on safari.");
    case EventKind::StopInHouse:
        return tr("The sowing stops in the house.");
    case EventKind::StopInBlock:
        return tr("The blocked pit stops the sowing.");
    case EventKind::HouseLost:
        return ownerOf(event.from).says(tr("Your house is gone."), tr("%1 has lost the house."));
    case EventKind::MoveAgain:
        return tr("That earns another move.");
    case EventKind::MayStop:
        return tr("There the choice is to stop, or to sow on.");
    case EventKind::FreeCaptures:
        return tr("That earns a free choice of what else to capture.");
    case EventKind::TakeLargeCounter:
        return ownerOf(event.to).says(
            tr("You take a %1.").arg(translated(m_geometry.words.largeCounter)),
            tr("%2 takes a %1.").arg(translated(m_geometry.words.largeCounter)));
    case EventKind::LastSeeds:
        return ownerOf(event.from)
            .says(tr("You get the last seeds as well."), tr("%1 gets the last seeds as well."));
    case EventKind::Pass:
        return ownerOf(event.from)
            .says(tr("You have no move, and pass."), tr("%1 has no move, and passes."));
    case EventKind::Refill:
        return ownerOf(event.to).says(tr("Your empty row is refilled."),
                                      tr("%1 refills an empty row."));
    case EventKind::Endless:
        return tr("The sowing would never end, and is stopped there.");
    case EventKind::RoundEnds:
        return event.from == Pit::Hand
                   ? tr("The round is tied, and another begins.")
                   : ownerOf(event.from).says(tr("You win the round."), tr("%1 wins the round."));
    case EventKind::Block:
        return tr("A pit is now blocked (takasia).");
    default:
        return {};
    }
}

} // namespace mancala
