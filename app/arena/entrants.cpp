#include "app/arena/entrants.h"

#include "app/arena/outside_engine.h"
#include "archive/weights/weights_cache.h"
#include "engine/core/whole_number.h"
#include "engine/network/network.h"
#include "engine/oracle/board_oracle.h"

#include <QFile>

namespace mancala {
namespace {

struct MasterSettings {
    const RuleSet& rules;
    SearchOptions searchOptions;
    std::optional<bool> usesEndgames;
    std::optional<std::size_t> megabytes;

    std::optional<Phrase> read(const std::string& key, const std::string& value) {
        const auto number = [&](int most, const auto& keep) -> std::optional<Phrase> {
            const Result<int> read = wholeNumber(key, value, 1, most);
            if (!read) {
                return read.error();
            }
            keep(*read);
            return std::nullopt;
        };
        if (key == "movetime") {
            return number(SearchOptions::mostMilliseconds,
                          [&](int time) { searchOptions.movetime.emplace(time); });
        }
        if (key == "threads") {
            return number(SearchOptions::mostThreads,
                          [&](int threads) { searchOptions.threads = threads; });
        }
        if (key == "hash") {
            return number(SearchResources::mostMegabytes, [&](int size) { megabytes = size; });
        }
        if (key == "endgames" && (value == "on" || value == "off")) {
            usesEndgames = value == "on";
            return std::nullopt;
        }
        if (key == "book" && (value == "on" || value == "off")) {
            searchOptions.usesBook = value == "on";
            return std::nullopt;
        }
        if (key == "weights") {
            const auto network =
                value == "none" ? std::shared_ptr<const Network>() : weightsIn(value, rules);
            searchOptions.resources.network = network ? *network : nullptr;
            return network ? std::nullopt : std::optional(network.error());
        }
        return phrase("Entrant",
                      "\"%1=%2\" is not a setting. There are movetime=MS, threads=N, "
                      "hash=MB, endgames=on or off, book=on or off, and weights=FILE or none.")
            .with(key)
            .with(value);
    }
};

Entrant outsideEntrant(const Opponent& opponent, const SearchOptions& searchOptions) {
    const QString command = QString::fromStdString(opponent.command);
    Entrant entrant(opponent);
    entrant.seat = [command,
                    movetime = searchOptions.movetime.value_or(SearchOptions::usualMovetime)] {
        return std::make_unique<OutsideEngine>(command, OutsideEngine::Patience{movetime});
    };
    return entrant;
}

} // namespace

Result<std::shared_ptr<const Network>> weightsIn(const std::string& path, const RuleSet& rules) {
    constexpr qint64 largestFile = 1 << 25;
    const auto refusal = [&](const std::string& cause) {
        return phrase("Entrant", "The weights in %1 cannot be used. %2").with(path).with(cause);
    };
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return refusal(file.errorString().toStdString() + '.');
    }
    const QByteArray bytes = file.read(largestFile);
    auto network = Network::from({reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                  static_cast<std::size_t>(bytes.size())});
    if (!network) {
        return refusal(network.error().english());
    }
    if (network->shape.slotCount != rules.newGame()->features().size) {
        return refusal(phrase("Entrant", "They are for another board.").english());
    }
    return std::make_shared<const Network>(std::move(*network));
}

Result<Entrant> entrantNamed(const std::string& name, const Conditions& conditions) {
    const std::size_t colon = name.starts_with("uci:") ? std::string::npos : name.find(':');
    const Result<Opponent> opponent = Opponent::parse(name.substr(0, colon));
    if (!opponent) {
        return opponent.error();
    }
    if (opponent->method == Method::Outside) {
        return outsideEntrant(*opponent, conditions.searchOptions);
    }
    // A limited opponent plays the same on every computer, and so does without clock or table.
    MasterSettings settings{conditions.rules, conditions.searchOptions};
    if (opponent->isLimited()) {
        settings.searchOptions.movetime.reset();
    }
    if (opponent->method != Method::Master && colon != std::string::npos) {
        return phrase("Entrant", "%1 has no settings.").with(opponent->id());
    }
    const QString listed = QString::fromStdString(name).section(':', 1);
    for (const QString& setting : listed.split(',', Qt::SkipEmptyParts)) {
        if (const auto flaw = settings.read(setting.section('=', 0, 0).toStdString(),
                                            setting.section('=', 1).toStdString())) {
            return *flaw;
        }
    }
    if (settings.megabytes && opponent->isLimited()) {
        return phrase("Entrant", "%1 sizes its own memory, and takes no hash.")
            .with(opponent->id());
    }
    if (settings.usesEndgames.value_or(*opponent == Opponent{Method::Master}) &&
        conditions.rules.endgames) {
        settings.searchOptions.resources.endgames =
            conditions.cache.load(*conditions.rules.endgames);
    }
    if (settings.usesEndgames.value_or(false) && !settings.searchOptions.resources.endgames) {
        return phrase("Entrant", "endgames=on needs a table, and there is none for these rules. "
                                 "See mancala-engine endgames.");
    }
    if (settings.searchOptions.usesBook && (opponent->isLimited() || !bookOf(conditions.rules))) {
        return phrase("Entrant",
                      "book=on needs a master with no limit, and rules that have an opening book.");
    }
    if (opponent->method == Method::Perfect && !BoardOracle::playsPerfectly(conditions.rules)) {
        return phrase("Entrant", "%1 does not play these rules. %2")
            .with(opponent->id())
            .with(opponent->headline());
    }
    if (*opponent == Opponent{Method::Master} || opponent->method == Method::Perfect) {
        settings.searchOptions.resources.oracle = std::make_shared<BoardOracle>(conditions.rules);
        WeightsCache(conditions.cache).apply(conditions.rules);
    }
    Entrant entrant(*opponent, settings.searchOptions,
                    settings.megabytes.value_or(SearchResources::usualMegabytes));
    entrant.name = name;
    return entrant;
}

} // namespace mancala
