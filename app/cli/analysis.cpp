// The commands about one position: replay, turns, perft and think.

#include "app/cli/commands.h"
#include "app/cli/conditions.h"
#include "app/cli/layout.h"
#include "app/cli/report_answer.h"
#include "app/cli/watch.h"
#include "archive/qt_text.h"
#include "engine/game/ending_text.h"
#include "engine/game/turns.h"
#include "engine/library/registry.h"

#include <QJsonArray>
#include <QJsonObject>

namespace mancala::cli {
namespace {

Result<std::unique_ptr<Game>> requestedGame(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    return rules ? gameAfterMoves(request, **rules) : rules.error();
}

std::string verdictOn(const Outcome& outcome, Side mover) {
    return (outcome.winner ? sideName(*outcome.winner) + " wins. " : "Drawn. ") +
           whyEnded(outcome.ending, mover).english();
}

QJsonValue winnerIn(const std::optional<Outcome>& outcome) {
    if (!outcome) {
        return QJsonValue::Null;
    }
    return outcome->winner ? QString(QLatin1Char(letterOf(*outcome->winner))) : QString("draw");
}

} // namespace

Result<std::unique_ptr<Game>> gameAfterMoves(const Request& request, const RuleSet& rules) {
    auto game = rules.open(request.position.value_or(rules.start));
    for (std::size_t index = 0; game && index < request.moves.size(); ++index) {
        if (const auto turn = (*game)->play(request.moves[index]); !turn) {
            return Phrase{.pattern = "Move %1 (\"%2\"): %3"}
                .with(std::to_string(index + 1))
                .with(request.moves[index])
                .with(turn.error());
        }
    }
    return game;
}

Response replay(const Request& request) {
    const auto opened = requestedGame(request);
    if (!opened) {
        return badInput(opened.error());
    }
    const Game& game = **opened;
    const std::optional<Outcome> outcome = game.outcome();
    QStringList legal;
    for (const LegalMove& move : game.legalMoves()) {
        legal.append(QString::fromStdString(move.name));
    }
    const QJsonObject json{{"position", game.position().c_str()},
                           {"legal", QJsonArray::fromStringList(legal)},
                           {"over", outcome.has_value()},
                           {"winner", winnerIn(outcome)}};
    const std::string state =
        outcome ? verdictOn(*outcome, game.mover())
                : sideName(game.mover()) + " to move: " + legal.join(' ').toStdString();
    return Answer{QJsonDocument(json), drawBoard(game.geometry(), game.view()) +
                                           "\nPosition: " + game.position() + '\n' + state + '\n'};
}

Response turns(const Request& request) {
    const auto opened = requestedGame(request);
    if (!opened) {
        return badInput(opened.error());
    }
    const std::optional<std::vector<WholeTurn>> all = wholeTurns(**opened);
    if (!all) {
        return Stop{Stop::BadInput,
                    "There are more than " + grouped(mostTurns) +
                        " ways to play this turn. Give its first moves, and ask again."};
    }
    QJsonArray list;
    Table table{{"Moves", "Position"}};
    for (const WholeTurn& turn : *all) {
        const QStringList moves = toQtList(turn.moves);
        list.append(QJsonObject{{"moves", QJsonArray::fromStringList(moves)},
                                {"position", toQt(turn.position)},
                                {"board", toQt(turn.board)}});
        table.push_back({moves.join(u' ').toStdString(), turn.position});
    }
    return Answer{QJsonDocument(list), all->empty() ? "The game is over.\n" : tabulate(table)};
}

Response perft(const Request& request) {
    const auto game = requestedGame(request);
    if (!game) {
        return badInput(game.error());
    }
    const CountingWatch watch("sequence");
    const std::optional<std::uint64_t> leaves =
        (*game)->perft(request.depth, watch.control(), pathFor(request));
    const double seconds = watch.seconds();
    if (!leaves) {
        return cancelled();
    }
    return Answer{
        QJsonDocument(QJsonObject{{"leaves", static_cast<qint64>(*leaves)}, {"seconds", seconds}}),
        fillIn(
            "%1 of %2, counted in %3 s.\n",
            {counted(*leaves, "sequence"), counted(request.depth, "move"), decimal(seconds, 3)})};
}

Response think(const Request& request) {
    const auto found = findRuleSetOrFile(request.game, request.rules);
    const auto game = found ? gameAfterMoves(request, **found) : found.error();
    if (!game) {
        return badInput(game.error());
    }
    const RuleSet& rules = **found;
    const auto opponent = entrantNamed(request.opponent, conditionsFor(request, rules));
    if (!opponent) {
        return badInput(opponent.error());
    }
    if (const std::optional<Outcome> outcome = (*game)->outcome()) {
        return Stop{Stop::BadInput, "The game is over, so there is no move to choose. " +
                                        verdictOn(*outcome, (*game)->mover())};
    }
    Latest<Progress> latest;
    const Watch watch([&] {
        const Progress progress = latest.get();
        if (progress.candidates == 0) {
            return counted(progress.positions, "position");
        }
        return fillIn("%1 of %2 judged, %3", {std::to_string(progress.candidatesDone),
                                              counted(progress.candidates, "move"),
                                              counted(progress.positions, "position")});
    });
    SearchControl control = watch.control();
    control.onProgress = [&](const Progress& progress) { latest.set(progress); };
    const Result<Report> report = opponent->seat()->takeTurn(rules, **game, request.seed, control);
    if (!report) {
        return control.isCancelled()
                   ? cancelled()
                   : Stop{Stop::Failed, opponent->name + " forfeits. " + report.error().english()};
    }
    return answerFrom(*report, opponent->unit, (*game)->mover());
}

} // namespace mancala::cli
