#include "engine/training/self_teaching.h"

#include "engine/match/match.h"
#include "engine/training/training.h"

namespace mancala {
namespace {

constexpr double shareForTraining = 0.84;
/// So many games are played even if they overrun the time.
constexpr int fewestGames = 20;
constexpr int mostGames = 400;
constexpr double scoreToWin = 0.55;

/// Lets the watcher have its say before each turn, which is then timed from its own start.
class WatchedPlayer final : public Player {
public:
    WatchedPlayer(const std::shared_ptr<const Network>& network, std::function<void()> beforeTurn)
        : m_player(
              Entrant({Method::Master},
                      {.movetime = std::chrono::milliseconds(1), .resources = {.network = network}},
                      1)
                  .seat()),
          m_beforeTurn(std::move(beforeTurn)) {}

    void reset() override { m_player->reset(); }
    void readClock(const std::optional<GameClock>& clock) override { m_player->readClock(clock); }
    Result<Report> takeTurn(const RuleSet& rules, const Game& game, std::uint64_t seed,
                            const SearchControl& control) override {
        m_beforeTurn();
        return m_player->takeTurn(rules, game, seed, control);
    }

private:
    std::unique_ptr<Player> m_player;
    std::function<void()> m_beforeTurn;
};

} // namespace

bool SelfTeaching::isWantedFor(const RuleSet& rules) {
    return !rules.weights && !rules.newGame()->geometry().solitaire;
}

std::optional<Taught> SelfTeaching::run(const std::atomic<bool>* cancelled) const {
    auto began = SearchControl::Clock::now();
    const auto gone = [&] { return secondsSince(began) / seconds; };
    const auto tell = [&] {
        if (onProgress) {
            const auto before = SearchControl::Clock::now();
            onProgress(std::min(1.0, gone()));
            began += SearchControl::Clock::now() - before;
        }
    };

    Taught taught;
    const Training training{
        .rules = rules, .generations = 30, .games = 5000, .seed = seed, .timeGone = [&] {
            return gone() / shareForTraining;
        }};
    std::optional<Network> trained = training.run(
        1, {.cancelled = cancelled, .onProgress = [&](const Progress&) { tell(); }},
        [&](const Training::Generation& latest) { taught.positions = latest.samples; });
    if (!trained) {
        return std::nullopt;
    }

    const auto network = std::make_shared<const Network>(std::move(*trained));
    WatchedPlayer pupil(network, tell);
    WatchedPlayer untrained(nullptr, tell);
    const Match match{.rules = rules, .seed = seed, .openingMoves = 4};
    MatchTally tally;
    while (tally.games() % 2 == 1 || tally.games() < fewestGames ||
           (tally.games() < mostGames && gone() < 1)) {
        const std::optional<MatchGame> game =
            match.playGame(tally.games(), pupil, untrained, {.cancelled = cancelled});
        if (!game) {
            return std::nullopt;
        }
        tally.add(*game);
    }
    taught.seconds = secondsSince(began);
    taught.games = tally.games();
    taught.score = tally.score();
    taught.network = taught.score >= scoreToWin ? network : nullptr;
    return taught;
}

} // namespace mancala
