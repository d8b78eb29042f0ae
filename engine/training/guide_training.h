#pragma once

#include "engine/training/training.h"

namespace mancala {

/// Learns the weights of a KalahGuide from games of its own, on boards of every size that the
/// solver takes. Only the plan's generations, games and seed count. Nothing if the control stopped
/// it.
std::optional<Network>
trainKalahGuide(const Training& plan, const SearchControl& control = {},
                const std::function<void(const Training::Generation&)>& watcher = {});

} // namespace mancala
