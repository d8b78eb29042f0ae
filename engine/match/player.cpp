#include "engine/match/player.h"

#include "engine/game/prompt_turn.h"
#include "engine/master/transposition_table.h"

namespace mancala {
namespace {

class BuiltInPlayer final : public Player {
public:
    BuiltInPlayer(Opponent opponent, SearchOptions searchOptions, std::size_t megabytes)
        : m_opponent(std::move(opponent)), m_searchOptions(std::move(searchOptions)) {
        // A limited one starts each turn afresh, as it does in the window.
        if (m_opponent == Opponent{Method::Master}) {
            m_searchOptions.resources.transpositions =
                std::make_shared<TranspositionTable>(megabytes << 20U);
        }
    }

    void reset() override {
        if (m_searchOptions.resources.transpositions) {
            m_searchOptions.resources.transpositions->clear();
        }
    }

    void readClock(const std::optional<GameClock>& clock) override { m_clock = clock; }

    Result<Report> takeTurn(const RuleSet& /*rules*/, const Game& game, std::uint64_t seed,
                            const SearchControl& control) override {
        std::optional<Report> report =
            m_clock ? thinkOnTheClock(game, m_opponent, seed, control,
                                      m_clock->budget(game.mover()), m_searchOptions)
                    : game.think(m_opponent, seed, control, m_searchOptions);
        if (!report) {
            return Phrase();
        }
        return std::move(*report);
    }

private:
    Opponent m_opponent;
    SearchOptions m_searchOptions;
    std::optional<GameClock> m_clock;
};

} // namespace

Entrant::Entrant(const Opponent& opponent, SearchOptions searchOptions, std::size_t megabytes)
    : name(opponent.id()),
      unit(opponent.profile().unit),
      seat([=, searchOptions = std::move(searchOptions)] {
          return std::make_unique<BuiltInPlayer>(opponent, searchOptions, megabytes);
      }) {}

} // namespace mancala
