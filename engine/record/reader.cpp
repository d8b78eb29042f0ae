#include "engine/record/reader.h"

#include "engine/library/registry.h"
#include "engine/record/board_choice.h"
#include "engine/record/digit_layout.h"
#include "engine/record/heading.h"
#include "engine/record/replay.h"
#include "engine/record/variant.h"
#include "engine/record/written_move.h"

#include <algorithm>

namespace mancala::ogn {

namespace {

std::vector<std::string> mainLineOf(const GameText& text) {
    std::vector<std::string> moves;
    int depth = 0;
    for (const Token& token : text.moves) {
        depth += token.kind == Token::Kind::Open ? 1 : 0;
        depth -= token.kind == Token::Kind::Close && depth > 0 ? 1 : 0;
        if (depth == 0 && token.kind == Token::Kind::Word && token.text.front() != '+') {
            moves.push_back(WrittenMove(token.text).move);
        }
    }
    if (moves.empty() && !text.moves.empty() && mayBeJoinedTurn(text.moves.front())) {
        moves.push_back(text.moves.front().text);
    }
    return moves;
}

/// Reads one game's text on any board that it is asked to.
class GameReader {
public:
    GameReader(const GameText& text, const Heading& heading, const SearchControl& control)
        : m_text(text), m_heading(heading), m_control(control), m_moves(mainLineOf(text)) {}

    WrittenMoves moves() const { return m_moves; }

    FiledGame readAs(const Reading& reading) const {
        const RuleSet& rules = *reading.rules;
        std::string start = rules.start;
        if (m_heading.position != nullptr) {
            const Result<std::unique_ptr<Game>> game = openTyped(rules, m_heading.position->value);
            if (!game) {
                return FiledGame::refused(m_heading.position->line, game.error());
            }
            start = (*game)->start();
        }
        Record empty(rules, start);
        empty.tags = m_heading.tags;
        empty.notesAt(Record::root) = m_heading.comments;
        FiledGame game = inBestNotation(empty, reading.firstPit);
        adviseOnAuale(game, rules);
        return game;
    }

private:
    FiledGame inBestNotation(const Record& empty, std::optional<int> firstPit) const {
        const auto merit = [](const FiledGame& game) {
            return std::pair(game.moves, game.record.has_value());
        };
        std::optional<FiledGame> best;
        std::optional<int> bestFirstPit;
        for (const auto& notation : notationsFor(empty.rules(), m_moves, firstPit)) {
            FiledGame game = replay(empty, m_text, *notation, m_control);
            if (game.record && game.moves > 0 && best && merit(game) == merit(*best) &&
                bestFirstPit && notation->firstPit()) {
                return eitherBase(empty.rules(), game.moves);
            }
            if (!best || merit(game) > merit(*best)) {
                best = std::move(game);
                bestFirstPit = notation->firstPit();
            }
        }
        return std::move(*best);
    }

    FiledGame eitherBase(const RuleSet& rules, int moves) const {
        FiledGame game = FiledGame::refused(
            m_text.moves.front().line,
            phrase("Record", "The pits could be counted from 0 or from 1: the moves are legal "
                             "either way."));
        game.choices = {{&rules, 1}, {&rules, 0}};
        game.moves = moves;
        return game;
    }

    /// Aualé writes every tag of its own but FEN, for a position set up with South to move.
    void adviseOnAuale(FiledGame& game, const RuleSet& rules) const {
        if (!game.record && !game.remarks.front().move.empty() && m_heading.position == nullptr &&
            m_heading.variant != nullptr && customsOf(rules).isAuales &&
            std::ranges::count(m_heading.tags, "Round", &Tag::name) > 0) {
            game.remarks.push_back(
                {m_text.start.line,
                 {},
                 phrase("Record", "If this game began from a set-up position, it "
                                  "needs a FEN tag, which Aualé can leave out.")});
        }
    }

    const GameText& m_text;
    const Heading& m_heading;
    const SearchControl& m_control;
    std::vector<std::string> m_moves;
};

/// The rules in a game's own tags, named so that its Variant tag is written again as it was.
const RuleSet* carriedRules(const Heading& heading) {
    const std::string_view name = heading.variant->value;
    const std::size_t lastSpace = std::min(name.rfind(' '), name.size());
    const RuleFileSource source{
        .game = gameIdFrom(name.substr(0, lastSpace)),
        .rules = lastSpace < name.size() ? gameIdFrom(name.substr(lastSpace)) : "standard"};
    const Result<const RuleSet*> rules =
        heading.ruleFile.empty() ? Phrase() : adoptGuestRules(source, heading.ruleFile);
    return rules && (heading.digest.empty() || (*rules)->digest == heading.digest) ? *rules
                                                                                   : nullptr;
}

/// The user's choice counts only if it is a loose rule file, which no tag could find.
Result<const RuleSet*> rulesNamedBy(const Heading& heading, const RuleSet* chosen) {
    const std::string& name = heading.variant->value;
    if (chosen != nullptr && chosen->digest == heading.digest) {
        return chosen;
    }
    if (const RuleSet* present = findVariant(name)) {
        return findRuleSetAsPlayed(present->game, present->rules, heading.digest, heading.ruleFile);
    }
    if (chosen != nullptr && heading.digest.empty() &&
        bareLetters(variantOf(*chosen)) == bareLetters(name)) {
        return chosen;
    }
    if (const RuleSet* carried = carriedRules(heading)) {
        return carried;
    }
    return phrase("Record", "There is no variant \"%1\" here, so this game is unavailable. A tag "
                            "gives a game and its rule set, as in \"%2\".")
        .with(name)
        .with(std::string(aualeVariant));
}

} // namespace

FiledGame readGame(GameText text, const ReadOptions& options, const SearchControl& control) {
    const Result<Heading, Remark> heading = headingOf(text.tags);
    if (!heading) {
        return {.remarks = {heading.error()}};
    }
    sortOutDigits(text.moves);
    const GameReader reader(text, *heading, control);
    if (heading->variant == nullptr) {
        return readOnFittingBoard([&](const Reading& reading) { return reader.readAs(reading); },
                                  reader.moves(), options, text.start.line);
    }
    const Result<const RuleSet*> rules = rulesNamedBy(*heading, options.named.rules);
    if (rules) {
        return reader.readAs({*rules, options.named.firstPit});
    }
    FiledGame unread = FiledGame::refused(heading->variant->line, rules.error());
    unread.unavailable = true;
    return unread;
}

} // namespace mancala::ogn
