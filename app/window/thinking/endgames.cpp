#include "app/window/thinking/endgames.h"

#include "app/window/text/names.h"
#include "engine/library/registry.h"

#include <QStandardPaths>

namespace mancala {

void Endgames::open(const QString& folder) {
    m_supplies.clear();
    m_latest.reset();
    m_folder = folder;
    emit changed();
}

const RuleSet& Endgames::drillBoard() {
    // The first game will do, unless the order is changed, and then no other has to be loaded.
    if (firstGame().endgames == EndgameRules::Abapa) {
        return firstGame();
    }
    return *std::ranges::find(firstReleaseRuleSets(), EndgameRules::Abapa, &RuleSet::endgames);
}

EndgameCache Endgames::cacheFor(const QString& dataFolder) {
    const bool usual =
        dataFolder == QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    return EndgameCache(usual ? QString() : dataFolder);
}

SearchOptions Endgames::optionsFor(const RuleSet& board, const Opponent& opponent) {
    // A limited master plays the same on every computer, and so does without.
    if (opponent != Opponent{Method::Master} || !board.endgames) {
        return {};
    }
    m_latest = board.endgames;
    // A rule file's table is soon loaded again, so only the latest is kept or gone on with.
    if (m_latest->kind == EndgameRules::Described && m_latest->name() != m_latestDescribed) {
        m_supplies.erase(std::exchange(m_latestDescribed, m_latest->name()));
    }
    SearchOptions searchOptions{.resources = {.endgames = supplyOf(*m_latest).table()}};
    emit changed();
    return searchOptions;
}

void Endgames::stop() {
    if (m_latest) {
        supplyOf(*m_latest).cancel();
    }
}

void Endgames::resume() {
    if (isStopped()) {
        m_supplies.erase(m_latest->name());
        supplyOf(*m_latest);
        emit changed();
    }
}

QString Endgames::trouble() const {
    const std::optional<Phrase> cause = status().trouble;
    return cause ? translated(*cause) : QString();
}

EndgameSupply::Status Endgames::status() const {
    return m_latest ? m_supplies.at(m_latest->name()).status() : EndgameSupply::Status();
}

EndgameSupply& Endgames::supplyOf(const EndgameRules& rules) {
    const auto announce = [this] {
        QMetaObject::invokeMethod(this, &Endgames::changed, Qt::QueuedConnection);
    };
    return m_supplies
        .try_emplace(rules.name(), cacheFor(m_folder), rules, rules.seedsForPlay(), announce)
        .first->second;
}

} // namespace mancala
