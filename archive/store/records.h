#pragma once

#include "engine/core/side.h"

#include <QDateTime>
#include <QList>
#include <QSet>
#include <QStringList>

#include <optional>

namespace mancala {

/// A game under one of its rule sets. Every score and streak belongs to one.
struct BoardKey {
    QString game;
    QString rules;

    bool operator==(const BoardKey&) const = default;
};

enum class PlayMode : std::uint8_t { Streak, Free, TwoPeople };

/// The very rules that a game is played by, which the store keeps.
struct RulesCopy {
    QString digest; ///< empty for those that the first release had for the board
    QString file;

    bool operator==(const RulesCopy&) const = default;
};

/// A timed game's clocks. Times are in milliseconds.
struct SavedClock {
    QString control;  ///< as `parseTimeControls` reads it; empty for a game with no clock
    QList<int> spent; ///< on each move
    int thinking = 0; ///< so far, about the next

    bool operator==(const SavedClock&) const = default;
};

/// All that is needed to replay a game and go on with it.
struct SavedGame {
    QString id; ///< a UUID, fixed for the life of the game
    BoardKey board;
    QString start;
    QStringList moves;
    PlayMode mode = PlayMode::Free;
    QString opponent;          ///< empty between two people
    Side player = Side::South; ///< the side at the bottom, from which a verdict is given
    quint64 seed = 0;
    bool assisted = false;
    RulesCopy rules;
    SavedClock clock;

    bool operator==(const SavedGame&) const = default;
};

enum class Verdict : std::uint8_t { Win, Draw, Loss };
enum class Finish : std::uint8_t {
    PlayedOut,
    Resigned,
    Abandoned,
    Forfeited,
    OutOfTime,
    AgreedDraw,
    AgreedStop, ///< with the result that the rules give to a circling game
};

/// What a board's best score measures.
enum class ScoreKind : std::uint8_t { MostSeeds, ShortestWin };

struct FinishedGame {
    SavedGame game;
    Verdict verdict = Verdict::Draw;
    Finish finish = Finish::PlayedOut;
    ScoreKind scoreKind = ScoreKind::MostSeeds;
    std::optional<int> score; ///< none where the game earned no score, as in a lost game of Bao
    QDateTime finishedAt;
};

struct Streak {
    int current = 0;
    int best = 0; ///< 0 until a streak game has been won

    bool operator==(const Streak&) const = default;
};

/// The player's record against one opponent on one board.
struct Tally {
    QString opponent;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::optional<int> bestScore; ///< from unassisted games only
};

struct BoardStanding {
    BoardKey board;
    Streak streak;
    QList<Tally> tallies;
    std::optional<SavedGame> inProgress;
};

/// Everything that the window shows from the store, read in one transaction.
struct Standings {
    QList<BoardStanding> boards;     ///< only the boards that have been played
    QList<FinishedGame> recentGames; ///< the latest 100, newest first
    int gamesFinished = 0;
    QSet<QString> studied; ///< the lesson steps and puzzles that have been done
};

/// Which finished games are wanted. What is not given takes any.
struct GameFilter {
    std::optional<QString> id;
    std::optional<BoardKey> board;
    std::optional<QString> opponent; ///< empty for games between two people
    std::optional<Verdict> verdict; ///< a game between two people is no win or loss of the player's
    QDateTime from;
    QDateTime before;
    int skipped = 0;
    int most = -1;
};

struct FoundGames {
    QList<FinishedGame> games; ///< newest first
    int total = 0;             ///< that fit, with those skipped or left out
};

struct GameBatch {
    QList<FinishedGame> games; ///< oldest first
    qint64 lastSequence = 0;
};

/// What recording a result changed.
struct Receipt {
    QString gameId;
    Streak before;
    Streak after;
    bool newBestScore = false;
};

} // namespace mancala
