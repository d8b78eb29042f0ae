#include "app/window/lab/roster.h"

#include "app/session/board_id.h"
#include "app/window/lists/a_few_of.h"
#include "app/window/text/names.h"
#include "engine/analysis/rating_plan.h"
#include "engine/library/registry.h"
#include "engine/oracle/board_oracle.h"

namespace mancala {
namespace {

constexpr int deepestOffered = 20;

const Levels& levelsOf(const QString& game) {
    return boardNamed(game).levels;
}

OpponentDescription descriptionOf(const Profile& profile, const Phrase& headline) {
    return {.stem = toQt(profile.stem),
            .listedAs = toQt(profile.id()),
            .name = translated(profile.name),
            .headline = translated(headline),
            .how = translated(profile.how),
            .lookahead = translated(profile.lookahead),
            .evaluation = translated(profile.evaluation),
            .blindSpot = translated(profile.blindSpot),
            .sourceFile = toQt(profile.source),
            .sourceFunction = toQt(profile.function)};
}

} // namespace

RowModel* Roster::methods() {
    QList<OpponentDescription> rows;
    for (const Profile& profile : roster()) {
        rows.append(descriptionOf(profile, profile.headline.with("N")));
    }
    m_methods.assign(rows);
    return &m_methods;
}

QString Roster::defaultOn(const QString& stem) const {
    QStringList names;
    for (const RuleSet* game : games()) {
        if (toQt(game->levels.byDefault().profile().stem) == stem) {
            names.append(toQt(game->name));
        }
    }
    return aFewOf(names);
}

QList<Option> Roster::ruleSetsOf(const QString& game) const {
    QList<Option> options;
    const Result<RuleSets> sets = mancala::ruleSetsOf(game.toStdString());
    for (const RuleSet& set : sets ? *sets : RuleSets()) {
        options.append({.value = mancala::idOf(set), .label = translated(set.title)});
    }
    return options;
}

QList<NamedLevel> Roster::levelsOn(const QString& game) const {
    QList<NamedLevel> levels;
    for (const Level level : allLevels) {
        const Opponent& opponent = levelsOf(game)[level];
        levels.append({.label = Names::level(level),
                       .opponent = toQt(opponent.id()),
                       .name = Names::opponent(opponent)});
    }
    return levels;
}

QList<Option> Roster::entrantsOn(const QString& board, const QStringList& engines) const {
    std::vector<Opponent> opponents{{Method::MonteCarlo}, {Method::Master}};
    if (isSolved(board)) {
        opponents.push_back({Method::Perfect});
    }
    std::ranges::copy(levelsOf(board).named, std::back_inserter(opponents));
    for (const Entrant& entrant : ratingPlan(boardNamed(board)).entrants) {
        opponents.push_back(*Opponent::parse(entrant.name));
    }
    std::ranges::sort(opponents, {}, [](const Opponent& one) {
        return std::tuple(one.method, !one.isLimited(), one.thousands, one.depth);
    });
    QStringList ids;
    for (const Opponent& opponent : opponents) {
        ids.append(toQt(opponent.id()));
    }
    ids += engines;
    ids.removeDuplicates();
    QList<Option> entrants;
    for (const QString& id : std::as_const(ids)) {
        entrants.append({.value = id, .label = Names::entrant(id)});
    }
    return entrants;
}

bool Roster::isSolved(const QString& board) const {
    const auto rules =
        findRuleSet(board.section(u':', 0, 0).toStdString(), board.section(u':', 1).toStdString());
    return rules && BoardOracle::playsPerfectly(**rules);
}

bool Roster::isOffered(const QString& stem, const QString& board) const {
    return stem == u"perfect" ? isSolved(board) : stem != u"uci";
}

QString Roster::streakLadder(const QString& game) const {
    const Levels& levels = levelsOf(game);
    const QString ladder =
        tr("A streak begins against %1. Each win sends the machine further ahead, and after %n "
           "win(s) "
           "you meet %2. A draw changes nothing, and a defeat starts you again.",
           nullptr, static_cast<int>(levels.ladder.size()) - 1)
            .arg(Names::opponent(levels.ladder.front()), Names::opponent(levels.ladder.back()));
    return levels.balancedTurns == 0
               ? ladder
               : ladder + u' ' + tr("Each game begins from a fresh, roughly level opening.");
}

OpponentDescription Roster::describe(const QString& opponent) const {
    const Result<Opponent> parsed = Opponent::parse(opponent.toStdString());
    const Opponent known = parsed ? *parsed : Opponent{};
    OpponentDescription description = descriptionOf(known.profile(), known.headline());
    description.name = Names::opponent(known);
    description.byDepth = known.depth > 0;
    description.step = std::max(known.depth, known.skill);
    description.lastStep = known.depth > 0 ? deepestOffered : mostSkill;
    return description;
}

QString Roster::nameOf(const QString& opponent) const {
    return Names::entrant(opponent);
}

QString Roster::boardName(const QString& board) const {
    return Names::board(boardNamed(board));
}

bool Roster::canPlayFrom(const QString& board, const QString& position) const {
    const auto rules =
        findRuleSet(board.section(u':', 0, 0).toStdString(), board.section(u':', 1).toStdString());
    const auto game = rules ? (*rules)->open(position.toStdString()) : rules.error();
    return game && !(*game)->outcome() && !(*game)->geometry().solitaire;
}

bool Roster::northMovesIn(const QString& board, const QString& position) const {
    return (*boardNamed(board).open(position.toStdString()))->mover() == Side::North;
}

QString Roster::idOf(const QString& stem, int step) const {
    constexpr int usualDepth = 4;
    constexpr int usualSkill = 12;
    const auto profile = std::ranges::find(roster(), stem.toStdString(), &Profile::stem);
    Opponent opponent{profile->method};
    if (profile->limits == Limits::Depth) {
        opponent.depth = step > 0 ? step : usualDepth;
    } else if (profile->limits == Limits::Skill) {
        opponent.skill = step > 0 ? step : usualSkill;
    }
    return toQt(opponent.id());
}

} // namespace mancala
