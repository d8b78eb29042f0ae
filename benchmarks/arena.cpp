// How a round robin scales: two jobs against one, and its memory after 1,000 and 10,000 games.
// Linux only. Usage: arena_benchmark

#include "app/arena/journal.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <iomanip>
#include <iostream>

using namespace mancala;

namespace {

double residentMegabytes() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:")).simplified().split(' ').value(1).toDouble() / 1024;
}

/// As the window and the command line play it: into a journal and a cross-table.
double secondsToPlay(const TournamentPlan& plan, int jobs,
                     const std::function<void(int)>& afterGame) {
    const QTemporaryDir folder;
    Journal journal(folder.filePath("run"));
    journal.resume(plan, {});
    CrossTable table(plan.entrants.size());
    QElapsedTimer timer;
    timer.start();
    plan.prepare(EndgameCache(folder.path()))->play(0, jobs, {}, [&](const MatchGame& game) {
        table.add(game);
        afterGame(table.games());
        return static_cast<bool>(journal.add(game));
    });
    return static_cast<double>(timer.elapsed()) / 1000;
}

} // namespace

int main() {
    TournamentPlan plan{
        "oware", "abapa", {"greedy", "five-replies", "alphabeta-3", "alphabeta-4", "master-2"},
        1000,    1,       4};
    std::cout << std::fixed << std::setprecision(2);
    secondsToPlay(plan, 2, [](int games) {
        if (games == 1000 || games == 10'000) {
            std::cout << residentMegabytes() << " MB after " << games << " games\n";
        }
    });

    plan.entrants = QStringList{"greedy", "alphabeta-6", "monte-carlo-1k", "master-1k"};
    plan.gamesEach = 300;
    std::array<double, 5> gains{};
    for (double& gain : gains) {
        gain = secondsToPlay(plan, 1, [](int) {}) / secondsToPlay(plan, 2, [](int) {});
    }
    std::ranges::sort(gains);
    std::cout << "Two jobs finish " << gains[gains.size() / 2]
              << " times sooner than one: the median of " << gains.size() << " runs, from "
              << gains.front() << " to " << gains.back() << '\n';
    return 0;
}
