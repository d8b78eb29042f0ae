#pragma once

#include "engine/record/collection.h"
#include "engine/search/control.h"

/// OGN, the notation of Aualé, for every board. docs/game-files.md says what is accepted.
namespace mancala::ogn {

inline constexpr std::size_t mostMegabytes = 64;
inline constexpr std::size_t mostGames = 200'000;

/// A comment before the first move is saved in a tag of this name, since Aualé cannot open a game
/// that begins with one.
inline constexpr std::string_view openingCommentTag = "OpeningComment";

/// Reads UTF-8 text. A game with no Variant tag is tried under `likely` first, if that is given.
/// The error is for the text as a whole, and is empty if the control stopped the reading. Progress
/// counts bytes.
Result<Collection> read(std::string_view text, const RuleSet* likely = nullptr,
                        const SearchControl& control = {});

Phrase tooLarge();

} // namespace mancala::ogn
