#include "engine/record/filed_games.h"

#include "engine/record/variant.h"

#include <algorithm>

namespace mancala {

namespace {

/// Whether a game has a Variant tag or moves to tell its board by.
bool tellsOfBoard(const ogn::GameText& game) {
    const auto isVariant = [](const ogn::Token& tag) {
        return bareLetters(tag.text) == "variant" && !bareLetters(tag.value).empty();
    };
    return std::ranges::find(game.moves, ogn::Token::Kind::Word, &ogn::Token::kind) !=
               game.moves.end() ||
           std::ranges::any_of(game.tags, isVariant);
}

} // namespace

struct FiledGames::Index {
    struct Span {
        ogn::Bookmark start;
        std::size_t to;
    };

    /// The board that a game's own text gives it, which is worked out once.
    struct OwnBoard {
        std::atomic<const RuleSet*> rules = nullptr;
        std::atomic<bool> known = false;
    };

    ogn::GameText split(int game) const { return ogn::Splitter::gameAt(text, games[game].start); }

    std::string text;
    ogn::ReadOptions options;
    std::vector<Span> games;
    std::vector<int> telling; ///< the games that tell of their board
    mutable std::vector<OwnBoard> boards;
};

Phrase FiledGames::tooLarge() {
    return phrase("Record", "A game file may be no larger than %1 MB.").with(mostMegabytes);
}

Phrase FiledGames::noGame() {
    return phrase("Record", "There is no game in it.");
}

Result<FiledGames> FiledGames::index(std::string text, const ogn::ReadOptions& options,
                                     const SearchControl& control) {
    if (text.size() > mostMegabytes << 20U) {
        return tooLarge();
    }
    const auto index = std::make_shared<Index>();
    index->text = std::move(text);
    index->options = options;
    bool anyGame = false;
    ogn::Splitter splitter(index->text);
    while (const std::optional<ogn::GameText> game = splitter.next()) {
        if (!control.mayGoOn({100 * game->start.from / index->text.size()})) {
            return Phrase();
        }
        if (index->games.size() == mostGames) {
            return phrase("Record", "A game file may hold no more than %1 games.").with(mostGames);
        }
        if (tellsOfBoard(*game)) {
            index->telling.push_back(static_cast<int>(index->games.size()));
        }
        index->games.push_back({game->start, game->to});
        anyGame = anyGame || game->looksLikeGame();
    }
    if (splitter.overflowed()) {
        return phrase("Record", "Game %1 is too long: the limit is %2 moves, numbers and comments.")
            .with(std::ssize(index->games) + 1)
            .with(ogn::Splitter::mostTokens);
    }
    if (!anyGame) {
        return noGame();
    }
    index->boards = std::vector<Index::OwnBoard>(index->games.size());
    FiledGames games;
    games.m_index = index;
    return games;
}

int FiledGames::size() const {
    return m_index ? static_cast<int>(m_index->games.size()) : 0;
}

std::string_view FiledGames::textOf(int index) const {
    const Index::Span& span = m_index->games[index];
    return std::string_view(m_index->text).substr(span.start.from, span.to - span.start.from);
}

FiledGame FiledGames::game(int index, const SearchControl& control) const {
    ogn::ReadOptions options = m_index->options;
    if (!std::ranges::binary_search(m_index->telling, index)) {
        const RuleSet* around = boardAround(index, control);
        options.likely = around != nullptr ? around : options.likely;
    }
    FiledGame game = ogn::readGame(m_index->split(index), options, control);

    const auto offers = [&](const Reading& reading) {
        return std::ranges::find(game.choices, reading) != game.choices.end();
    };
    const auto follow = [&](const Reading& reading) {
        options.named = {reading.rules,
                         reading.firstPit ? reading.firstPit : options.named.firstPit};
        game = ogn::readGame(m_index->split(index), options, control);
    };
    const auto followChosen = [&] {
        for (const Reading& reading : m_chosen) {
            if (offers(reading)) {
                follow(reading);
            }
        }
    };
    followChosen();
    if (const RuleSet* around = game.choices.empty() ? nullptr : boardAround(index, control);
        offers({around})) {
        follow({around});
        followChosen();
        game.remarks.insert(game.remarks.end(), game.record ? 1 : 0,
                            {m_index->games[index].start.line,
                             {},
                             phrase("Record", "The game does not name its board. It has been read "
                                              "as %1, like the games beside it.")
                                 .with(variantOf(*around))});
    }
    return game;
}

/// The board of the nearest game that has one, of the few before this game or else the few after.
const RuleSet* FiledGames::boardAround(int index, const SearchControl& control) const {
    constexpr std::ptrdiff_t few = 8;
    const std::vector<int>& telling = m_index->telling;
    const auto [before, after] = std::ranges::equal_range(telling, index);
    std::vector<int> around(std::make_reverse_iterator(before),
                            std::make_reverse_iterator(before) +
                                std::min(few, before - telling.begin()));
    around.insert(around.end(), after, after + std::min(few, telling.end() - after));
    for (const int other : around) {
        if (const RuleSet* rules = ownBoardOf(other, control)) {
            return rules;
        }
    }
    return m_chosen.empty() || std::ranges::binary_search(telling, index) ? nullptr
                                                                          : m_chosen.back().rules;
}

const RuleSet* FiledGames::ownBoardOf(int index, const SearchControl& control) const {
    Index::OwnBoard& board = m_index->boards[index];
    if (!board.known) {
        const FiledGame game = ogn::readGame(m_index->split(index), m_index->options, control);
        if (control.isCancelled()) {
            return nullptr;
        }
        board.rules = game.record ? &game.record->rules() : nullptr;
        board.known = true;
    }
    return board.rules;
}

} // namespace mancala
