#include "app/arena/outside_engine.h"

#include "engine/uci/dialect.h"
#include "engine/uci/info.h"

namespace mancala {
namespace {

/// As much of a claimed line as is legal.
std::vector<std::string> legalPartOf(const std::vector<std::string>& moves, const Game& game) {
    const std::unique_ptr<Game> ahead = game.clone();
    std::vector<std::string> line;
    for (const std::string& move : moves) {
        const auto turn = ahead->play(move);
        if (!turn) {
            break;
        }
        line.push_back(turn->move);
    }
    return line;
}

/// UCI has no delay, and an increment is the nearest thing to one.
std::string goOnTheClock(const GameClock& clock) {
    const auto text = [](GameClock::Time time) {
        return std::to_string(std::chrono::floor<std::chrono::milliseconds>(time).count());
    };
    return fillIn("go wtime %1 btime %2 winc %3 binc %4",
                  {text(clock.left(Side::South)), text(clock.left(Side::North)),
                   text(clock.control(Side::South).bonus), text(clock.control(Side::North).bonus)});
}

/// What an engine's `info` lines have claimed of its best line. None of it can be checked.
class Claims {
public:
    void note(const uci::Info& info) {
        m_positions = info.nodes.value_or(m_positions);
        if (info.multipv > 1) {
            return;
        }
        m_depth = info.depth.value_or(m_depth);
        if (!info.pv.empty()) {
            m_pv = info.pv;
        }
        if (info.score) {
            m_score = info.score;
            m_pvOfScore = info.pv;
        }
    }

    std::uint64_t positions() const { return m_positions; }

    /// Without whatever was claimed for another move.
    Candidate about(const std::string& move, const RuleSet& rules, const Game& game) const {
        const auto lineOf = [&](uci::Words pv) {
            return legalPartOf(uci::readMoves(pv, rules, game), game);
        };
        const auto fits = [&](uci::Words pv) {
            const std::vector<std::string> line = lineOf(pv);
            return pv.empty() || (!line.empty() && line.front() == move);
        };
        if (!fits(m_pv)) {
            return {.move = move, .scored = false};
        }
        Candidate candidate{.move = move, .depth = m_depth, .line = lineOf(m_pv), .scored = false};
        if (m_score && fits(m_pvOfScore)) {
            candidate.score = m_score->value;
            candidate.bound = m_score->bound;
            candidate.scored = true;
        }
        return candidate;
    }

private:
    std::uint64_t m_positions = 0;
    int m_depth = 0;
    std::vector<std::string> m_pv;
    std::optional<uci::Score> m_score;
    std::vector<std::string> m_pvOfScore; ///< empty if the score came on a line without one
};

} // namespace

Result<Report> OutsideEngine::takeTurn(const RuleSet& rules, const Game& game,
                                       std::uint64_t /*seed*/, const SearchControl& control) {
    const std::optional<Phrase> trouble = beginGame(game.mover(), control);
    Result<Report> report = trouble ? *trouble : askForMove(rules, game, control);
    if (!report) {
        m_process.reset();
    }
    return report;
}

std::optional<Phrase> OutsideEngine::beginGame(Side side, const SearchControl& control) {
    if (!m_process) {
        m_inGame = false;
        m_process = std::make_unique<EngineProcess>(m_command);
        m_process->send("uci");
        const auto greeted =
            m_process->await("uciok", m_patience.setUp, control, [&](uci::Words words) {
                m_wantsItsSide |=
                    words.size() > 2 && words[0] == "option" && words[2] == "EngineTurn";
            });
        if (!greeted) {
            return greeted.error();
        }
    }
    if (std::exchange(m_inGame, true)) {
        return std::nullopt;
    }
    m_process->send("ucinewgame");
    if (m_wantsItsSide) { // Aalina decides by this which side dislikes a draw
        m_process->send(side == Side::South ? "setoption name EngineTurn value south"
                                            : "setoption name EngineTurn value north");
    }
    m_process->send("isready");
    const auto ready = m_process->await("readyok", m_patience.setUp, control);
    return ready ? std::nullopt : std::optional(ready.error());
}

Result<Report> OutsideEngine::askForMove(const RuleSet& rules, const Game& game,
                                         const SearchControl& control) {
    const auto began = SearchControl::Clock::now();
    m_process->send(
        (game.start() == rules.start ? "position startpos" : "position fen " + game.start()) +
        (game.moves().empty() ? "" : " moves " + uci::writeMoves(rules, game.moves())));
    m_process->send(m_clock ? goOnTheClock(*m_clock)
                            : "go movetime " + std::to_string(m_patience.movetime.count()));
    const auto allowed =
        m_clock ? std::chrono::ceil<std::chrono::milliseconds>(m_clock->allowance(game.mover()))
                : m_patience.movetime;
    Claims claims;
    const auto answer =
        m_process->await("bestmove", allowed + m_patience.lateness, control, [&](uci::Words words) {
            if (words.front() == "info") {
                claims.note(uci::readInfo(words.subspan(1)));
            }
        });
    if (!answer) {
        return answer.error();
    }
    const std::string typed = answer->size() > 1 ? answer->at(1).substr(0, 40) : "";
    const auto turn = game.clone()->play(typed);
    if (!turn) {
        return phrase("Forfeit", "It played the illegal move \"%1\". %2")
            .with(typed)
            .with(turn.error().english());
    }
    const Candidate chosen = claims.about(turn->move, rules, game);
    return Report{.opponent =
                      Opponent{.method = Method::Outside, .command = m_command.toStdString()}.id(),
                  .move = turn->move,
                  .depth = chosen.depth,
                  .positions = claims.positions(),
                  .seconds = secondsSince(began),
                  .candidates = {chosen}};
}

} // namespace mancala
