#pragma once

#include "app/window/tasks/background_task.h"
#include "engine/match/player.h"
#include "engine/search/search_tree.h"

namespace mancala {

enum class Patience : std::uint8_t { TwoSeconds, Unlimited };

/// One turn that an opponent is asked to take.
struct TurnRequest {
    Opponent opponent;
    std::uint64_t seed = 0;
    Patience patience = Patience::Unlimited;
    SearchOptions searchOptions;
    bool recordsTree = false;
    std::optional<GameClock> clock; ///< of a timed game
};

/// Runs one search at a time off the UI thread, on a copy of the game. Nothing from a search that
/// was cancelled or replaced is ever signalled.
class SearchRunner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void start(const RuleSet& board, const Game& game, TurnRequest request);
    void cancel() { m_task.cancel(); }

signals:
    /// A few times a second.
    void progressed(const mancala::Progress& progress);
    /// As often, from an opponent that reads one step deeper at a time: its choice so far.
    void deepened(const mancala::Report& report);
    /// Just before `finished`, if it was asked for.
    void recorded(const std::shared_ptr<const mancala::SearchTree>& tree);
    void finished(const mancala::Report& report);
    /// In place of `finished`, from an outside engine.
    void forfeited(const QString& reason);

private:
    /// An outside engine, which is kept running from turn to turn.
    struct Guest {
        std::string command;
        std::unique_ptr<Player> player;
        std::size_t movesSeen = 0;
    };

    void askBuiltIn(const RuleSet& board, const Game& game, TurnRequest request,
                    BackgroundTask::Context& context);
    void askGuest(const RuleSet& board, const Game& game, const TurnRequest& request,
                  const BackgroundTask::Context& context);
    void deliver(const Report& report, std::shared_ptr<SearchTree> tree,
                 const BackgroundTask::Context& context);

    Guest m_guest; // only the task's thread uses it, until that has ended
    BackgroundTask m_task;
};

} // namespace mancala
