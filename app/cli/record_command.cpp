#include "app/cli/commands.h"
#include "app/cli/file_reading.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/qt_text.h"
#include "archive/records/game_file.h"
#include "engine/record/notations/auale.h"
#include "engine/record/variant.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mancala::cli {

namespace {

QJsonObject summaryOf(const FiledGame& game) {
    const Record& record = *game.record;
    QVariantMap tags;
    for (const Tag& tag : record.tags) {
        tags[toQt(tag.name)] = toQt(tag.value);
    }
    QJsonArray players;
    for (const Side side : bothSides) {
        const std::string name = record.player(side);
        players.append(name.empty() ? QJsonValue() : toQt(name));
    }
    return {{"game", toQt(record.rules().game)},
            {"rules", toQt(record.rules().rules)},
            {"tags", QJsonObject::fromVariantMap(tags)},
            {"players", players},
            {"start", toQt(record.start())},
            {"moves", QJsonArray::fromStringList(toQtList(record.mainLine()))},
            {"position", toQt(game.position)}};
}

/// Why the games cannot be saved as asked, whatever they are.
std::optional<Stop> refusalToSave(const Request& request, int games) {
    if (request.plain && request.number == 0 && games > 1) {
        return Stop{Stop::BadInput, "--plain writes one game, and this file holds " +
                                        counted(games, "game") + ". Choose one with --number."};
    }
    if ((request.plain || request.number > 0) && !request.output.empty() &&
        isSameFile(toQt(request.output), toQt(request.file))) {
        return Stop{
            Stop::BadInput,
            "--plain and --number leave some of the file out, so --output must be another file."};
    }
    return std::nullopt;
}

Result<FiledGames, Stop> gamesFor(const Request& request, const SearchControl& control) {
    Result<FiledGames, Stop> games = gamesInFileOf(request, control);
    if (!games) {
        return games;
    }
    if (request.number > games->size()) {
        return Stop{Stop::BadInput,
                    request.file + " holds only " + counted(games->size(), "game") + '.'};
    }
    if (const std::optional<Stop> refusal = refusalToSave(request, games->size())) {
        return *refusal;
    }
    return games;
}

void addToListing(std::string& listing, const FiledGame& game, int number, bool json) {
    if (json) {
        listing += listing.empty() ? '[' : ',';
        listing += QJsonDocument(summaryOf(game)).toJson(QJsonDocument::Compact).toStdString();
    } else {
        listing += fillIn("Game %1: %2, %3, reaching %4\n",
                          {std::to_string(number), variantOf(game.record->rules()),
                           counted(game.moves, "move"), game.position});
    }
}

/// A game whose board is unavailable can be, as it stands.
bool canBeSaved(const FiledGame& game, bool plain) {
    return game.record || (game.unavailable && !plain);
}

bool saveAgain(GameFileWriter& writer, const FiledGame& game, std::string_view text, bool plain) {
    if (!game.record) {
        return writer.addText(text);
    }
    const Record& record = *game.record;
    if (!plain) {
        return writer.add(record);
    }
    const Record exported = ogn::forAuale(record);
    if (const std::optional<Phrase> doubt = ogn::troubleForAuale(exported)) {
        tellUser("warning: " + doubt->english());
    }
    return writer.add(exported);
}

} // namespace

/// One game at a time is replayed, listed and written, so that a large file needs little memory.
Response record(const Request& request) {
    Latest<std::string> progress;
    const Watch watch([&] { return progress.get(); });
    SearchControl control = watch.control();
    control.onProgress = [&](const Progress& read) {
        progress.set(std::to_string(read.positions) + "% read");
    };
    const Result<FiledGames, Stop> games = gamesFor(request, control);
    if (!games) {
        return games.error();
    }
    std::optional<GameFileWriter> writer;
    if (!request.output.empty()) {
        writer.emplace(toQt(request.output), toQt(request.file));
        if (writer->trouble()) {
            return badInput(*writer->trouble());
        }
    }
    std::string listing;
    bool allRead = true;
    bool allKept = true;
    const int last = request.number > 0 ? request.number : games->size();
    for (int number = std::max(1, request.number); number <= last; ++number) {
        progress.set(
            fillIn("game %1 of %2", {std::to_string(number), std::to_string(games->size())}));
        const FiledGame game = games->game(number - 1, control);
        if (control.isCancelled()) {
            return cancelled();
        }
        tellRemarks(game, number, request);
        allRead = allRead && game.record;
        if (game.record) {
            addToListing(listing, game, number, request.json);
        }
        allKept = allKept && canBeSaved(game, request.plain);
        if (allKept && writer &&
            !saveAgain(*writer, game, games->textOf(number - 1), request.plain)) {
            break;
        }
    }
    if (listing.empty()) {
        return Stop{Stop::BadInput, {}};
    }
    if (writer && !allKept) {
        tellUser(request.output + " was not written.");
    } else if (const std::optional<Phrase> trouble = writer ? writer->commit() : std::nullopt) {
        return Stop{Stop::Failed, trouble->english()};
    }
    listing += request.json ? "]\n" : "";
    return Answer{{}, std::move(listing), allRead ? Stop::Done : Stop::BadInput};
}

} // namespace mancala::cli
