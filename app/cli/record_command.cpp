#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/qt_text.h"
#include "archive/records/game_file.h"
#include "archive/whole_file.h"
#include "engine/game/registry.h"
#include "engine/record/variant.h"
#include "engine/record/writer.h"

#include <QJsonArray>
#include <QJsonObject>

#include <iostream>

namespace mancala::cli {

namespace {

QJsonObject summaryOf(const Record& record) {
    QJsonObject tags;
    for (const Tag& tag : record.tags) {
        tags[toQt(tag.name)] = toQt(tag.value);
    }
    return {{"game", toQt(record.rules().game)},
            {"rules", toQt(record.rules().rules)},
            {"tags", tags},
            {"start", toQt(record.start())},
            {"moves", QJsonArray::fromStringList(toQtList(record.mainLine()))},
            {"position", toQt(record.gameAt(record.last())->position())}};
}

std::optional<Stop> saveAgain(const Collection& games, const Request& request) {
    if (request.plain && games.size() > 1) {
        return Stop{Stop::BadInput, "--plain writes one game, and this file holds " +
                                        counted(games.size(), "game") +
                                        ". Choose one with --number."};
    }
    if ((request.plain || request.number > 0) &&
        isSameFile(toQt(request.output), toQt(request.file))) {
        return Stop{
            Stop::BadInput,
            "--plain and --number leave some of the file out, so --output must be another file."};
    }
    if (const auto doubt =
            request.plain ? ogn::troubleForAuale(games.front().record->plain()) : std::nullopt) {
        std::cerr << "mancala-engine: warning: " + doubt->english() + '\n';
    }
    const std::string text =
        request.plain ? ogn::write(games.front().record->plain()) : ogn::write(games);
    const std::optional<Phrase> trouble = saveWhole(toQt(request.output), text);
    return trouble ? std::optional(badInput(*trouble)) : std::nullopt;
}

Result<Collection, Stop> gamesFor(const Request& request) {
    const auto likely = request.game.empty() ? nullptr : findRuleSet(request.game, request.rules);
    if (!likely) {
        return badInput(likely.error());
    }
    std::atomic<std::uint64_t> perCent = 0;
    const Watch watch([&] { return std::to_string(perCent) + "% read"; });
    SearchControl control = watch.control();
    control.onProgress = [&](const Progress& progress) { perCent = progress.positions; };
    Result<Collection> games = readGameFile(toQt(request.file), *likely, control);
    if (!games) {
        return control.isCancelled()
                   ? cancelled()
                   : Stop{Stop::BadInput, request.file + ": " + games.error().english()};
    }
    if (request.number > std::ssize(*games)) {
        return Stop{Stop::BadInput,
                    request.file + " holds only " + counted(games->size(), "game") + '.'};
    }
    return request.number > 0 ? Collection{(*games)[request.number - 1]} : std::move(*games);
}

} // namespace

Response record(const Request& request) {
    const Result<Collection, Stop> games = gamesFor(request);
    if (!games) {
        return games.error();
    }
    QJsonArray json;
    std::string text;
    for (std::size_t index = 0; index < games->size(); ++index) {
        const FiledGame& game = (*games)[index];
        const std::string number = std::to_string(request.number > 0 ? request.number : index + 1);
        for (const Remark& remark : game.remarks) {
            std::cerr << oneLine(fillIn("mancala-engine: %1: %2game %3, %4",
                                        {request.file, game.record ? "warning: " : "", number,
                                         remark.text()})) +
                             '\n';
        }
        if (game.record && request.json) {
            json.append(summaryOf(*game.record));
        } else if (game.record) {
            const Record& read = *game.record;
            text +=
                fillIn("Game %1: %2, %3, reaching %4\n",
                       {number, variantOf(read.rules()), counted(read.mainLine().size(), "move"),
                        read.gameAt(read.last())->position()});
        }
    }
    const auto unread =
        std::ranges::count_if(*games, [](const FiledGame& game) { return !game.record; });
    if (unread == std::ssize(*games)) {
        return Stop{Stop::BadInput, {}};
    }
    if (!request.output.empty() && unread > 0) {
        std::cerr << oneLine("mancala-engine: " + request.output + " was not written.") + '\n';
    } else if (const auto failed =
                   request.output.empty() ? std::nullopt : saveAgain(*games, request)) {
        return *failed;
    }
    return Answer{QJsonDocument(json), text, unread > 0 ? Stop::BadInput : Stop::Done};
}

} // namespace mancala::cli
