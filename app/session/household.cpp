#include "app/session/household.h"

#include "archive/qt_text.h"
#include "archive/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace mancala {
namespace {

constexpr int householdFormat = 1;
constexpr QStringView firstMember = u"first";

/// An id names a folder, so it may be nothing else.
bool isMemberId(const QString& id) {
    return id == firstMember || QUuid::fromString(id).toString(QUuid::WithoutBraces) == id;
}

Meeting meetingFrom(const QJsonObject& json) {
    const QString result = json["result"].toString();
    Meeting meeting{.gameId = json["id"].toString(),
                    .board = json["board"].toString(),
                    .players = {{json["south"].toString(), json["north"].toString()}},
                    .finished = !result.isEmpty()};
    if (meeting.finished && result != u"draw") {
        meeting.winner = result == u"south" ? Side::South : Side::North;
    }
    if (const QJsonArray seeds = json["seeds"].toArray(); seeds.size() == 2) {
        meeting.seeds = {{seeds[0].toInt(), seeds[1].toInt()}};
    }
    return meeting;
}

QJsonObject objectOfMeeting(const Meeting& meeting) {
    QJsonObject json{{"id", meeting.gameId},
                     {"board", meeting.board},
                     {"south", meeting.players[Side::South]},
                     {"north", meeting.players[Side::North]}};
    if (meeting.winner) {
        json["result"] = meeting.winner == Side::South ? "south" : "north";
    } else if (meeting.finished) {
        json["result"] = "draw";
    }
    if (meeting.seeds) {
        json["seeds"] = QJsonArray{(*meeting.seeds)[Side::South], (*meeting.seeds)[Side::North]};
    }
    return json;
}

} // namespace

Household::Household(QString dataFolder)
    : m_dataFolder(std::move(dataFolder)), m_members{{firstMember.toString()}} {}

QString Household::path() const {
    return QDir(m_dataFolder).absoluteFilePath("players.json");
}

Result<Household, QString> Household::read(const QString& dataFolder) {
    Household household(dataFolder);
    QFile file(household.path());
    if (!file.exists()) {
        return household;
    }
    const auto unreadable = [&](const QString& cause) {
        return tr("The list of players, %1, cannot be read, and is left as it is. %2")
            .arg(QDir::toNativeSeparators(file.fileName()), cause);
    };
    if (!file.open(QIODevice::ReadOnly)) {
        return unreadable(file.errorString());
    }
    const QJsonDocument json = QJsonDocument::fromJson(file.readAll());
    if (json["format"].toInt() > householdFormat) {
        return unreadable(tr("It is from a newer version of this program."));
    }
    household.m_current = json["current"].toString();
    household.m_members.clear();
    for (const QJsonValue member : json["players"].toArray()) {
        household.m_members.append(
            {member["id"].toString(), member["name"].toString(), member["removed"].toBool()});
    }
    for (const QJsonValue game : json["games"].toArray()) {
        household.m_meetings.append(meetingFrom(game.toObject()));
    }
    if (!std::ranges::all_of(household.m_members, isMemberId, &Member::id) ||
        std::ranges::all_of(household.m_members, &Member::removed)) {
        return unreadable(tr("It is damaged."));
    }
    return household;
}

std::optional<QString> Household::save() const {
    QJsonArray players;
    for (const Member& member : m_members) {
        players.append(
            QJsonObject{{"id", member.id}, {"name", member.name}, {"removed", member.removed}});
    }
    QJsonArray games;
    std::ranges::transform(m_meetings, std::back_inserter(games), objectOfMeeting);
    const QJsonObject json{{"format", householdFormat},
                           {"current", current()},
                           {"players", players},
                           {"games", games}};
    QDir().mkpath(m_dataFolder);
    const std::optional<Phrase> trouble = saveWhole(path(), QJsonDocument(json).toJson());
    return trouble ? std::optional(translated(*trouble)) : std::nullopt;
}

const Member* Household::find(const QString& id) const {
    const auto member = std::ranges::find(m_members, id, &Member::id);
    return member == m_members.end() ? nullptr : &*member;
}

QString Household::current() const {
    const Member* chosen = find(m_current);
    return chosen != nullptr && !chosen->removed
               ? chosen->id
               : std::ranges::find(m_members, false, &Member::removed)->id;
}

QString Household::nameOf(const QString& id) const {
    const Member* member = find(id);
    if (member == nullptr) {
        return {};
    }
    return member->name.isEmpty() ? tr("First player") : member->name;
}

QString Household::folderOf(const QString& id) const {
    return id == firstMember ? m_dataFolder : m_dataFolder + "/players/" + id;
}

std::optional<QString> Household::flawInName(const QString& name, const QString& id) const {
    if (name.isEmpty()) {
        return tr("Type a name first.");
    }
    if (name.toUcs4().size() > longestName) {
        return tr("A name can have up to %1 letters.").arg(longestName);
    }
    const auto namesake = std::ranges::find_if(m_members, [&](const Member& member) {
        return member.id != id && nameOf(member.id).compare(name, Qt::CaseInsensitive) == 0;
    });
    if (namesake == m_members.end()) {
        return std::nullopt;
    }
    return (namesake->removed ? tr("%1 was removed, and can be brought back on the Players page.")
                              : tr("There is already a player called %1."))
        .arg(nameOf(namesake->id));
}

std::optional<QString> Household::add(const QString& name) {
    if (m_members.size() >= mostMembers) {
        return tr("There can be up to %1 players.").arg(mostMembers);
    }
    std::optional<QString> flaw = flawInName(name.simplified(), {});
    if (!flaw) {
        m_members.append({QUuid::createUuid().toString(QUuid::WithoutBraces), name.simplified()});
    }
    return flaw;
}

std::optional<QString> Household::rename(const QString& id, const QString& name) {
    std::optional<QString> flaw = flawInName(name.simplified(), id);
    for (Member& member : m_members) {
        if (!flaw && member.id == id) {
            member.name = name.simplified();
        }
    }
    return flaw;
}

std::optional<QString> Household::setRemoved(const QString& id, bool removed) {
    const auto staysBeside = [&](const Member& member) {
        return member.id != id && !member.removed;
    };
    if (removed && std::ranges::none_of(m_members, staysBeside)) {
        return tr("The last player cannot be removed.");
    }
    for (Member& member : m_members) {
        member.removed = member.id == id ? removed : member.removed;
    }
    return std::nullopt;
}

void Household::note(const Meeting& meeting) {
    m_meetings.removeIf([&](const Meeting& one) { return one.gameId == meeting.gameId; });
    m_meetings.append(meeting);
}

} // namespace mancala
