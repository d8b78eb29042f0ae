#include "engine/library/library.h"

#include "engine/library/first_release.h"

#include <list>
#include <mutex>

namespace mancala::library {
namespace {

/// A game is read outside the library's lock, so that a slow one holds up no other.
struct Slot {
    std::once_flag once;
    std::optional<Result<LoadedGame>> game;
};

struct Shelves {
    std::mutex mutex;
    UserGames user;
    std::list<Slot> everRead;
    std::map<std::string, Slot*, std::less<>> byId;
};

Shelves& shelves() {
    static Shelves& only = *new Shelves; // never destroyed, since a search may outlast main
    return only;
}

UserGames userGames() {
    const std::scoped_lock lock(shelves().mutex);
    return shelves().user;
}

/// Whatever their names.
std::vector<std::string> userFolders(const UserGames& user) {
    if (user.folder.empty()) {
        return {};
    }
    std::vector<std::string> names = GameFolder(user.folder, {}, {}).namesIn("");
    std::erase_if(names, [&](const std::string& name) {
        std::error_code ignored;
        return !std::filesystem::is_directory(user.folder / pathFrom(name), ignored);
    });
    return names;
}

std::optional<GameFolder> folderOf(std::string_view id, const UserGames& user) {
    if (std::optional<GameFolder> shipped = GameFolder::shipped(id)) {
        return shipped;
    }
    std::error_code ignored;
    if (user.folder.empty() || !isId(id) ||
        !std::filesystem::is_directory(user.folder / pathFrom(id), ignored)) {
        return std::nullopt;
    }
    return GameFolder(user.folder / pathFrom(id), std::string(id), user.decode);
}

Result<LoadedGame> loadChecked(const GameFolder& folder, const UserGames& user) {
    Result<LoadedGame> game = LoadedGame::from(folder);
    if (game && !folder.isShipped() && user.check) {
        if (std::optional<Phrase> fault = user.check(*game)) {
            return std::move(*fault);
        }
    }
    return game;
}

Phrase misnamed(const UserGames& user, const std::string& name) {
    return phrase("Library", "%1 needs another name, of up to %2 lower-case letters and digits "
                             "joined by hyphens, such as my-game.")
        .with(textOf(user.folder / pathFrom(name)))
        .with(std::to_string(longestId));
}

Phrase noSuchGame(std::string_view id, const UserGames& user) {
    const std::vector<std::string> folders = userFolders(user);
    if (std::ranges::find(folders, id) != folders.end()) {
        return misnamed(user, std::string(id));
    }
    std::string known;
    for (const std::string& one : ids()) {
        known.append(known.empty() ? "" : ", ") += one;
    }
    return phrase("Registry", "There is no game \"%1\". The games are %2.")
        .with(std::string(id))
        .with(known);
}

std::size_t placeInFirstRelease(std::string_view id) {
    const std::span<const FirstRules> all = firstRelease();
    return static_cast<std::size_t>(std::ranges::find(all, id, &FirstRules::game) - all.begin());
}

} // namespace

void use(UserGames games) {
    const std::scoped_lock lock(shelves().mutex);
    shelves().user = std::move(games);
    std::erase_if(shelves().byId, [](const auto& one) { return !GameFolder::shipped(one.first); });
}

TextDecoder decoder() {
    return userGames().decode;
}

Result<const LoadedGame*> find(std::string_view id) {
    std::unique_lock lock(shelves().mutex);
    auto known = shelves().byId.find(id);
    const UserGames user = shelves().user;
    if (known == shelves().byId.end()) {
        if (!folderOf(id, user)) {
            lock.unlock();
            return noSuchGame(id, user);
        }
        known = shelves().byId.emplace(id, &shelves().everRead.emplace_back()).first;
    }
    Slot& slot = *known->second;
    lock.unlock();
    std::call_once(slot.once, [&] {
        const std::optional<GameFolder> folder = folderOf(id, user);
        slot.game = folder ? loadChecked(*folder, user) : noSuchGame(id, user);
    });
    const Result<LoadedGame>& game = *slot.game;
    return game ? Result<const LoadedGame*>(&*game) : game.error();
}

std::optional<GameFolder> folderOf(std::string_view id) {
    return folderOf(id, userGames());
}

std::vector<std::string> ids() {
    std::vector<std::string> all = GameFolder::shippedIds();
    std::ranges::sort(all, {}, [](const std::string& id) {
        // NOLINTNEXTLINE(clang-analyzer-cplusplus.Move): it loses its way in libc++'s sort
        return std::pair(placeInFirstRelease(id), std::string_view(id));
    });
    const std::size_t most = all.size() + mostUserGames;
    for (std::string& name : userFolders(userGames())) {
        if (isId(name) && !GameFolder::shipped(name) && all.size() < most) {
            all.push_back(std::move(name));
        }
    }
    return all;
}

Listing all(Scope scope) {
    Listing listing;
    for (const std::string& id : ids()) {
        if (scope == Scope::UsersOnly && GameFolder::shipped(id)) {
            continue;
        }
        if (const Result<const LoadedGame*> game = find(id)) {
            listing.games.push_back(*game);
        } else {
            listing.faults.push_back(game.error());
        }
    }
    std::ranges::sort(listing.games, {}, [](const LoadedGame* game) {
        const GameFolder& folder = game->folder;
        return std::tuple(placeInFirstRelease(folder.id()), !folder.isShipped(), game->order,
                          std::string_view(folder.id()));
    });

    const UserGames user = userGames();
    std::size_t usable = 0;
    for (const std::string& name : userFolders(user)) {
        if (!isId(name)) {
            listing.faults.push_back(misnamed(user, name));
        } else if (GameFolder::shipped(name)) {
            listing.faults.push_back(
                phrase("Library", "%1 is left out, because the program has a game of that name. "
                                  "Give the folder another name.")
                    .with(textOf(user.folder / pathFrom(name))));
        } else if (++usable == mostUserGames + 1) {
            listing.faults.push_back(
                phrase("Library", "%1 holds more than %2 games. Those from %3 on are not listed.")
                    .with(textOf(user.folder))
                    .with(std::to_string(mostUserGames))
                    .with(name));
        }
    }
    return listing;
}

std::size_t gamesRead() {
    const std::scoped_lock lock(shelves().mutex);
    return shelves().everRead.size();
}

} // namespace mancala::library
