#pragma once

#include "engine/oracle/opening_book.h"

namespace mancala {

/// Adds to a book of `master`'s, until it has so many positions. The next is always the one that is
/// reached by giving up least, and each move takes its score from the best play that follows it.
///
/// It goes on from what the book has, and ends with the same book however often it was stopped.
/// Progress counts the book's positions. False if the control stopped it; the book is then sound as
/// far as it goes.
bool growBook(OpeningBook& book, const RuleSet& rules, std::size_t positions,
              const SearchControl& control = {});

} // namespace mancala
