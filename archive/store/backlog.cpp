#include "archive/store/backlog.h"

#include "archive/store/columns.h"
#include "archive/whole_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace mancala {
namespace {

constexpr auto backlogSuffix = ".jsonl";

QByteArray lineOf(const StoreRequest& request) {
    QJsonObject object;
    if (const auto* game = std::get_if<SavedGame>(&request.change)) {
        object["save"] = QJsonArray::fromVariantList(columns::valuesOf(*game));
        object["ruleFile"] = game->rules.file;
    } else if (const auto* result = std::get_if<FinishedGame>(&request.change)) {
        object["finish"] = QJsonArray::fromVariantList(columns::valuesOf(*result));
        object["ruleFile"] = result->game.rules.file;
    } else if (const auto* studied = std::get_if<StoreRequest::Studied>(&request.change)) {
        object["studied"] = studied->item;
    } else {
        object["discard"] = std::get<StoreRequest::Discard>(request.change).gameId;
    }
    if (request.seen) {
        object["seen"] = QJsonArray::fromStringList(*request.seen);
    }
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

std::optional<StoreRequest> requestIn(const QByteArray& line) {
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    const auto row = [&](const QStringList& names, const char* key) {
        QVariantList values = object[key].toArray().toVariantList();
        const RulesCopy first = columns::addLaterValues(names, values);
        values << object["ruleFile"].toString(first.file);
        return columns::rowOf(names + QStringList{"rule_file"}, values);
    };
    unfinished::LastSeen seen;
    if (object["seen"].isArray()) {
        seen = object["seen"].toVariant().toStringList();
    }
    if (object["studied"].isString()) {
        return StoreRequest{StoreRequest::Studied{object["studied"].toString()}};
    }
    if (object["discard"].isString()) {
        return StoreRequest{StoreRequest::Discard{object["discard"].toString()}, seen};
    }
    try {
        if (object.contains("save")) {
            return StoreRequest{columns::savedGameIn(row(columns::ofSavedGame(), "save")), seen};
        }
        return StoreRequest{columns::finishedGameIn(row(columns::ofFinishedGame(), "finish")),
                            seen};
    } catch (const DatabaseError&) {
        return std::nullopt;
    }
}

} // namespace

Backlog::Backlog(const QString& folder, const QStringList& spareFolders)
    : m_folders(QStringList{QDir(folder).absolutePath()} + spareFolders),
      // A spare folder serves every store, so there a name says whose the file is.
      m_prefix(QUuid::createUuidV5(QUuid(), m_folders.first()).toString(QUuid::Id128).first(12) +
               '-') {}

QStringList Backlog::adopt() {
    QFileInfoList found;
    for (const QString& folder : m_folders) {
        const QString whose = folder == m_folders.first() ? QString() : m_prefix;
        found +=
            QDir(folder).entryInfoList({"unsaved-" + whose + '*' + backlogSuffix}, QDir::Files);
    }
    std::ranges::sort(found, {},
                      [](const QFileInfo& file) { return file.baseName().section('-', 2); });
    QStringList damaged;
    for (const QFileInfo& entry : found) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            continue;
        }
        bool whole = true;
        for (const QByteArray& line : file.readAll().trimmed().split('\n')) {
            const std::optional<StoreRequest> request = requestIn(line);
            whole = whole && request.has_value();
            if (request) {
                add(*request);
            }
        }
        if (whole) {
            m_files.append(file.fileName());
        } else {
            file.rename(file.fileName() + ".damaged");
            damaged.append(file.fileName());
        }
    }
    return damaged;
}

/// A save replaces the one before it, so the backlog grows by the game and not by the move.
void Backlog::add(StoreRequest request) {
    auto* game = std::get_if<SavedGame>(&request.change);
    const auto* previous = isEmpty() ? nullptr : std::get_if<SavedGame>(&m_requests.back().change);
    if (game && previous && previous->id == game->id && previous->moves == request.seen) {
        game->assisted = game->assisted || previous->assisted;
        request.seen = m_requests.back().seen;
        m_requests.pop_back();
    }
    m_requests.push_back(std::move(request));
    m_changed = true;
}

void Backlog::removeFirst() {
    m_requests.pop_front();
    m_changed = true;
}

void Backlog::clear() {
    m_requests.clear();
    m_changed = true;
}

bool Backlog::keep() {
    if (!m_changed) {
        return true;
    }
    QStringList written;
    if (!isEmpty()) {
        QByteArray bytes;
        for (const StoreRequest& request : m_requests) {
            bytes += lineOf(request);
        }
        // A new name each time, since another run may have read the last file and will remove it.
        const QString name = "unsaved-" + m_prefix +
                             QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmsszzz-") +
                             QUuid::createUuid().toString(QUuid::Id128).first(8) + backlogSuffix;
        const auto taker = std::ranges::find_if(m_folders, [&](const QString& folder) {
            return QDir().mkpath(folder) && !saveWhole(QDir(folder).filePath(name), bytes);
        });
        if (taker == m_folders.end()) {
            return false;
        }
        written.append(QDir(*taker).filePath(name));
    }
    for (const QString& old : std::exchange(m_files, written)) {
        if (!QFile::remove(old) && QFile::exists(old)) {
            m_files.append(old);
        }
    }
    m_changed = false;
    return true;
}

bool Backlog::hasRoom() const {
    constexpr qsizetype ample = 1 << 16;
    return WholeFile(QDir(m_folders.first()).filePath("unsaved")).write(QByteArray(ample, ' '));
}

} // namespace mancala
