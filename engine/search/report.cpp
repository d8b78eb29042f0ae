#include "engine/search/report.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace mancala {

const Reply* Candidate::missedReply() const {
    // Examined replies come first, so a tie goes to one of them.
    const auto best = std::ranges::max_element(replies, {}, &Reply::gain);
    return best == replies.end() || best->examined ? nullptr : &*best;
}

const Candidate& Report::chosen() const {
    return of(move);
}

const Candidate& Report::of(std::string_view name) const {
    const auto found = std::ranges::find(candidates, name, &Candidate::move);
    assert(found != candidates.end());
    return *found;
}

std::vector<const Candidate*> Report::ranked() const {
    std::vector<const Candidate*> all(candidates.size());
    std::ranges::transform(candidates, all.begin(), [](const Candidate& one) { return &one; });
    std::ranges::sort(all, {}, [&](const Candidate* one) {
        return std::tuple(one->move != move, one->bound != Bound::Exact, -one->score, one);
    });
    return all;
}

} // namespace mancala
