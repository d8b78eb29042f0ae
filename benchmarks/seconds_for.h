#pragma once

#include "engine/search/control.h"

namespace mancala {

template <class Work>
double secondsFor(const Work& work) {
    const auto began = SearchControl::Clock::now();
    work();
    return secondsSince(began);
}

} // namespace mancala
