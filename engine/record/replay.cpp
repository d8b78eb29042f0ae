#include "engine/record/replay.h"

#include "engine/record/line_kinds.h"
#include "engine/record/move_numbers.h"
#include "engine/record/played_move.h"
#include "engine/record/result_tag.h"
#include "engine/record/written_move.h"

#include <algorithm>
#include <utility>

namespace mancala::ogn {

namespace {

using Fault = std::optional<Remark>;

bool isPlay(Token::Kind kind) {
    return kind == Token::Kind::Word || kind == Token::Kind::Mark || kind == Token::Kind::Open ||
           kind == Token::Kind::Close || kind == Token::Kind::Number;
}

class Replayer {
public:
    Replayer(Record record, const GameText& text, const Notation& notation,
             const SearchControl& control)
        : m_record(std::move(record)),
          m_game(m_record.gameAt(Record::root)),
          m_text(text),
          m_notation(notation),
          m_control(control) {}

    FiledGame run() {
        for (const Token& token : m_text.title) {
            comment(token);
        }
        while (m_next < m_text.moves.size()) {
            if (Fault fault = read(m_text.moves[m_next++])) {
                return {.remarks = {std::move(*fault)}, .moves = m_mainMoves};
            }
        }
        if (!m_branches.empty()) {
            return {.remarks = {neverClosed()}, .moves = m_mainMoves};
        }
        noteSurplus();
        if (m_mainMoves == 0 && m_numbers.expected() > 1) {
            keep(std::to_string(m_numbers.expected()));
        }
        for (const Token& token : m_text.footer) {
            comment(token);
            if (token.kind == Token::Kind::Word && m_result == nullptr) {
                doubt(token,
                      phrase("Record", "This is not read as moves, and is kept as a comment."));
            }
        }
        for (const Phrase& cause :
             settleResult(m_record, m_result != nullptr ? m_result->text : "*", *m_game)) {
            doubt({m_result != nullptr ? m_result->line : m_text.start.line, {}, cause});
        }
        m_record.numberBefore = m_numbers.before();
        return {std::move(m_record), std::move(m_doubts), {}, m_mainMoves, m_game->position()};
    }

private:
    /// A variation that is being read, and the move to go back to.
    struct Branch {
        Record::Place resume;
        MoveNumbers::Step number;
        int line;
    };

    Fault read(const Token& token) {
        if (m_pastTheEnd && m_result == nullptr && isPlay(token.kind)) {
            addToSurplus(token.kind == Token::Kind::Number && isNextNumber(token) ? ""
                                                                                  : token.text);
            return {};
        }
        switch (token.kind) {
        case Token::Kind::Comment:
            comment(token);
            return {};
        case Token::Kind::Open:
            return readTotal() ? Fault() : open(token);
        case Token::Kind::Close:
            return close(token);
        case Token::Kind::Number:
            number(token);
            return {};
        case Token::Kind::Mark:
            mark(token.text);
            return {};
        case Token::Kind::Result:
            return isJoinedTurn(token) ? word(token) : result(token);
        case Token::Kind::Word:
            return word(token);
        case Token::Kind::UnclosedComment:
            return Remark{token.line, {}, phrase("Record", "This comment is never closed.")};
        default:
            return Remark{token.line,
                          {},
                          phrase("Record", "\"%1\" is neither a tag nor a move.").with(token.text)};
        }
    }

    /// Null unless the token so far ahead is of this kind.
    const Token* ahead(std::size_t skipped, Token::Kind kind) const {
        const std::size_t at = m_next + skipped;
        return at < m_text.moves.size() && m_text.moves[at].kind == kind ? &m_text.moves[at]
                                                                         : nullptr;
    }

    // Notes.

    bool atHeadOfVariation() const {
        return !m_branches.empty() && m_place == m_record[m_branches.back().resume].parent;
    }

    void keep(std::string text) {
        if (atHeadOfVariation()) {
            m_opening.push_back({Note::Kind::Before, std::move(text)});
        } else {
            m_record.notesAt(m_place).push_back({Note::Kind::After, std::move(text)});
        }
    }

    void comment(const Token& token) {
        noteSurplus();
        if (token.holdsBrace) {
            doubt(token, phrase("Record", "This comment holds a second \"{\". If a \"}\" is "
                                          "missing, moves have been read as part of it."));
        }
        const std::size_t semicolon = token.text.find(';');
        const bool listsMoves = !token.beginsLine && semicolon != std::string::npos &&
                                looksLikeMove(std::string_view(token.text).substr(0, semicolon));
        if (token.endsLine &&
            (listsMoves || (m_lastNumber > 0 && leadingNumber(token.text) - 1 == m_lastNumber))) {
            doubt(token, phrase("Record", "The rest of this line is a comment, though it begins "
                                          "like the next move."));
        }
        keep(token.text);
    }

    void mark(const std::string& text) {
        if (m_place == Record::root || atHeadOfVariation()) {
            keep(text);
        } else {
            m_record.notesAt(m_place).push_back({Note::Kind::Mark, text});
        }
    }

    void addToSurplus(std::string_view text) {
        m_pastTheEnd = true;
        m_surplus.append(m_surplus.empty() || text.empty() ? 0 : 1, ' ') += text;
    }

    void noteSurplus() {
        if (!m_surplus.empty()) {
            keep(std::exchange(m_surplus, {}));
        }
    }

    // Numbers and counts.

    bool isNextNumber(const Token& token) {
        const int number = leadingNumber(token.text);
        const bool follows = number == m_lastNumber || number - 1 == m_lastNumber;
        m_lastNumber = follows ? number : m_lastNumber;
        return follows;
    }

    void number(const Token& token) {
        constexpr int highest = 999'999;
        const int number = leadingNumber(token.text);
        const bool usable = number > 0 && number <= highest;
        m_played.reset();
        if (usable && m_mainMoves == 0) {
            firstNumber(token, number);
        } else if (!usable || !m_numbers.fits(number, m_game->mover())) {
            keep(token.text);
            if (m_branches.empty() && m_mainMoves > 0) {
                doubt(token,
                      phrase("Record", "Move %1 comes after move %2, so some moves may be missing.")
                          .with(token.text.substr(0, token.text.find_first_of(".:)")))
                          .with(m_numbers.latest()));
            }
        }
        if (usable) {
            m_numbers.expect(number, token.text.ends_with(".."));
            m_lastNumber = m_branches.empty() ? number : m_lastNumber;
        }
    }

    /// A game from another position may begin with any number.
    void firstNumber(const Token& token, int number) {
        if (m_numbers.expected() > 0 && m_numbers.expected() != number) {
            keep(std::to_string(m_numbers.expected()));
        }
        if (number > 1 && m_record.start() == m_record.rules().start) {
            doubt(token,
                  phrase("Record", "The first move is numbered %1, so some moves may be missing.")
                      .with(number));
        }
    }

    /// A count that disagrees with the move just played is kept as it is written.
    void check(const Token& token, const std::optional<Miscount>& miscount) {
        if (miscount) {
            keep(miscount->written);
            doubt({token.line, m_played->number.text() + ' ' + m_played->move, miscount->cause});
        }
    }

    /// After a capture, a bracket that holds only a number is the mover's new total, unless that
    /// number is not the total and is another move.
    bool readTotal() {
        const Token* total = ahead(0, Token::Kind::Word);
        if (!m_played || m_played->checkGain({}) || total == nullptr || !isDigits(total->text) ||
            ahead(1, Token::Kind::Close) == nullptr) {
            return false;
        }
        const std::optional<Miscount> miscount = m_played->checkTotal(total->text);
        if (miscount && couldReplaceLastMove(total->text)) {
            return false;
        }
        check(*total, miscount);
        m_next += 2;
        return true;
    }

    bool couldReplaceLastMove(std::string_view move) {
        m_game->undo();
        const bool legal = static_cast<bool>(m_notation.play(*m_game, move));
        if (legal) {
            m_game->undo();
        }
        static_cast<void>(m_game->play(m_record[m_place].move));
        return legal;
    }

    /// A capture that is set apart from its move: "+3", "+ 3" or "+".
    void readGain(const Token& token) {
        std::string digits = token.text.substr(1);
        if (const Token* count = ahead(0, Token::Kind::Word);
            digits.empty() && count != nullptr && !count->beginsLine &&
            !m_notation.hasMovesInDigits() && isDigits(count->text)) {
            digits = count->text;
            ++m_next;
        }
        if (m_played) {
            check(token, m_played->checkGain(digits));
        } else {
            keep('+' + digits);
        }
    }

    // Variations.

    Remark neverClosed() const {
        return {m_branches.back().line, {}, phrase("Record", "This variation is never closed.")};
    }

    Fault open(const Token& token) {
        if (m_place == Record::root || atHeadOfVariation()) {
            return Remark{token.line,
                          {},
                          phrase("Record", "A variation must follow the move that it replaces.")};
        }
        if (std::ssize(m_branches) == deepestNesting) {
            return Remark{token.line,
                          {},
                          phrase("Record", "Variations may be nested no more than %1 deep.")
                              .with(deepestNesting)};
        }
        const Record::Place resume = m_place;
        m_branches.push_back({resume, stepBack(), token.line});
        return {};
    }

    Fault close(const Token& token) {
        if (m_branches.empty()) {
            return Remark{token.line, {}, phrase("Record", "This bracket closes no variation.")};
        }
        const Branch branch = m_branches.back();
        while (!atHeadOfVariation()) {
            stepBack();
        }
        m_branches.pop_back();
        m_numbers.restore(branch.number);
        static_cast<void>(m_game->play(m_record[branch.resume].move));
        m_place = branch.resume;
        for (Note& note : std::exchange(m_opening, {})) { // of a variation with no move
            keep(std::move(note.text));
        }
        return {};
    }

    MoveNumbers::Step stepBack() {
        m_game->undo();
        m_played.reset();
        m_place = m_record[m_place].parent;
        return m_numbers.stepBack();
    }

    /// Keeps a side line as a comment, from its faulty move to its closing bracket.
    Fault giveUpVariation(const Token& token, Remark fault) {
        for (int depth = 0; ahead(0, Token::Kind::Close) == nullptr || depth > 0; ++m_next) {
            if (m_next == m_text.moves.size()) {
                return neverClosed();
            }
            depth += ahead(0, Token::Kind::Open) != nullptr ? 1 : 0;
            depth -= ahead(0, Token::Kind::Close) != nullptr ? 1 : 0;
        }
        keep(tidied(m_text.source.substr(token.from, m_text.moves[m_next].from - token.from)));
        fault.cause = phrase("Record", "This cannot be played, so the rest of its variation is "
                                       "kept as a comment.");
        doubt(std::move(fault));
        return {};
    }

    // Moves.

    Fault word(const Token& token) {
        if (isDigits(token.text) && !m_notation.hasMovesInDigits()) {
            number(token);
            return {};
        }
        if (token.text == "+" || (token.text.front() == '+' && isDigits(token.text.substr(1)))) {
            readGain(token);
            return {};
        }
        const WrittenMove written(token.text);
        const std::vector<std::string_view> parts = partsOf(written.move);
        for (const std::string_view& part : parts) {
            if (m_game->outcome() && m_branches.empty() && m_mainMoves > 0 && m_result == nullptr) {
                passTheEnd(token, part,
                           static_cast<std::size_t>(part.data() - written.move.data()));
                return {};
            }
            if (Fault fault = play(token, part)) {
                return m_branches.empty() || m_stopped ? fault : giveUpVariation(token, *fault);
            }
        }
        for (const std::string& text : written.marks) {
            mark(text);
        }
        if (!written.gain.empty()) {
            check(token, m_played->checkGain(written.gain));
        }
        if (!written.total.empty()) {
            check(token, m_played->checkTotal(written.total));
        }
        return {};
    }

    /// The moves of a word. One that is more likely prose, such as "Bad", stays whole.
    std::vector<std::string_view> partsOf(std::string_view word) {
        constexpr std::size_t telling = 3;
        if (word == Game::roundStop && m_game->mayStopRound()) {
            return {word};
        }
        std::vector<std::string_view> parts = m_notation.partsOf(word);
        if (parts.size() > 1 &&
            std::ranges::count(m_game->legalMoves(), word, &LegalMove::name) > 0) {
            return {word}; // a pit and a choice, such as "bx"
        }
        if (parts.size() == 1 || m_notation.hasMovesInDigits() || looksLikeMove(word)) {
            return parts;
        }
        std::size_t played = 0;
        while (played < std::min(parts.size(), telling) &&
               m_notation.play(*m_game, parts[played].substr(0, 1))) {
            ++played;
        }
        const bool moves =
            played == std::min(parts.size(), telling) || (played > 0 && m_game->outcome());
        for (; played > 0; --played) {
            m_game->undo();
        }
        return moves ? parts : std::vector{word};
    }

    /// Whether a word such as "1-4" is a move and its extra turn, and no result.
    bool isJoinedTurn(const Token& token) {
        const std::vector<std::string_view> parts = m_notation.partsOf(token.text);
        if (parts.size() != 2 || !m_notation.hasMovesInDigits() || token.likeProse) {
            return false;
        }
        const bool goesOn =
            ahead(0, Token::Kind::Word) != nullptr || ahead(0, Token::Kind::Result) != nullptr;
        const bool usualResult =
            token.text == "1-0" || token.text == "0-1" || token.text == m_taggedResult;
        const Result<Turn> first =
            goesOn || !usualResult ? m_notation.play(*m_game, parts.front()) : Phrase();
        if (!first) {
            return false;
        }
        const bool again = m_game->mover() == first->mover && !first->outcome;
        m_game->undo();
        return again && (goesOn || parts.back().size() == 1 || leadingNumber(parts.back()) < 14);
    }

    /// Aualé lets a game go on past its end.
    void passTheEnd(const Token& token, std::string_view move, std::size_t offset) {
        doubt({token.line, nameOf(move),
               phrase("Record", "The game was already over, so the rest is kept as a comment.")});
        addToSurplus(std::string_view(token.text).substr(offset));
    }

    std::string nameOf(std::string_view move) const {
        return m_numbers.next(m_game->mover()).text().append(" ").append(move);
    }

    Fault play(const Token& token, std::string_view move) {
        const Side mover = m_game->mover();
        const auto about = [&](const Phrase& cause) {
            return Remark{token.line, nameOf(move), cause};
        };
        m_stopped = ++m_moves > Splitter::mostTokens || m_control.isCancelled();
        if (m_stopped) {
            return about(phrase("Record", "A game may have no more than %1 moves.")
                             .with(Splitter::mostTokens));
        }
        if (m_result != nullptr) {
            return about(
                phrase("Record",
                       "It comes after the result, \"%1\". Put a blank line between games.")
                    .with(m_result->text));
        }
        const Seeds before = m_game->score(mover);
        Result<Turn> turn = m_notation.play(*m_game, move);
        const bool barePlus = !turn && move.size() > 1 && move.ends_with('+');
        if (barePlus) {
            turn = m_notation.play(*m_game, move.substr(0, move.size() - 1));
        }
        if (!turn) {
            return about(turn.error());
        }
        const Seeds total = m_game->score(mover);
        m_played = {m_numbers.next(mover), std::string(move), turn->gain, total,
                    turn->outcome ? std::max(0, total - before - turn->gain) : 0};
        m_numbers.advance(mover);
        m_mainMoves += m_branches.empty() ? 1 : 0;
        m_place = m_record.add(m_place, *turn, *m_game);
        m_record.notesAt(m_place) = std::exchange(m_opening, {});
        if (barePlus) {
            check(token, m_played->checkGain({}));
        }
        return {};
    }

    // The result.

    /// In Bao, an asterisk with more after it is a takata's, set apart from its move.
    Fault result(const Token& token) {
        const bool unknown = token.text == "*";
        const bool takata =
            unknown && m_next < m_text.moves.size() && customsOf(m_record.rules()).marksTakata;
        if (takata || (unknown && (m_result != nullptr || !m_branches.empty()))) {
            return {};
        }
        if (m_branches.empty() && (m_result == nullptr || m_result->text == "*")) {
            m_result = &token;
        } else {
            noteSurplus();
            keep(token.text);
        }
        return {};
    }

    /// Only the first of each kind is kept.
    void doubt(Remark remark) {
        const auto kindOf = [](const Remark& one) { return std::string_view(one.cause.pattern); };
        if (std::ranges::find(m_doubts, kindOf(remark), kindOf) == m_doubts.end()) {
            m_doubts.push_back(std::move(remark));
        }
    }

    void doubt(const Token& token, const Phrase& cause) { doubt({token.line, {}, cause}); }

    Record m_record;
    std::unique_ptr<Game> m_game;
    std::string m_taggedResult = m_record.tag("Result");
    const GameText& m_text;
    const Notation& m_notation;
    const SearchControl& m_control;
    std::size_t m_next = 0; ///< the token to read
    Record::Place m_place = Record::root;
    std::size_t m_moves = 0;
    int m_mainMoves = 0;
    bool m_stopped = false;
    std::optional<PlayedMove> m_played; ///< while counts may still follow it
    MoveNumbers m_numbers;
    int m_lastNumber = 0; ///< written on the main line
    std::vector<Branch> m_branches;
    std::vector<Note> m_opening;
    const Token* m_result = nullptr;
    bool m_pastTheEnd = false;
    std::string m_surplus; ///< moves after the end, to be kept as a comment
    std::vector<Remark> m_doubts;
};

} // namespace

FiledGame replay(Record record, const GameText& text, const Notation& notation,
                 const SearchControl& control) {
    return Replayer(std::move(record), text, notation, control).run();
}

} // namespace mancala::ogn
