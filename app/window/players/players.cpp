#include "app/window/players/players.h"

#include "app/window/settings/preferences.h"
#include "app/window/text/names.h"
#include "engine/library/registry.h"

#include <QSet>

#include <ranges>

namespace mancala {

QString Players::currentFolderIn(const QString& dataFolder) {
    const Result<Household, QString> household = Household::read(dataFolder);
    return household ? household->folderOf(household->current()) : dataFolder;
}

void Players::open(const QString& dataFolder) {
    m_dataFolder = dataFolder;
    m_household = Household(dataFolder);
    if (!dataFolder.isEmpty()) {
        const Result<Household, QString> read = Household::read(dataFolder);
        m_fault = read ? QString() : read.error();
        m_household = read ? *read : m_household;
    }
    m_current = m_household.current();
    list();
}

QString Players::change(const Change& make) {
    Result<Household, QString> latest = Household::read(m_dataFolder);
    if (!latest) {
        return latest.error();
    }
    std::optional<QString> trouble = make(*latest);
    trouble = trouble ? trouble : latest->save();
    if (!trouble) {
        m_household = std::move(*latest);
        list();
    }
    return trouble.value_or(QString());
}

QString Players::add(const QString& name) {
    QString trouble = change([&](Household& household) { return household.add(name); });
    if (trouble.isEmpty()) { // so that they begin in the same language and at the same size
        Preferences::copyGeneral(m_household.folderOf(m_current), m_household.folderOf(newest()));
    }
    return trouble;
}

QString Players::rename(const QString& player, const QString& name) {
    return change([&](Household& household) { return household.rename(player, name); });
}

QString Players::setRemoved(const QString& player, bool removed) {
    QString trouble =
        change([&](Household& household) { return household.setRemoved(player, removed); });
    if (trouble.isEmpty() && removed && player == m_current) {
        switchTo(m_household.current());
    }
    return trouble;
}

void Players::choose(const QString& player) {
    if (player == m_current || m_household.find(player) == nullptr) {
        return;
    }
    const QString trouble = change([&](Household& household) {
        household.choose(player);
        return std::nullopt;
    });
    switchTo(player);
    if (!trouble.isEmpty()) {
        emit notSaved(trouble);
    }
}

void Players::switchTo(const QString& player) {
    m_current = player;
    emit changed();
    emit switched(m_household.folderOf(player));
}

void Players::note(const Meeting& meeting) {
    if (const Meeting* known = meetingOf(meeting.gameId); known != nullptr && *known == meeting) {
        return;
    }
    const QString trouble = change([&](Household& household) {
        household.note(meeting);
        return std::nullopt;
    });
    if (!trouble.isEmpty()) {
        m_household.note(meeting);
        list();
        emit notSaved(trouble);
    }
}

QString Players::ownName() const {
    const auto& members = m_household.members();
    const auto own =
        std::ranges::find_if(members, [&](const auto& one) { return one.id == m_current; });
    return own == members.end() ? QString() : own->name;
}

const Meeting* Players::meetingOf(const QString& gameId) const {
    const QList<Meeting>& meetings = m_household.meetings();
    const auto meeting = std::ranges::find(meetings, gameId, &Meeting::gameId);
    return meeting == meetings.end() ? nullptr : &*meeting;
}

QString Players::standingOf(const BySide<QString>& pair) const {
    BySide<int> wins;
    int draws = 0;
    for (const Meeting& meeting : m_household.meetings()) {
        const bool swapped = meeting.players[Side::South] != pair[Side::South];
        const auto asInPair = [&](Side side) { return swapped ? !side : side; };
        if (meeting.finished && std::ranges::all_of(bothSides, [&](Side side) {
                return meeting.players[side] == pair[asInPair(side)];
            })) {
            ++(meeting.winner ? wins[asInPair(*meeting.winner)] : draws);
        }
    }
    const Side ahead = wins[Side::North] > wins[Side::South] ? Side::North : Side::South;
    if (wins[ahead] + draws == 0) {
        return {};
    }
    const QString standing = (wins[ahead] == wins[!ahead] ? tr("%1 and %2 are level, %3–%4.")
                                                          : tr("%1 leads %2, %3–%4."))
                                 .arg(nameOf(pair[ahead]), nameOf(pair[!ahead]),
                                      QString::number(wins[ahead]), QString::number(wins[!ahead]));
    return draws == 0 ? standing : standing + u' ' + tr("%n game(s) drawn.", nullptr, draws);
}

QString Players::accountOf(const Meeting& meeting) const {
    const auto rules = findRuleSet(meeting.board.section(u':', 0, 0).toStdString(),
                                   meeting.board.section(u':', 1).toStdString());
    const QString board = rules ? Names::board(**rules) : meeting.board;
    if (!meeting.winner) {
        return tr("Their last game, of %1, was a draw.").arg(board);
    }
    const Side winner = *meeting.winner;
    const QString name = nameOf(meeting.players[winner]);
    return meeting.seeds ? tr("%1 won their last game, of %2, by %3–%4.")
                               .arg(name, board, QString::number((*meeting.seeds)[winner]),
                                    QString::number((*meeting.seeds)[!winner]))
                         : tr("%1 won their last game, of %2.").arg(name, board);
}

QList<Option> Players::options() const {
    QList<Option> options;
    for (const PlayerRow& row : m_present.rows()) {
        options.append({.value = row.player, .label = row.name});
    }
    return options;
}

void Players::list() {
    QList<PlayerRow> present;
    QList<PlayerRow> removed;
    for (const Member& member : m_household.members()) {
        (member.removed ? removed : present)
            .append(
                {.player = member.id, .name = nameOf(member.id), .named = !member.name.isEmpty()});
    }
    m_present.assign(present);
    m_removed.assign(removed);

    const auto isPresent = [&](const QString& player) {
        return std::ranges::count(present, player, &PlayerRow::player) > 0;
    };
    QList<RivalryRow> rivalries;
    QSet<QString> listed;
    for (const Meeting& meeting : std::views::reverse(m_household.meetings())) {
        const auto [one, other] =
            std::minmax(meeting.players[Side::South], meeting.players[Side::North]);
        if (meeting.finished && isPresent(one) && isPresent(other) &&
            !listed.contains(one + other)) {
            listed.insert(one + other);
            rivalries.append(
                {.standing = standingOf(meeting.players), .latest = accountOf(meeting)});
        }
    }
    m_rivalries.assign(rivalries);
    emit changed();
}

} // namespace mancala
