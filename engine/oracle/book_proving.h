#pragma once

#include "engine/oracle/opening_book.h"

namespace mancala {

/// Proves every position that `perfect` can meet from the start, on either side, and could not
/// solve afresh within `quick` positions; and the true margin of every move that leads to one.
///
/// It goes on from what the book has. Progress counts the book's positions. False if the control
/// stopped it.
bool proveBook(OpeningBook& book, const RuleSet& kalah, std::uint64_t quick, std::size_t megabytes,
               const SearchControl& control = {});

} // namespace mancala
