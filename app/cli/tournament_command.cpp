#include "app/arena/results.h"
#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/whole_file.h"
#include "engine/analysis/rating_plan.h"
#include "engine/library/registry.h"

#include <QJsonArray>

namespace mancala::cli {
namespace {

std::string textOf(const TournamentPlan& plan, const CrossTable& table) {
    const std::vector<std::size_t> order = table.order();
    const std::vector<Rating> ratings = table.ratings();
    const auto nameOf = [&](std::size_t one) {
        return oneLine(plan.entrants[static_cast<qsizetype>(one)].toStdString());
    };
    Table rows{{"", "Opponent", "Elo", "95% interval"}};
    std::string notes;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const std::size_t one = order[place];
        rows.front().push_back("v " + std::to_string(place + 1));
        rows.push_back({std::to_string(place + 1), nameOf(one), decimal(ratings[one].elo, 0),
                        intervalOf(ratings[one])});
        for (const std::size_t other : order) {
            rows.back().push_back(
                other == one ? "" : decimal(100 * table.tally(one, other).score(), 0) + '%');
        }
        if (place > 0 && table.tooCloseToCall(order[place - 1], one)) {
            notes += fillIn("%1 and %2 are too close to call.\n",
                            {nameOf(order[place - 1]), nameOf(one)});
        }
    }
    return tabulate(rows) + '\n' + counted(table.games(), "game") + ". " + notes +
           (notes.empty() ? "\n" : "");
}

std::optional<Stop> exportFor(const Request& request) {
    for (const auto& [path, format] : {std::pair(request.csvFile, ExportFormat::Csv),
                                       std::pair(request.output, ExportFormat::Json)}) {
        const auto trouble = path.empty()
                                 ? std::nullopt
                                 : exportJournal(request.journal.c_str(), path.c_str(), format);
        if (trouble) {
            return Stop{Stop::Failed, trouble->english()};
        }
    }
    return std::nullopt;
}

bool namesAFileTwice(const Request& request) {
    const auto same = [](const std::string& one, const std::string& other) {
        return !one.empty() && !other.empty() && isSameFile(one.c_str(), other.c_str());
    };
    return same(request.journal, request.csvFile) || same(request.journal, request.output) ||
           same(request.csvFile, request.output);
}

Response playOut(const TournamentPlan& plan, const Request& request) {
    if (namesAFileTwice(request)) {
        return Stop{Stop::BadInput, "--journal, --csv and --output must be different files."};
    }
    const Result<Tournament> tournament = plan.prepare(cacheFor(request));
    if (!tournament) {
        return badInput(tournament.error());
    }
    CrossTable table(plan.entrants.size());
    std::optional<Journal> journal;
    if (!request.journal.empty()) {
        const auto recall = [&](const MatchGame& game, qint64 /*offset*/) { table.add(game); };
        if (const auto cause = journal.emplace(request.journal.c_str()).resume(plan, recall)) {
            return journal->diskFailed() ? Stop{Stop::Failed, cause->english()} : badInput(*cause);
        }
    }
    std::atomic<int> played = table.games();
    const auto standing = [&] { return grouped(played) + " of " + counted(plan.games(), "game"); };
    const Watch watch(standing);
    const auto note = [&](const MatchGame& game, qint64 /*offset*/ = 0) {
        table.add(game);
        ++played;
        const auto [first, second] = pairingOf(game.index, table.entrants());
        tellOfForfeit(game, tournament->entrants[first], tournament->entrants[second]);
        return true;
    };
    std::optional<Phrase> trouble;
    if (journal) {
        trouble = journal->playOn(*tournament, played, request.jobs, watch.control(), note);
    } else {
        tournament->play(0, request.jobs, watch.control(), note);
    }
    if (trouble || table.games() < plan.games()) {
        return trouble ? Stop{Stop::Failed, trouble->english()}
                       : Stop{Stop::Cancelled, "Cancelled after " + standing() + '.'};
    }
    if (const std::optional<Stop> failed = exportFor(request)) {
        return *failed;
    }
    for (int pairing = 0; pairing < pairingsOf(table.entrants()); ++pairing) {
        const auto [first, second] = pairingOf(2 * pairing, table.entrants());
        warnOfFewDistinctGames(table.tally(first, second), tournament->entrants[first],
                               tournament->entrants[second]);
    }
    QJsonObject json = jsonOf(plan, table);
    json["seconds"] = watch.seconds();
    return Answer{QJsonDocument(json), textOf(plan, table)};
}

} // namespace

Response tournament(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    TournamentPlan plan{
        request.game.c_str(), (*rules)->rules.c_str(), {}, request.games, request.seed,
        request.openingMoves, request.moveMilliseconds};
    plan.timeControl = request.timeControl;
    for (const std::string& name : request.entrants) {
        plan.entrants.append(QString::fromStdString(name));
    }
    return playOut(plan, request);
}

Response ratings(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    Response answer = playOut(TournamentPlan::forRating(request.game.c_str(), **rules), request);
    if (answer) {
        QJsonObject json = answer->json.object();
        json.remove("matches");
        json["digest"] = (*rules)->digest.c_str();
        json["playedBy"] = MANCALA_VERSION;
        json["fingerprint"] = ratingFingerprint(**rules).c_str();
        answer->json = QJsonDocument(json);
    }
    return answer;
}

} // namespace mancala::cli
