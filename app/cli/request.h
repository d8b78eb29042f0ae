#pragma once

#include "engine/game/time_control.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mancala::cli {

enum class Command : std::uint8_t {
    Games,
    Opponents,
    Rules,
    Turns,
    Replay,
    Perft,
    Think,
    Match,
    Tournament,
    Ratings,
    Solve,
    Endgames,
    Train,
    Learn,
    Bench,
    Record,
    Explore,
    Puzzles,
    Levels,
    SelfPlay,
    Census,
    Book,
    Uci
};

/// A command line whose numbers are in range. Its names, position and moves are as typed.
struct Request {
    Command command = Command::Games;
    bool json = false;

    std::string game;
    std::string rules;
    std::string language = "en";
    std::optional<std::string> position;
    std::vector<std::string> moves;
    std::string opponent;
    std::string secondOpponent;
    std::vector<std::string> entrants;
    std::string journal;
    std::string csvFile;
    std::optional<int> lowerElo; ///< of a sequential test
    std::optional<int> upperElo;

    std::uint64_t seed = 1;
    int depth = 0;
    int games = 1000;
    int jobs = 1;
    int openingMoves = 0;
    std::string dataFolder;
    bool portable = false;

    std::optional<int> pits;
    std::optional<int> seeds; ///< in each pit to solve, or in an endgame table
    bool emptyCapture = false;
    int megabytes = 0;
    bool firstRound = false;

    std::string output;
    int generations = 40;
    int thousands = 1;
    std::optional<int> seconds;
    std::string teacher;
    std::string workFolder;
    bool patterns = false;
    int wandering = 0;
    bool guide = false;
    int bookPositions = 100;
    std::optional<int> bookThousands;
    std::optional<int> solverThreads;

    std::string file;
    int number = 0; ///< of one game in it, from 1
    bool plain = false;
    std::string encoding;
    std::optional<int> firstPit;
    int count = 30;
    int effort = 1;
    bool keep = false;
    bool again = false;

    // Limits for opponents that watch a clock or share out their work. The textbook ones do not.
    int moveMilliseconds = 0;
    std::optional<TimeControl> timeControl;
    int threads = 1;
    int lines = 1;
};

/// Why the program ends without a result.
struct Stop {
    enum Status : std::uint8_t { Done = 0, Failed = 1, BadInput = 2, Cancelled = 130 };

    Status status = BadInput;
    std::string message;
};

} // namespace mancala::cli
