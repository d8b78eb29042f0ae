#include "app/arena/outside_engine.h"

#include "engine/core/whole_number.h"
#include "engine/uci/commands.h"
#include "engine/uci/move_lists.h"

#include <algorithm>

namespace mancala {
namespace {

/// What an engine's `info` lines have claimed. None of it can be checked.
struct Claims {
    Candidate best;
    std::uint64_t positions = 0;
    std::vector<std::string> line;

    void note(uci::Words words) {
        const auto after = [&](const char* key, long long least, long long most) {
            const auto at = std::ranges::find(words, key);
            const auto number = wholeNumber(key, words.end() - at > 1 ? at[1] : "", least, most);
            return number ? std::optional(*number) : std::nullopt;
        };
        if (words.size() < 2 || words[0] != "info" || words[1] == "string" ||
            after("multipv", 2, 1000)) {
            return;
        }
        best.depth = static_cast<int>(after("depth", 0, 1000).value_or(best.depth));
        positions = after("nodes", 0, 1LL << 60).value_or(positions);
        const long long score = after("cp", -1'000'000, 1'000'000).value_or(best.score);
        best.score = std::clamp(static_cast<int>(score), 1 - tableWinScore, tableWinScore - 1);
        if (const auto at = std::ranges::find(words, "pv"); at != words.end()) {
            line.assign(at + 1, words.end());
        }
    }
};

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
    m_process->send("go movetime " + std::to_string(m_patience.movetime.count()));
    Claims claims;
    const auto answer = m_process->await("bestmove", m_patience.movetime + m_patience.lateness,
                                         control, [&](uci::Words words) { claims.note(words); });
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
    claims.best.move = turn->move;
    claims.best.line = legalPartOf(uci::readMoves(rules, claims.line), game);
    if (!claims.best.line.empty() && claims.best.line.front() != turn->move) {
        claims.best = Claims().best; // they were claims about another move
        claims.best.move = turn->move;
    }
    return Report{.opponent =
                      Opponent{.method = Method::Outside, .command = m_command.toStdString()}.id(),
                  .move = turn->move,
                  .depth = claims.best.depth,
                  .positions = claims.positions,
                  .seconds = secondsSince(began),
                  .candidates = {claims.best}};
}

} // namespace mancala
