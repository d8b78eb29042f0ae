#pragma once

#include "engine/core/phrase.h"
#include "engine/endgame/endgame_table.h"

#include <QString>

namespace mancala {

/// Endgame tables on this computer's disk: one file for each kind of rules, with a checksum.
class EndgameCache {
public:
    /// In the data folder if one is given, and otherwise in the platform's folder for caches.
    explicit EndgameCache(const QString& dataFolder = {});

    const QString& folder() const { return m_folder; }
    QString pathOf(const EndgameRules& rules) const;

    /// Null if the file is missing or damaged.
    std::shared_ptr<const EndgameTable> load(const EndgameRules& rules) const;
    /// Replaces the file in one step, or says why not.
    std::optional<Phrase> save(const EndgameTable& table) const;

private:
    QString m_folder;
};

} // namespace mancala
