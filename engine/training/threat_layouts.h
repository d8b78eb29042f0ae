#pragma once

#include "engine/training/learner.h"

namespace mancala {

/// A network that sees threats, and which of its rows are learned together.
struct ThreatLayout {
    NetworkLayout layout;
    std::vector<RowShare> shares;
};

/// Nothing unless these are the rules of the kernel of Oware or, without patterns, of Bao or Toguz
/// Kumalak.
std::optional<ThreatLayout> threatLayoutOf(const RuleSet& rules, NetworkLayout::Shape shape,
                                           bool withPatterns);

/// For the features of a KalahGuide.
ThreatLayout kalahGuideLayout();

} // namespace mancala
