#include "app/cli/commands.h"
#include "app/cli/file_reading.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/qt_text.h"
#include "engine/library/registry.h"
#include "engine/record/explorer.h"
#include "engine/record/variant.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mancala::cli {
namespace {

Answer answerWith(const std::vector<Continuation>& continuations) {
    QJsonArray json;
    Table rows{{"Move", "Games", "South won", "Drawn", "North won"}};
    for (const auto& [move, games, south, draws, north] : continuations) {
        json.append(QJsonObject{{"move", toQt(move)},
                                {"games", games},
                                {"south", south},
                                {"draws", draws},
                                {"north", north}});
        rows.push_back({move, grouped(games), grouped(south), grouped(draws), grouped(north)});
    }
    return {QJsonDocument(json),
            json.isEmpty() ? "No game of the file goes on from this position.\n" : tabulate(rows)};
}

} // namespace

Response explore(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    const auto game = rules ? gameAfterMoves(request, **rules) : rules.error();
    if (!game) {
        return badInput(game.error());
    }
    std::atomic<int> read = 0;
    const Watch watch([&] { return counted(read, "game") + " read"; });
    const Result<FiledGames, Stop> games = gamesInFileOf(request, watch.control());
    if (!games) {
        return games.error();
    }
    Explorer explorer(positionKeyOf(**rules, **game));
    int unread = 0;
    int elsewhere = 0;
    for (; read < games->size(); ++read) {
        const FiledGame filed = games->game(read, watch.control());
        if (watch.control().isCancelled()) {
            return cancelled();
        }
        if (!filed.record) {
            tellRemarks(filed, read + 1, request);
            ++unread;
        } else if (filed.record->rules().digest != (*rules)->digest) {
            ++elsewhere;
        } else {
            explorer.add(MainLine(*filed.record));
        }
    }
    if (unread == games->size()) {
        return Stop{Stop::BadInput, {}};
    }
    if (unread + elsewhere > 0) {
        tellUser(fillIn(
            "%1: warning: Left out: %2 that could not be read, and %3 under other rules than %4.",
            {request.file, counted(unread, "game"), grouped(elsewhere), variantOf(**rules)}));
    }
    return answerWith(explorer.continuations());
}

} // namespace mancala::cli
