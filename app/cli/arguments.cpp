#include "app/cli/arguments.h"

#include "engine/core/whole_number.h"
#include "engine/endgame/endgame_table.h"
#include "engine/endgame/kalah_solver.h"
#include "engine/master/search_options.h"

#include <CLI/CLI.hpp>

#include <limits>

namespace mancala::cli {
namespace {

constexpr int mostGames = 100'000'000;
constexpr int longestOpening = 1000;

template <class Number>
struct Range {
    Number least;
    Number most;
};

/// CLI11's own reading takes "010" as octal and wraps negative numbers round.
template <class Target, class Number = std::conditional_t<std::is_integral_v<Target>, Target, int>>
CLI::Option* addNumber(CLI::App& command, const std::string& name, Target& target,
                       Range<Number> range, const std::string& help) {
    const auto read = [name, range, &target](const std::string& text) {
        const Result<Number> number = wholeNumber(name, text, range.least, range.most);
        if (!number) {
            throw CLI::ValidationError(number.error().english());
        }
        target = *number;
    };
    return command.add_option_function<std::string>(name, read, help)->type_name("N");
}

void addJson(CLI::App& command, Request& request) {
    command.add_flag_callback(
        "--json", [&request] { request.json = true; }, "Print one JSON value and nothing else");
}

CLI::App& addCommand(CLI::App& program, Request& request, Command which, const std::string& name,
                     const std::string& help) {
    CLI::App& command = *program.add_subcommand(name, help);
    command.callback([&request, which] { request.command = which; });
    addJson(command, request);
    command
        .add_option("--data-dir", request.dataFolder,
                    "Has your own games, endgame tables and learned weights")
        ->type_name("DIR");
    return command;
}

void addName(CLI::App& command, const std::string& name, std::string& target,
             const std::string& help) {
    command.add_option(name, target, help)->required()->type_name("");
}

void addRules(CLI::App& command, Request& request) {
    command.add_option("--rules", request.rules, "Another rule set of the game")->type_name("ID");
}

void addGame(CLI::App& command, Request& request) {
    addName(command, "GAME", request.game, "An id from `games`, or a rule file (*.json)");
    addRules(command, request);
}

void addPosition(CLI::App& command, Request& request) {
    command
        .add_option_function<std::string>(
            "--position", [&request](const std::string& text) { request.position = text; },
            "Begin here instead of at the game's start")
        ->type_name("P");
}

void addMoves(CLI::App& command, Request& request) {
    addPosition(command, request);
    command.add_option("MOVE", request.moves, "Moves to play, one to an argument")->type_name("");
}

void addSeed(CLI::App& command, Request& request) {
    addNumber(command, "--seed", request.seed, {0, std::numeric_limits<std::uint64_t>::max()},
              "Decides every random choice (default 1)");
}

void addSeconds(CLI::App& command, Request& request, const std::string& help) {
    constexpr int day = 86'400;
    addNumber(command, "--seconds", request.seconds, {1, day}, help);
}

void addPortable(CLI::App& command, Request& request) {
    command.add_flag("--portable", request.portable, "Use no vector instructions");
}

void addJobs(CLI::App& command, Request& request) {
    addNumber(command, "--jobs", request.jobs, {1, SearchOptions::mostThreads},
              "Games to play at once; without a clock, the results stay the same (default 1)");
}

void addOpening(CLI::App& command, Request& request) {
    addNumber(command, "--opening", request.openingMoves, {0, longestOpening},
              "Random moves that begin each pair of games (default 0)");
}

void addClock(CLI::App& command, Request& request) {
    addSeed(command, request);
    addNumber(command, "--movetime", request.moveMilliseconds, {1, SearchOptions::mostMilliseconds},
              "Time for a move of an opponent with no other limit (default 1000)")
        ->type_name("MS");
}

void addTimeControl(CLI::App& command, Request& request) {
    const auto read = [&request](const std::string& text) {
        const Result<TimeControl> control = TimeControl::parse(text);
        if (!control) {
            throw CLI::ValidationError(control.error().english());
        }
        request.timeControl = *control;
    };
    command
        .add_option_function<std::string>(
            "--time-control", read,
            "Seconds for each player's game: 60, 1+0.01, or 60d1 for a delay")
        ->type_name("TC")
        ->excludes("--movetime");
}

void addReading(CLI::App& command, Request& request) {
    addNumber(command, "--first-pit", request.firstPit, {0, 1},
              "Whether moves in digits count the pits from 0 or from 1");
    command.add_option("--encoding", request.encoding, "The file's encoding, such as Windows-1254")
        ->type_name("NAME");
}

void addOpponents(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Opponents, "opponents",
                                   "List the opponents of every board, or of one");
    CLI::Option* const game =
        command.add_option("GAME", request.game, "An id from `games`, or a rule file (*.json)")
            ->type_name("");
    addRules(command, request);
    command.get_option("--rules")->needs(game);
}

void addReplay(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Replay, "replay",
                                   "Play moves and show the position that they reach");
    addGame(command, request);
    addMoves(command, request);
}

void addRulesAndTurns(CLI::App& program, Request& request) {
    CLI::App& rules = addCommand(program, request, Command::Rules, "rules",
                                 "Write out a game's rules; with --json, its rule file");
    addGame(rules, request);
    rules.add_option("--language", request.language, "The language of the rules: en, fr or sw")
        ->type_name("CODE");
    CLI::App& turns = addCommand(program, request, Command::Turns, "turns",
                                 "List every way to play until the other side must choose");
    addGame(turns, request);
    addMoves(turns, request);
}

void addPerft(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Perft, "perft",
                                   "Count the move sequences of a given length");
    addGame(command, request);
    addNumber(command, "DEPTH", request.depth, {0, deepestSearch}, "Moves in each sequence")
        ->required()
        ->type_name("");
    addPosition(command, request);
    addPortable(command, request);
}

void addThink(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Think, "think",
                                   "Show an opponent's move and what it considered");
    addGame(command, request);
    addName(command, "OPPONENT", request.opponent, "An id from `opponents`, such as alphabeta-6");
    addMoves(command, request);
    addClock(command, request);
    addPortable(command, request);
    addNumber(command, "--threads", request.threads, {1, SearchOptions::mostThreads},
              "Threads for master's search (default 1)");
    addNumber(command, "--lines", request.lines, {1, SearchOptions::mostLines},
              "How many of its best moves master scores exactly (default 1)");
}

void addMatch(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Match, "match",
                                   "Play two opponents against each other");
    addGame(command, request);
    addName(command, "FIRST", request.opponent, "The opponent whose results are given");
    addName(command, "SECOND", request.secondOpponent, "The opponent that it plays");
    addNumber(command, "--games", request.games, {1, mostGames},
              "Games to play; the opponents swap sides after each")
        ->required();
    addClock(command, request);
    addTimeControl(command, request);
    addPortable(command, request);
    addJobs(command, request);
    addOpening(command, request);
    CLI::Option* const test =
        addNumber(command, "--sprt", request.upperElo, {-1000, 1000},
                  "Stop once FIRST is shown to lead by this much, or by --sprt-lower")
            ->type_name("ELO");
    addNumber(command, "--sprt-lower", request.lowerElo, {-1000, 1000},
              "The lead that the test sets against it (default 0)")
        ->type_name("ELO")
        ->needs(test);
}

void addTournament(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Tournament, "tournament",
                                   "Play a match between every two opponents, and rate them");
    addGame(command, request);
    command.add_option("OPPONENT", request.entrants, "Two or more")->required()->type_name("");
    addNumber(command, "--games", request.games, {1, mostGames},
              "Games in each match; an even number")
        ->required();
    addClock(command, request);
    addTimeControl(command, request);
    addJobs(command, request);
    addOpening(command, request);
    CLI::Option* const journal =
        command
            .add_option("--journal", request.journal,
                        "Keep each game in this file, and go on from what it holds")
            ->type_name("FILE");
    command.add_option("--csv", request.csvFile, "Export the journal's games as CSV")
        ->type_name("FILE")
        ->needs(journal);
    command.add_option("--output", request.output, "Export its games and results as JSON")
        ->type_name("FILE")
        ->needs(journal);

    CLI::App& ratings = addCommand(program, request, Command::Ratings, "ratings",
                                   "Play the fixed tournament behind a board's ratings");
    addGame(ratings, request);
    addJobs(ratings, request);
}

CLI::Option* addWork(CLI::App& command, Request& request) {
    return command
        .add_option("--work", request.workFolder,
                    "Keep the work here, and go on from it after an interruption")
        ->type_name("DIR");
}

void addSolve(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Solve, "solve",
                                   "Prove who wins from a position, and by how much in Kalah");
    addGame(command, request);
    addMoves(command, request);
    addNumber(command, "--movetime", request.moveMilliseconds, {1, SearchOptions::mostMilliseconds},
              "Time to give up after (default: a minute, and none for Kalah)")
        ->type_name("MS");
    command.add_flag("--first-round", request.firstRound,
                     "Of a match, solve the first round alone");
    addNumber(command, "--pits", request.pits, {1, KalahRules::mostPits},
              "Kalah's pits on each side (default 6)");
    addNumber(command, "--seeds", request.seeds, {1, KalahRules::mostSeeds},
              "Seeds in each pit (default 4)");
    command.add_flag("--empty-capture", request.emptyCapture,
                     "A last seed in an empty pit is stored even if nothing faces it");
    addNumber(command, "--hash", request.megabytes, {1, SearchResources::mostMegabytes},
              "Memory for positions (default 256)")
        ->type_name("MB");
    addNumber(command, "--threads", request.solverThreads, {1, SearchOptions::mostThreads},
              "Threads for Kalah's solver (default: one for each core)");
    addWork(command, request);
}

void addEndgames(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Endgames, "endgames",
                                   "Build an endgame table, or check the one that is there");
    addGame(command, request);
    addNumber(
        command, "--seeds", request.seeds, {1, EndgameRules::mostSeedsOfAny},
        "The most seeds left in play (default 15 for Oware and Kalah, and otherwise by the board)");
}

void addTrain(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Train, "train",
                                   "Learn an evaluation for master by self-play");
    addGame(command, request);
    command.add_option("--output", request.output, "Where to write the weights")
        ->required()
        ->type_name("FILE");
    addNumber(command, "--generations", request.generations, {1, 100'000},
              "Rounds of playing and then learning (default 40)");
    addNumber(command, "--games", request.games, {1, 1'000'000},
              "Games in each generation (default 1000)");
    addNumber(command, "--thousands", request.thousands, {1, 10'000},
              "Thousands of positions for each move (default 1)");
    addNumber(command, "--endgames", request.seeds, {1, EndgameRules::mostSeedsOfAny},
              "Play with an endgame table of this many seeds");
    CLI::Option* const teacher =
        command
            .add_option("--teacher", request.teacher,
                        "Play with these weights, and learn a network that sees threats")
            ->type_name("FILE");
    CLI::Option* const work = addWork(command, request);
    addNumber(command, "--wandering", request.wandering, {0, 100'000},
              "Further generations, with more random moves (default 0)")
        ->needs(teacher);
    command.add_flag("--patterns", request.patterns, "Let that network read several pits as one")
        ->needs(teacher);
    command
        .add_flag("--guide", request.guide,
                  "Learn the weights that order the moves of Kalah's solver")
        ->excludes(teacher, work, "--endgames", "--thousands");
    addSeed(command, request);
    addJobs(command, request);
}

void addLearn(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Learn, "learn",
                                   "Have master teach itself a game, and keep what helps");
    addGame(command, request);
    addSeconds(command, request, "Time on one core, with the match that tests it (default 60)");
    addSeed(command, request);
}

void addRecord(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Record, "record",
                                   "Read a file of games, check it, and save it again");
    addName(command, "FILE", request.file, "OGN, PGN, or moves as they are printed");
    CLI::Option* const output =
        command.add_option("--output", request.output, "Save the games here as OGN")
            ->type_name("FILE");
    command.add_flag("--plain", request.plain, "Save the main line of one game, for Aualé")
        ->needs(output);
    addNumber(command, "--number", request.number, {1, mostGames},
              "Take only this game of the file");
    CLI::Option* const game = command
                                  .add_option("--game", request.game,
                                              "The game or a rule file, where no Variant tag says")
                                  ->type_name("ID");
    addRules(command, request);
    command.get_option("--rules")->needs(game);
    addReading(command, request);
}

void addExplore(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Explore, "explore",
                                   "Count what was played from a position in a file of games");
    addGame(command, request);
    command.add_option("--file", request.file, "OGN, PGN, or moves as they are printed")
        ->required()
        ->type_name("FILE");
    addMoves(command, request);
    addReading(command, request);
}

void addPuzzles(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Puzzles, "puzzles",
                                   "Mine graded puzzles from self-play");
    addGame(command, request);
    addNumber(command, "--count", request.count, {1, 10'000}, "Puzzles to find (default 30)");
    addSeed(command, request);
}

/// For a command that measures a game, and writes a file of its folder.
void addMeasuring(CLI::App& command, Request& request, const std::string& file) {
    addGame(command, request);
    command
        .add_option("--output", request.output,
                    "Where to write " + file + " (default: in the folder, if the game is yours)")
        ->type_name("FILE");
    command.add_flag("--again", request.again, "Measure rules that have been measured already");
}

void addEffort(CLI::App& command, Request& request) {
    constexpr int mostEffort = 1000;
    addNumber(command, "--effort", request.effort, {1, mostEffort},
              "Play so many times the games (default 1)");
}

void addCensus(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Census, "census",
                                   "Try to prove who wins the first round of each rule set");
    addMeasuring(command, request, "census.json");
    addSeconds(command, request, "Time for each proof (default 60)");
}

void addBook(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Book, "book",
                                   "Show the opening book's moves, or make a book");
    addGame(command, request);
    addMoves(command, request);
    CLI::Option* const output =
        command
            .add_option("--output", request.output,
                        "Make a book here, going on from what the file holds")
            ->type_name("FILE")
            ->excludes("--position", "MOVE");
    addNumber(command, "--positions", request.bookPositions, {1, 10'000},
              "Positions in a book of master's (default 100)")
        ->needs(output);
    addNumber(command, "--thousands", request.bookThousands, {1, 1'000'000},
              "Thousands of positions for each search, or for a proof that needs no book")
        ->needs(output);
}

void addLevels(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Levels, "levels",
                                   "Find a game's levels, its streak ladder and its cost by play");
    addMeasuring(command, request, "levels.json");
    addEffort(command, request);
    command.add_flag("--keep", request.keep, "Keep the present opponents, and only measure them");
}

void addSelfPlay(CLI::App& program, Request& request) {
    CLI::App& command =
        addCommand(program, request, Command::SelfPlay, "self-play",
                   "Measure a game's length, its first move and how far skill tells");
    addMeasuring(command, request, "self-play.json");
    addEffort(command, request);
    addSeed(command, request);
}

void addUci(CLI::App& program, Request& request) {
    CLI::App& command = addCommand(program, request, Command::Uci, "uci",
                                   "Play as master for another program, such as Aualé");
    command
        .add_option("GAME", request.game, "An id from `games`, or a rule file (default: the first)")
        ->type_name("");
    addRules(command, request);
    addNumber(command, "--endgames", request.seeds, {0, EndgameRules::mostSeedsOfAny},
              "Seeds in the endgame table to load or build; 0 for none (default 18 for Oware, and "
              "otherwise as for `endgames`)");
}

Stop withoutCommand(CLI::App& program) {
    std::string commands;
    for (const CLI::App* command : program.get_subcommands([](CLI::App*) { return true; })) {
        commands += (commands.empty() ? "" : ", ") + command->get_name();
    }
    const std::vector<std::string> unknown = program.remaining();
    const std::string cause = unknown.empty()
                                  ? "A command is needed."
                                  : "There is no command or option \"" + unknown.front() + "\".";
    return {Stop::BadInput, cause + " The commands are " + commands + "."};
}

} // namespace

Result<Request, Stop> readArguments(int argc, const char* const* argv) {
    Request request;
    CLI::App program("The rules and opponents of Mancala Archive, without the window.",
                     "mancala-engine");
    program.set_version_flag("--version", "mancala-engine " MANCALA_VERSION);
    program.require_subcommand(0, 1);
    addJson(program, request);
    addCommand(program, request, Command::Games, "games", "List the games");
    addOpponents(program, request);
    addRulesAndTurns(program, request);
    addReplay(program, request);
    addPerft(program, request);
    addThink(program, request);
    addMatch(program, request);
    addTournament(program, request);
    addSolve(program, request);
    addEndgames(program, request);
    addTrain(program, request);
    addLearn(program, request);
    addRecord(program, request);
    addExplore(program, request);
    addPuzzles(program, request);
    addLevels(program, request);
    addSelfPlay(program, request);
    addCensus(program, request);
    addBook(program, request);
    addPortable(addCommand(program, request, Command::Bench, "bench",
                           "Run master on fixed positions, and count what it examines"),
                request);
    addUci(program, request);
    program.allow_extras(); // last, so that the commands do not inherit it

    try {
        program.parse(argc, argv);
    } catch (const CLI::CallForVersion& version) {
        return Stop{Stop::Done, std::string(version.what()) + '\n'};
    } catch (const CLI::Success&) {
        return Stop{Stop::Done, program.help()};
    } catch (const CLI::ParseError& error) {
        return Stop{Stop::BadInput, error.what()};
    }
    if (program.get_subcommands().empty() || !program.remaining().empty()) {
        return withoutCommand(program);
    }
    return request;
}

} // namespace mancala::cli
