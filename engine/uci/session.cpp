#include "engine/uci/session.h"

#include "engine/core/whole_number.h"
#include "engine/master/transposition_table.h"
#include "engine/oracle/board_oracle.h"
#include "engine/uci/dialect.h"
#include "engine/uci/info.h"

#include <algorithm>
#include <cmath>

namespace mancala::uci {
namespace {

constexpr std::array<std::string_view, 11> commandsToEngine{
    "uci",      "debug", "isready", "setoption", "register", "ucinewgame",
    "position", "go",    "stop",    "ponderhit", "quit"};

std::string lowered(std::string text) {
    for (char& letter : text) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return text;
}

} // namespace

Session::Session(const RuleSet& rules, std::string name, Output output, Endgames endgames)
    : m_rules(rules),
      m_name(std::move(name)),
      m_output(std::move(output)),
      m_endgames(std::move(endgames)),
      m_game(rules.newGame()) {
    m_searchOptions.resources.oracle = std::make_shared<BoardOracle>(rules);
}

bool Session::obey(std::string_view line) {
    const std::vector<std::string> all = wordsIn(line);
    const Words known = commandIn(all, commandsToEngine);
    if (known.empty()) {
        if (!all.empty()) {
            complain(phrase("Uci", "There is no command \"%1\".").with(all.front().substr(0, 40)));
        }
        return true;
    }
    const std::string& command = known.front();
    const Words words = known.subspan(1);
    if (command == "uci") {
        introduce();
    } else if (command == "isready") {
        prepareMemory();
        say("readyok");
    } else if (command == "setoption") {
        setOption(words);
    } else if (command == "ucinewgame") {
        stop();
        m_searchOptions.resources.transpositions.reset();
    } else if (command == "position") {
        setPosition(words);
    } else if (command == "go") {
        go(words);
    } else if (command == "ponderhit") {
        if (m_limits.movetime || !m_limits.master.isLimited()) {
            m_deadline = Clock::now() + m_limits.movetime.value_or(SearchOptions::usualMovetime);
        }
        release();
    } else if (command == "stop" || command == "quit") {
        stop();
    }
    return command != "quit";
}

void Session::finish() {
    if (m_thread.joinable() && !m_holding) {
        m_thread.join();
    }
    stop();
}

void Session::say(const std::string& line) {
    const std::scoped_lock lock(m_outputLock);
    m_output(line);
}

void Session::introduce() {
    const auto offer = [&](const char* name, std::size_t usual, int most) {
        say(fillIn("option name %1 type spin default %2 min 1 max %3",
                   {name, std::to_string(usual), std::to_string(most)}));
    };
    say("id name " + m_name);
    say("id author The Mancala Archive project");
    offer("Hash", SearchResources::usualMegabytes, SearchResources::mostMegabytes);
    offer("Threads", 1, SearchOptions::mostThreads);
    offer("MultiPV", 1, SearchOptions::mostLines);
    say("option name Ponder type check default true");
    say("option name OwnBook type check default false");
    say("uciok");
}

void Session::setOption(Words words) {
    if (words.size() < 2 || words[0] != "name") {
        complain(phrase("Uci", "An option is set by \"setoption name NAME value VALUE\"."));
        return;
    }
    const auto read = [&]<class Number>(Number& setting, int most) {
        const bool valued = words.size() == 4 && words[2] == "value";
        if (const auto number = wholeNumber<long long>(words[1], valued ? words[3] : "", 1, most)) {
            setting = static_cast<Number>(*number);
        } else {
            complain(number.error());
        }
    };
    const std::string name = lowered(words[1]);
    if (name == "hash") {
        read(m_megabytes, SearchResources::mostMegabytes);
        m_searchOptions.resources.transpositions.reset();
    } else if (name == "threads") {
        read(m_searchOptions.threads, SearchOptions::mostThreads);
    } else if (name == "multipv") {
        read(m_searchOptions.lines, SearchOptions::mostLines);
    } else if (name == "ownbook") {
        m_searchOptions.usesBook = lowered(words.back()) == "true";
    }
}

void Session::prepareMemory() {
    while (!m_searchOptions.resources.transpositions) {
        try {
            m_searchOptions.resources.transpositions =
                std::make_shared<TranspositionTable>(m_megabytes << 20U);
        } catch (const std::bad_alloc&) {
            complain(phrase("Uci", "There is no room for a Hash of %1 MB, so it is halved.")
                         .with(static_cast<long long>(m_megabytes)));
            m_megabytes /= 2;
        }
    }
}

void Session::setPosition(Words words) {
    auto game = readPosition(m_rules, words);
    if (!game) {
        complain(game.error());
    }
    m_game = game ? std::move(*game) : nullptr;
}

void Session::go(Words words) {
    stop();
    const Result<Go> limits = readGo(words, m_game ? m_game->mover() : Side::South);
    if (!limits) {
        complain(limits.error());
    }
    m_limits = limits ? *limits : Go();
    m_hurry = false;
    m_holding = m_limits.waits;
    m_deadline = Clock::time_point::max();
    prepareMemory();
    SearchOptions searchOptions = m_searchOptions;
    searchOptions.resources.endgames = m_endgames ? m_endgames() : nullptr;
    std::unique_ptr<Game> game = m_game ? m_game->clone() : nullptr;
    m_thread = std::thread([this, searchOptions, game = std::move(game), go = m_limits] {
        if (game && !game->outcome()) {
            search(*game, go, searchOptions);
            return;
        }
        complain(game ? phrase("Refusal", "The game is over.")
                      : phrase("Uci", "The last position was refused."));
        m_holding.wait(true);
        say("bestmove 0000");
    });
}

/// Among the legal moves. One that is not legal is left out, with its cause.
std::vector<std::size_t> Session::placesOf(Words searchmoves, const Game& game) {
    const std::vector<LegalMove> legal = game.legalMoves();
    std::vector<std::size_t> places;
    std::vector<std::string> moves;
    for (const std::string& word : searchmoves) {
        std::ranges::move(movesIn(word, m_rules, game), std::back_inserter(moves));
    }
    for (const std::string& move : moves) {
        if (const Result<Turn> turn = game.clone()->play(move)) {
            const auto found = std::ranges::find(legal, turn->move, &LegalMove::name);
            places.push_back(static_cast<std::size_t>(found - legal.begin()));
        } else {
            complain(turn.error());
        }
    }
    return places;
}

void Session::search(const Game& game, const Go& limits, SearchOptions searchOptions) {
    constexpr std::chrono::hours forever(24 * 365);
    searchOptions.movetime = limits.waits ? forever : limits.movetime;
    searchOptions.hooks.hurry = &m_hurry;
    searchOptions.onlyMoves = placesOf(limits.searchmoves, game);
    if (limits.mate) {
        // Other searches' scores and a table's values say nothing sure of how near a win is.
        searchOptions.exhaustive = true;
        searchOptions.resources.transpositions.reset();
        searchOptions.resources.endgames.reset();
    }
    searchOptions.hooks.onDepth = [&](const Report& report) {
        tell(report, limits, searchOptions.lines);
        if (limits.mate && report.chosen().score >= winScore - 2 * *limits.mate) {
            m_hurry = true;
        }
    };
    SearchControl control;
    control.onProgress = [this](const Progress& /*progress*/) {
        if (m_limits.waits && Clock::now() >= m_deadline.load()) {
            m_hurry = true;
        }
    };
    const Report report = *game.think(limits.master, ++m_searches, control, searchOptions);
    m_holding.wait(true);
    tell(report, limits, searchOptions.lines);
    const std::vector<std::string>& line = report.chosen().line;
    say("bestmove " + report.move + (line.size() > 1 ? " ponder " + line[1] : ""));
}

/// The best line comes last, since that is the one that Aualé keeps.
void Session::tell(const Report& report, const Go& limits, std::size_t lines) {
    std::vector<const Candidate*> best = report.ranked();
    std::erase_if(best, [](const Candidate* candidate) { return candidate->line.empty(); });
    const auto rate = static_cast<double>(report.positions) / std::max(report.seconds, 1e-6);
    for (std::size_t place = std::min(best.size(), lines); place > 0; --place) {
        const Candidate& candidate = *best[place - 1];
        const std::optional<int> mate = limits.mate ? mateOf(candidate.score) : std::nullopt;
        say(fillIn("info depth %1 multipv %2 score %3 nodes %4 nps %5 time %6 pv %7",
                   {std::to_string(candidate.depth), std::to_string(place),
                    mate ? "mate " + std::to_string(*mate)
                         : "cp " + std::to_string(centiseeds(candidate.score, m_rules)),
                    std::to_string(report.positions), std::to_string(std::llround(rate)),
                    std::to_string(std::llround(1000 * report.seconds)),
                    writeMoves(m_rules, candidate.line)}));
    }
}

void Session::release() {
    m_holding = false;
    m_holding.notify_all();
}

void Session::stop() {
    m_hurry = true;
    release();
    if (m_thread.joinable()) {
        m_thread.join();
    }
}

} // namespace mancala::uci
