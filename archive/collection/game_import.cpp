#include "archive/collection/game_import.h"

#include <future>
#include <mutex>
#include <thread>

namespace mancala {

std::optional<GameImport> GameImport::of(FiledGames file, const std::vector<Reading>& chosen,
                                         const SearchControl& control) {
    for (const Reading& reading : chosen) {
        file.choose(reading);
    }
    GameImport all{std::vector<NewGame>(file.size())};
    std::atomic<int> next = 0;
    std::once_flag asked;
    const auto readOn = [&](const SearchControl& watched) {
        for (int index = next++;
             index < file.size() && watched.mayGoOn({static_cast<std::uint64_t>(index)});
             index = next++) {
            const FiledGame game = file.game(index, {.cancelled = control.cancelled});
            if (game.record && !control.isCancelled()) {
                all.games[index] = NewGame(*game.record);
            } else if (!game.choices.empty() && game.remarks.front().move.empty() &&
                       std::ranges::find_first_of(game.choices, chosen) == game.choices.end()) {
                std::call_once(asked, [&] { all.choices = game.choices; });
                next = file.size();
            }
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
        helpers.push_back(
            std::async(std::launch::async, readOn, SearchControl{.cancelled = control.cancelled}));
    }
    readOn(control);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
    if (control.isCancelled()) {
        return std::nullopt;
    }
    if (!all.choices.empty()) {
        return GameImport{.choices = all.choices};
    }
    const auto isUnread = [](const NewGame& game) { return game.text.empty(); };
    all.firstUnread =
        static_cast<int>(std::ranges::find_if(all.games, isUnread) - all.games.begin());
    all.unread = static_cast<int>(std::erase_if(all.games, isUnread));
    return all;
}

} // namespace mancala
