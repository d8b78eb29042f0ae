#pragma once

#include "app/arena/engine_process.h"
#include "engine/match/player.h"

namespace mancala {

/// Another program that speaks the UCI dialect. After a forfeit it is started afresh.
class OutsideEngine final : public Player {
public:
    struct Patience {
        std::chrono::milliseconds movetime = SearchOptions::usualMovetime;
        std::chrono::milliseconds lateness{2000}; ///< allowed beyond the time for a move
        std::chrono::milliseconds setUp{15'000};
    };

    OutsideEngine(QString command, Patience patience)
        : m_command(std::move(command)), m_patience(patience) {}

    void reset() override { m_inGame = false; }
    void readClock(const std::optional<GameClock>& clock) override { m_clock = clock; }
    Result<Report> takeTurn(const RuleSet& rules, const Game& game, std::uint64_t seed,
                            const SearchControl& control) override;

private:
    std::optional<Phrase> beginGame(Side side, const SearchControl& control);
    Result<Report> askForMove(const RuleSet& rules, const Game& game, const SearchControl& control);

    QString m_command;
    Patience m_patience;
    std::unique_ptr<EngineProcess> m_process;
    std::optional<GameClock> m_clock;
    bool m_inGame = false;
    bool m_wantsItsSide = false;
};

} // namespace mancala
