#include "engine/record/splitter.h"

#include "engine/record/record.h"
#include "engine/record/variant.h"

#include <algorithm>
#include <set>

namespace mancala::ogn {

namespace {

using TokenKind = Token::Kind;

bool isTag(const Token& token) {
    return token.kind == TokenKind::Tag || token.kind == TokenKind::BrokenTag;
}

bool isFirstNumber(const Token& token) {
    return token.kind == TokenKind::Number && token.text.size() == 2 && token.text[0] == '1';
}

/// Whether it could be a move of some board: "F", "E+5", "a7L*", "36x", or "FfBd".
bool looksLikeMove(std::string_view word) {
    const auto letters = word.substr(0, word.find_first_of("0123456789+!?*"));
    const auto alternates = [](char one, char other) { return (one < 'a') != (other < 'a'); };
    const bool run = letters.find_first_not_of("ABCDEFabcdef") == std::string_view::npos &&
                     std::ranges::adjacent_find(letters, std::not_fn(alternates)) == letters.end();
    const bool hasSign = std::ranges::any_of(word, [](char sign) { return sign >= '0'; });
    return hasSign && (letters.size() <= 1 || run) && word.size() - letters.size() < 9 &&
           word.find_first_of(":/-") == std::string_view::npos &&
           letters.find_first_of("=_~") == std::string_view::npos;
}

bool hasProse(const std::vector<Token>& line) {
    return std::ranges::any_of(line, [](const Token& token) {
        return token.kind == TokenKind::Word && !looksLikeMove(token.text);
    });
}

/// A title such as "1. Club night" or "25.12.2026" also begins with a number.
bool beginsWithMoves(const std::vector<Token>& line) {
    const auto word = std::ranges::find(line, TokenKind::Word, &Token::kind);
    const bool dated =
        line.size() > 1 && line[1].kind == TokenKind::Number && line[0].to == line[1].from;
    return line.front().kind == TokenKind::Number && !dated &&
           (word == line.end() || looksLikeMove(word->text));
}

/// How far the moves of a game have got.
struct Headway {
    int depth = 0;
    int played = 0;
    int number = 0;
    bool ended = false;

    void pass(const Token& token) {
        depth += token.kind == TokenKind::Open ? 1 : 0;
        depth -= token.kind == TokenKind::Close && depth > 0 ? 1 : 0;
        if (depth == 0 && token.kind == TokenKind::Number) {
            number = leadingNumber(token.text);
        }
        if (depth == 0 && (token.kind == TokenKind::Word || token.kind == TokenKind::Result)) {
            ended = token.kind == TokenKind::Result;
            played += ended ? 0 : 1;
        }
    }

    /// Whether a line with prose in it is more of this game, mistyped.
    bool goesOnIn(const std::vector<Token>& line) const {
        int balance = 0;
        for (const Token& token : line) {
            if (token.kind == TokenKind::Number && number > 0 &&
                leadingNumber(token.text) - 1 == number) {
                return !ended;
            }
            if (token.kind == TokenKind::Word) {
                balance += looksLikeMove(token.text) ? 1 : -1;
            }
        }
        return !ended && balance > 0;
    }
};

} // namespace

/// A line of tags is cut where the tags end, since some files have the moves straight after.
const Splitter::Line* Splitter::peek(std::size_t ahead) {
    while (m_lines.size() <= ahead && !m_overflowed) {
        Line line;
        while (m_waiting || (m_waiting = m_lexer.next())) {
            const bool mixes = !line.empty() && isTag(*m_waiting) != isTag(line.back()) &&
                               (isTag(line.back()) || m_waiting->kind == TokenKind::Tag);
            m_overflowed = ++m_held > mostTokens;
            if (m_overflowed || mixes || (!line.empty() && m_waiting->beginsLine)) {
                break;
            }
            line.push_back(*std::exchange(m_waiting, std::nullopt));
        }
        if (line.empty()) {
            break;
        }
        m_lines.push_back(std::move(line));
    }
    return ahead < m_lines.size() && !m_overflowed ? &m_lines[ahead] : nullptr;
}

void Splitter::take(GameText& game, std::vector<Token>& part) {
    game.to = m_lines.front().back().to;
    std::ranges::move(m_lines.front(), std::back_inserter(part));
    m_lines.pop_front();
    m_unnumbered -= m_unnumbered > 0 ? 1 : 0;
}

void Splitter::takeAsProse(GameText& game, std::vector<Token>& part) {
    Line& line = m_lines.front();
    const auto isComment = [](const Token& token) { return token.kind == TokenKind::Comment; };
    if (!std::ranges::all_of(line, isComment)) {
        Token& whole = line.front();
        whole.to = line.back().to;
        whole.kind = TokenKind::Word;
        whole.text = tidied(m_text.substr(whole.from, whole.to - whole.from));
        line.resize(1);
    }
    take(game, part);
}

std::size_t Splitter::unnumberedLines() {
    for (const Line* line = peek(m_unnumbered); line != nullptr; line = peek(++m_unnumbered)) {
        const Line* below = peek(m_unnumbered + 1);
        const bool labelsTags = line->size() == 1 && below != nullptr && isTag(below->front());
        const bool moves =
            beginsWithMoves(*line) || line->front().kind == TokenKind::Result ||
            std::ranges::count(*line, TokenKind::UnclosedComment, &Token::kind) > 0 ||
            (!labelsTags && !hasProse(*line) &&
             std::ranges::count(*line, TokenKind::Word, &Token::kind) > 0) ||
            (line->front().kind == TokenKind::Comment &&
             std::ranges::count(*line, TokenKind::Number, &Token::kind) > 0);
        if (moves || isTag(line->front())) {
            break;
        }
    }
    return m_unnumbered;
}

/// Prose is a title only if tags or move 1 come next. Anywhere else it may be a mistyped move.
void Splitter::readTitle(GameText& game) {
    const std::size_t count = unnumberedLines();
    const Line* after = peek(count);
    const bool titles = after != nullptr && ((isTag(after->front()) && game.tags.empty()) ||
                                             isFirstNumber(after->front()));
    for (std::size_t taken = 0; titles && taken < count; ++taken) {
        takeAsProse(game, game.title);
    }
}

/// Blank lines and prose may come between tags, but before a tag that has been seen they begin a
/// new game.
void Splitter::readTags(GameText& game) {
    std::set<std::string> seen;
    while (true) {
        const std::size_t between = seen.empty() ? 0 : unnumberedLines();
        const Line* line = peek(between);
        if (line == nullptr || !isTag(line->front())) {
            return;
        }
        const bool fresh = seen.insert(bareLetters(line->front().text)).second;
        if (!fresh && (between > 0 || line->front().beginsParagraph)) {
            return;
        }
        for (std::size_t taken = 0; taken < between; ++taken) {
            takeAsProse(game, game.title);
        }
        take(game, game.tags);
    }
}

/// Whether prose that stands apart is the file's footer, which is taken, or the next game's title.
bool Splitter::endsAtProse(GameText& game) {
    const std::size_t count = unnumberedLines();
    if (const Line* after = peek(count)) {
        return isTag(after->front()) || isFirstNumber(after->front());
    }
    for (std::size_t taken = 0; taken < count && !m_overflowed; ++taken) {
        takeAsProse(game, game.footer);
    }
    return true;
}

void Splitter::readMoves(GameText& game) {
    Headway headway;
    const auto& [depth, played, number, ended] = headway;
    for (const Line* line = peek(); line != nullptr && !isTag(line->front()); line = peek()) {
        const Token& first = line->front();
        if (depth == 0 && (ended || played > 1) && isFirstNumber(first)) {
            return;
        }
        const bool apart = depth == 0 && (ended || (first.beginsParagraph && played > 0));
        const bool remark = first.kind == TokenKind::Comment && ended && first.beginsParagraph;
        const bool prose =
            apart &&
            (remark || (hasProse(*line) && !beginsWithMoves(*line) && !headway.goesOnIn(*line)));
        if (prose ? endsAtProse(game) : ended && first.beginsParagraph) {
            return;
        }
        for (const Token& token : *line) {
            headway.pass(token);
        }
        take(game, game.moves);
    }
}

std::optional<GameText> Splitter::next() {
    const Line* first = peek();
    if (first == nullptr) {
        return std::nullopt;
    }
    GameText game{.from = first->front().from, .line = first->front().line};
    readTitle(game);
    readTags(game);
    readTitle(game);
    readMoves(game);
    m_held = 0;
    return m_overflowed ? std::nullopt : std::optional(std::move(game));
}

} // namespace mancala::ogn
