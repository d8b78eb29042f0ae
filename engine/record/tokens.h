#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace mancala::ogn {

struct Token {
    enum class Kind : std::uint8_t {
        Tag,
        Comment,
        Open,
        Close,
        Number, ///< of a move, with its dots or colon
        Result,
        Mark,
        Word, ///< a move with what is stuck to it, or prose
        BrokenTag,
        UnclosedComment,
    };

    Kind kind = Kind::Word;
    std::string text;  ///< a tag's name; otherwise all of it, with plain dashes and dots
    std::string value; ///< a tag's
    int line = 1;
    std::size_t from = 0; ///< offsets in the text
    std::size_t to = 0;
    bool beginsLine = false;
    bool beginsParagraph = false;
    bool holdsBrace = false; ///< a comment with a second opening brace
    bool endsLine = false;   ///< a comment that has no braces
};

/// Cuts UTF-8 text into tokens. It takes any bytes, and its time is linear in their number.
class Lexer {
public:
    explicit Lexer(std::string_view text) : m_text(text) {}

    std::optional<Token> next();

private:
    std::string_view rest() const { return m_text.substr(m_at); }
    std::string_view restOfLine() const;
    /// Returns the number of lines that ended.
    int advance(std::size_t bytes);
    void skipSpace(Token& token);
    void readTag(Token& token);
    void readBraces(Token& token);
    bool readNumber(Token& token);
    void readWord(Token& token);

    std::string_view m_text;
    std::size_t m_at = 0;
    int m_line = 1;
    int m_depth = 0; ///< of brackets, within a paragraph
};

/// A comment cannot hold a brace, so the writer puts a character reference in its place.
std::string escapedComment(std::string_view comment);

/// -1 unless `text` begins with a number.
int leadingNumber(std::string_view text);

/// With typographic dashes and dots made plain.
std::string plainSigns(std::string_view text);

} // namespace mancala::ogn
