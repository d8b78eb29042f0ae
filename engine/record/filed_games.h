#pragma once

#include "engine/record/reader.h"

namespace mancala {

/// The games of a text. Only their places are kept, and a game is replayed when it is asked for.
/// Copies share the text, and any thread may read from one.
class FiledGames {
public:
    static constexpr std::size_t mostMegabytes = 64;
    static constexpr std::size_t mostGames = 200'000;

    /// Finds the games in UTF-8 text. The error is for the text as a whole, and is empty if the
    /// control stopped the reading. Progress counts per cent.
    static Result<FiledGames> index(std::string text, const ogn::ReadOptions& options = {},
                                    const SearchControl& control = {});
    static Phrase tooLarge();
    static Phrase noGame();

    /// With no games.
    FiledGames() = default;

    int size() const;
    /// If the control stops the reading, what is returned means nothing.
    FiledGame game(int index, const SearchControl& control = {}) const;
    /// A game as it stands in the text.
    std::string_view textOf(int index) const;

    /// From now on, every game that has this among its choices is read so.
    void choose(const Reading& reading) { m_chosen.push_back(reading); }

private:
    struct Index;

    const RuleSet* boardAround(int index, const SearchControl& control) const;
    const RuleSet* ownBoardOf(int index, const SearchControl& control) const;

    std::shared_ptr<const Index> m_index;
    std::vector<Reading> m_chosen;
};

} // namespace mancala
