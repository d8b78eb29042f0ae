#pragma once

#include "app/cli/request.h"
#include "engine/game/rule_set.h"

#include <QJsonDocument>

namespace mancala::cli {

/// A command's result, for scripts and for people.
struct Answer {
    QJsonDocument json; ///< null if `text` is already in the form that was asked for
    std::string text;
    Stop::Status status = Stop::Done; ///< for a result that is only partial
};

using Response = Result<Answer, Stop>;

inline Stop badInput(const Phrase& cause) {
    return {Stop::BadInput, cause.english()};
}

/// Why there can be no table of so many seeds, if there cannot.
std::optional<Stop> faultOfTable(const RuleSet& rules, std::optional<Seeds> seeds);

inline Stop cancelled() {
    return {Stop::Cancelled, "Cancelled."};
}

/// At the request's position, or the start, and then after its moves.
Result<std::unique_ptr<Game>> gameAfterMoves(const Request& request, const RuleSet& rules);

Response listGames();
Response listOpponents(const Request& request);
Response rules(const Request& request);
Response turns(const Request& request);
Response replay(const Request& request);
Response perft(const Request& request);
Response think(const Request& request);
Response match(const Request& request);
Response tournament(const Request& request);
Response ratings(const Request& request);
Response solve(const Request& request);
Response endgames(const Request& request);
Response train(const Request& request);
Response learn(const Request& request);
Response bench(const Request& request);
Response record(const Request& request);
Response explore(const Request& request);
Response puzzles(const Request& request);
Response levels(const Request& request);
Response selfPlay(const Request& request);
Response census(const Request& request);
Response book(const Request& request);
/// Talks on standard input and output until told to quit.
Stop serveUci(const Request& request);

} // namespace mancala::cli
