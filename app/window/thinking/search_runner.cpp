#include "app/window/thinking/search_runner.h"

#include "app/arena/outside_engine.h"
#include "app/window/text/names.h"
#include "app/window/thinking/learning.h"
#include "app/window/thinking/shared_oracle.h"
#include "engine/game/prompt_turn.h"
#include "engine/oracle/move_proofs.h"

namespace mancala {
namespace {

/// For a search that is not recorded: its candidates, each with its best line.
void growFromLines(SearchTree& tree, const Report& report, const Game& game) {
    tree.nodes.front().positions = report.positions;
    for (const Candidate* candidate : report.ranked()) {
        const auto score = candidate->scored ? std::optional(candidate->score) : std::nullopt;
        int parent =
            *tree.add({.move = candidate->move, .score = score, .bound = candidate->bound});
        const std::unique_ptr<Game> ahead = game.clone();
        for (std::size_t step = 1;
             step < candidate->line.size() && ahead->play(candidate->line[step - 1]); ++step) {
            parent = tree.add({parent, candidate->line[step], ahead->mover() == game.mover(),
                               SearchTree::Fate::Visited, score, candidate->bound})
                         .value_or(parent);
        }
    }
}

std::optional<Report> thinkAsAsked(const Game& game, const TurnRequest& request,
                                   const SearchControl& control) {
    const auto& [opponent, seed, patience, options, recordsTree, clock] = request;
    const bool isPrompt = patience == Patience::TwoSeconds;
    if (clock) {
        const std::chrono::milliseconds budget = clock->budget(game.mover());
        return thinkOnTheClock(game, opponent, seed, control,
                               isPrompt ? std::min(budget, promptBudget) : budget, options);
    }
    return isPrompt ? thinkPromptly(game, opponent, seed, control, promptBudget, options)
                    : game.think(opponent, seed, control, options);
}

} // namespace

void SearchRunner::start(const RuleSet& board, const Game& game, TurnRequest request) {
    if (game.view().isSettingUp()) { // no search can tell one seed of a set-up from another
        request.opponent = {Method::Random};
    }
    if (request.opponent == Opponent{Method::Master}) {
        Learning::want(board);
    }
    if (request.opponent == Opponent{Method::Master} ||
        request.opponent.method == Method::Perfect) {
        request.searchOptions.resources.oracle = sharedOracleOf(board);
    }
    m_task.start([this, &board, copy = std::shared_ptr(game.clone()),
                  request = std::move(request)](BackgroundTask::Context& context) {
        const Learning::Pause pause;
        if (request.opponent.method == Method::Outside) {
            askGuest(board, *copy, request, context);
        } else {
            askBuiltIn(board, *copy, request, context);
        }
    });
}

void SearchRunner::askBuiltIn(const RuleSet& board, const Game& game, TurnRequest request,
                              BackgroundTask::Context& context) {
    const auto tree = request.recordsTree ? std::make_shared<SearchTree>() : nullptr;
    std::optional<Report> deepest;
    request.searchOptions.hooks.tree = tree.get();
    request.searchOptions.hooks.onDepth = [&](const Report& report) { deepest = report; };
    SearchControl control = context.control();
    control.onProgress = [&](const Progress& progress) {
        if (context.isDue()) {
            context.post([this, progress, report = std::exchange(deepest, std::nullopt)] {
                if (report) {
                    emit deepened(*report);
                }
                emit progressed(progress);
            });
        }
    };
    std::optional<Report> report = thinkAsAsked(game, request, control);
    if (report) {
        // With one line, it has looked for a proof already.
        if (request.opponent == Opponent{Method::Master} && request.searchOptions.lines > 1) {
            constexpr int thousands = 1000;
            MoveProofs(board, thousands).addTo(*report, game, control);
        }
        if (tree && tree->nodes.size() == 1) {
            growFromLines(*tree, *report, game);
        }
        deliver(*report, tree, context);
    }
}

void SearchRunner::askGuest(const RuleSet& board, const Game& game, const TurnRequest& request,
                            const BackgroundTask::Context& context) {
    if (m_guest.command != request.opponent.command) {
        m_guest = {request.opponent.command,
                   std::make_unique<OutsideEngine>(
                       toQt(request.opponent.command),
                       OutsideEngine::Patience{
                           request.searchOptions.movetime.value_or(SearchOptions::usualMovetime)})};
    }
    if (game.moves().size() <= std::exchange(m_guest.movesSeen, game.moves().size())) {
        m_guest.player->reset();
    }
    m_guest.player->readClock(request.clock);
    const Result<Report> report =
        m_guest.player->takeTurn(board, game, request.seed, context.control());
    if (!report) {
        context.post([this, cause = report.error()] { emit forfeited(translated(cause)); });
        return;
    }
    const auto tree = request.recordsTree ? std::make_shared<SearchTree>() : nullptr;
    if (tree) {
        growFromLines(*tree, *report, game);
    }
    deliver(*report, tree, context);
}

void SearchRunner::deliver(const Report& report, std::shared_ptr<SearchTree> tree,
                           const BackgroundTask::Context& context) {
    context.post([this, report, tree = std::move(tree)] {
        if (tree) {
            emit recorded(tree);
        }
        emit finished(report);
    });
}

} // namespace mancala
