#pragma once

#include "archive/endgames/endgame_cache.h"
#include "engine/training/self_teaching.h"

namespace mancala {

/// What `master` has taught itself on this computer, by the rules' digest, beside the endgame
/// tables. A lost match is kept too, so that it is not tried again at every start.
class WeightsCache {
public:
    explicit WeightsCache(const EndgameCache& beside) : m_folder(beside.folder()) {}

    QString pathOf(const RuleSet& rules) const;

    /// Nothing if the file is missing or damaged.
    std::optional<Taught> load(const RuleSet& rules) const;
    /// Loads it, and has `master` use any weights from now on.
    std::optional<Taught> apply(const RuleSet& rules) const;
    /// Replaces the file in one step, or says why not.
    std::optional<Phrase> save(const RuleSet& rules, const Taught& taught) const;

private:
    QString m_folder;
};

} // namespace mancala
