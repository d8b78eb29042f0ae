#include "engine/training/guide_training.h"

#include "engine/endgame/kalah_guide.h"
#include "engine/kernels/kalah_kernel.h"
#include "engine/search/window.h"
#include "engine/training/logistic.h"
#include "engine/training/threat_layouts.h"

#include <cmath>

namespace mancala {
namespace {

/// One game, in which each move is chosen by a short search of the guide's guesses, or by lot.
class GuideGame {
public:
    GuideGame(const Network& network, int pits, bool emptyCapture)
        : m_kernel(emptyCapture, pits), m_guide(network, pits, emptyCapture) {}

    /// A proof meets the boards that bad moves lead to, so many moves are by lot.
    void play(Seeds seedsPerPit, Random& lots, std::vector<Sample>& samples) const {
        constexpr int turnsRead = 3;
        constexpr float hindsight = 0.6F;
        std::vector<Step> steps;
        const std::size_t movesForEachByLot = 3 + lots.below(6);
        Board board = pitsOf(m_kernel.start(seedsPerPit));
        while (!m_kernel.isOver(board)) {
            const Choice best = choose(board, turnsRead, {-widest, widest});
            int pit = best.pit;
            if (lots.below(movesForEachByLot) == 0) {
                do {
                    pit = static_cast<int>(lots.below(Board::length));
                } while (packed::seedsIn(board.own, pit) == 0);
            }
            const auto [next, movesAgain] = m_kernel.play(board, pit);
            steps.push_back(
                {board, static_cast<float>(best.margin), next.lead(), movesAgain, pit == best.pit});
            board = pitsOf(movesAgain ? next : next.turned());
        }
        auto later = static_cast<float>(hundredths * board.rowLead());
        for (std::size_t index = steps.size(); index-- > 0;) {
            const Step& step = steps[index];
            const float seen =
                static_cast<float>(hundredths * step.haul) + (step.movesAgain ? later : -later);
            later = step.margin + (step.wasBest ? hindsight * (seen - step.margin) : 0);
            samples.push_back(
                {m_guide.featuresOf(step.board), 0, logistic(later / KalahGuide::spread)});
        }
    }

private:
    using Board = packed::TwoRows;

    static constexpr int widest = 100 * hundredths;

    struct Step {
        Board board;
        float margin;
        Seeds haul;
        bool movesAgain;
        bool wasBest;
    };
    struct Choice {
        int margin = -2 * widest;
        int pit = 0;
    };

    static Board pitsOf(const Board& board) {
        return {board.own & Board::pits, board.other & Board::pits};
    }

    Choice choose(const Board& board, int turns, Window window) const {
        if (m_kernel.isOver(board)) {
            return {hundredths * board.rowLead()};
        }
        if (turns == 0) {
            return {m_guide.marginOf(board)};
        }
        Choice best;
        for (int pit = Board::length - 1; pit >= 0 && best.margin < window.beta; --pit) {
            if (packed::seedsIn(board.own, pit) > 0) {
                const auto [next, movesAgain] = m_kernel.play(board, pit);
                const int haul = hundredths * next.lead();
                const Window rest{std::max(window.alpha, best.margin) - haul, window.beta - haul};
                const int margin =
                    movesAgain ? haul + choose(pitsOf(next), turns, rest).margin
                               : haul - choose(pitsOf(next).turned(), turns - 1, -rest).margin;
                best = margin > best.margin ? Choice{margin, pit} : best;
            }
        }
        return best;
    }

    packed::KalahKernel m_kernel;
    KalahGuide m_guide;
};

} // namespace

std::optional<Network>
trainKalahGuide(const Training& plan, const SearchControl& control,
                const std::function<void(const Training::Generation&)>& watcher) {
    constexpr std::size_t lessonsFromEachSample = 4;
    constexpr std::size_t generationsKept = 8;
    constexpr std::array<std::pair<int, Seeds>, 8> starts{
        {{6, 4}, {6, 4}, {6, 4}, {6, 4}, {6, 5}, {6, 5}, {6, 6}, {5, 6}}};
    Random lots(plan.seed);
    const ThreatLayout layout = kalahGuideLayout();
    Learner learner(layout.layout, lots, layout.shares);
    std::vector<Sample> samples;
    std::vector<Sample> drawn(2048);
    Training::Generation progress;
    while (progress.number < plan.generations) {
        const Network network = learner.rounded();
        const std::size_t before = samples.size();
        for (std::size_t kind = 0; kind < 2 * starts.size(); ++kind) {
            const auto [pits, seeds] = starts[kind / 2];
            const GuideGame game(network, pits, kind % 2 == 1);
            for (std::size_t played = kind; played < static_cast<std::size_t>(plan.games);
                 played += 2 * starts.size()) {
                game.play(seeds, lots, samples);
                if (!control.mayGoOn({progress.samples})) {
                    return std::nullopt;
                }
            }
        }
        const std::size_t fresh = samples.size() - before;
        progress.samples += fresh;
        const float left =
            1 - static_cast<float>(progress.number) / static_cast<float>(plan.generations);
        for (std::size_t done = 0; done < lessonsFromEachSample * fresh; done += drawn.size()) {
            std::ranges::generate(drawn, [&] { return samples[lots.below(samples.size())]; });
            progress.error = std::sqrt(learner.learn(drawn, 0.004F * left));
        }
        if (samples.size() > generationsKept * fresh) {
            samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(fresh));
        }
        ++progress.number;
        if (watcher) {
            watcher(progress);
        }
    }
    return learner.rounded();
}

} // namespace mancala
