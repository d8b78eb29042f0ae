#include "engine/record/replay.h"

#include <algorithm>

namespace mancala::ogn {

namespace {

using Fault = std::optional<Remark>;

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isPlay(Token::Kind kind) {
    return kind == Token::Kind::Word || kind == Token::Kind::Mark || kind == Token::Kind::Open ||
           kind == Token::Kind::Close || kind == Token::Kind::Number;
}

/// A word as a move and what is stuck to it: "E+5!?", "76(10)".
struct WrittenMove {
    std::string move;
    std::string mark;
    int gain = -1;
    int store = -1;

    explicit WrittenMove(std::string word) : move(std::move(word)) {
        takeMark();
        if (const std::size_t open = move.rfind('('); open != std::string::npos) {
            store = leadingNumber(std::string_view(move).substr(open + 1));
            move.resize(open);
        }
        const std::size_t plus = move.rfind('+');
        if (plus != std::string::npos && plus > 0 && isDigits(move.substr(plus + 1))) {
            gain = leadingNumber(std::string_view(move).substr(plus + 1));
            move.resize(plus);
        }
        takeMark();
        for (const std::string_view cross : {"X", "х", "Х", "×"}) { // of a tuzdyk; two are Cyrillic
            if (move.size() > cross.size() && move.ends_with(cross)) {
                move.replace(move.size() - cross.size(), cross.size(), "x");
            }
        }
    }

private:
    void takeMark() {
        const std::size_t end = move.find_last_not_of("!?.") + 1;
        mark.insert(0, move.substr(end));
        std::erase(mark, '.');
        move.resize(end);
    }
};

/// The winner that a result names, or none for a draw; nothing at all if it is not a result.
std::optional<std::optional<Side>> winnerIn(std::string_view result) {
    const int south = leadingNumber(result);
    const int north = leadingNumber(result.substr(result.find('-') + 1));
    if (south < 0 || north < 0 || result.find('-') == std::string_view::npos) {
        return std::nullopt;
    }
    return std::optional<std::optional<Side>>(std::in_place, sideWithMore(south, north));
}

class Replayer {
public:
    explicit Replayer(Record record)
        : m_record(std::move(record)), m_game(m_record.gameAt(Record::root)) {
        const std::vector<LegalMove> moves = m_record.rules().newGame()->legalMoves();
        m_lettered = moves.front().name.size() == 1;
        m_starred = moves.front().name.ends_with('*');
        m_mayBeginWithDigit = !m_lettered && m_record.rules().newGame()->geometry().rows != 2;
        m_mayBeginWithDigit = m_mayBeginWithDigit || isDigits(moves.front().name.substr(0, 1));
    }

    FiledGame run(const GameText& text) {
        for (const Token& token : text.title) {
            comment(token);
        }
        for (std::size_t index = 0; index < text.moves.size(); ++index) {
            const Token* next = index + 1 < text.moves.size() ? &text.moves[index + 1] : nullptr;
            if (Fault fault = read(text.moves[index], next)) {
                return {.remarks = {std::move(*fault)}};
            }
        }
        if (!m_branches.empty()) {
            return {.remarks = {{m_branches.back().line,
                                 {},
                                 phrase("Record", "This variation is never closed.")}}};
        }
        noteSurplus();
        for (const Token& token : text.footer) {
            comment(token);
            if (token.kind == Token::Kind::Word && m_result == nullptr) {
                doubt({token.line,
                       {},
                       phrase("Record", "This is not read as moves, and is kept as a comment.")});
            }
        }
        checkResult(text.line);
        return {std::move(m_record), std::move(m_doubts)};
    }

private:
    /// A variation that is being read, and the line to go back to.
    struct Branch {
        Record::Place resume;
        int line;
    };

    Fault read(const Token& token, const Token* next) {
        if (m_pastTheEnd && m_result == nullptr && isPlay(token.kind)) {
            addToSurplus(token);
            return {};
        }
        switch (token.kind) {
        case Token::Kind::Comment:
            comment(token);
            return {};
        case Token::Kind::Open:
            return open(token);
        case Token::Kind::Close:
            return close(token);
        case Token::Kind::Number:
            number(token);
            return {};
        case Token::Kind::Mark:
            mark(token.text);
            return {};
        case Token::Kind::Result:
            result(token, next);
            return {};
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

    void addToSurplus(const Token& token) {
        m_pastTheEnd = true;
        if (token.kind != Token::Kind::Number) {
            m_surplus.append(m_surplus.empty() ? 0 : 1, ' ') += token.text;
        }
    }

    void noteSurplus() {
        if (!m_surplus.empty()) {
            m_record.notesAt(m_place).push_back({Note::Kind::After, std::exchange(m_surplus, {})});
        }
    }

    bool atHeadOfVariation() const {
        return !m_branches.empty() && m_place == m_record[m_branches.back().resume].parent;
    }

    void comment(const Token& token) {
        noteSurplus();
        if (token.holdsBrace) {
            doubt({token.line,
                   {},
                   phrase("Record", "This comment holds a second \"{\". If a \"}\" is missing, "
                                    "moves have been read as part of it.")});
        }
        if (token.endsLine && m_lastNumber > 0 && leadingNumber(token.text) - 1 == m_lastNumber) {
            doubt(
                {token.line,
                 {},
                 phrase(
                     "Record",
                     "The rest of this line is a comment, though it begins like the next move.")});
        }
        if (atHeadOfVariation()) {
            m_opening.push_back({Note::Kind::Before, token.text});
        } else {
            m_record.notesAt(m_place).push_back({Note::Kind::After, token.text});
        }
    }

    void mark(const std::string& text) {
        if (!text.empty() && m_place != Record::root && !atHeadOfVariation()) {
            m_record.notesAt(m_place).push_back({Note::Kind::Mark, text});
        }
    }

    void number(const Token& token) {
        if (!m_branches.empty()) {
            return;
        }
        const int number = leadingNumber(token.text);
        const int last = std::exchange(m_lastNumber, number);
        if (last > 0 && (number < last || number - 1 > last || isEarly(number))) {
            doubt({token.line,
                   {},
                   phrase("Record", "Move %1 comes after move %2, so some moves may be missing.")
                       .with(number)
                       .with(last)});
        } else if (m_place == Record::root && isEarly(number)) {
            doubt({token.line,
                   {},
                   phrase("Record", "The first move is numbered %1, so some moves may be missing.")
                       .with(number)});
        }
    }

    /// Whether too few moves have been played to reach it, by rounds or one by one. A game from
    /// another position may be numbered in any way.
    bool isEarly(int number) const {
        return m_record.start() == m_record.rules().start && number != std::ssize(m_numbers) &&
               number > m_numbers.back().then(m_game->mover()).number;
    }

    /// In Bao, an asterisk with more after it on its line is a takata's, set apart from its move.
    void result(const Token& token, const Token* next) {
        const bool takata = m_starred && token.text == "*" && next != nullptr;
        if (m_branches.empty() && !takata) {
            m_result = &token;
        }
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
        m_branches.push_back({m_place, token.line});
        stepBack();
        return {};
    }

    Fault close(const Token& token) {
        if (m_branches.empty()) {
            return Remark{token.line, {}, phrase("Record", "This bracket closes no variation.")};
        }
        const Record::Place resume = m_branches.back().resume;
        while (m_place != m_record[resume].parent) {
            stepBack();
        }
        m_branches.pop_back();
        m_numbers.push_back(m_numbers.back().then(m_game->mover()));
        static_cast<void>(m_game->play(m_record[resume].move));
        m_place = resume;
        for (const Note& note : std::exchange(m_opening, {})) { // of a variation with no move
            m_record.notesAt(m_place).push_back({Note::Kind::After, note.text});
        }
        return {};
    }

    void stepBack() {
        m_game->undo();
        m_numbers.pop_back();
        m_place = m_record[m_place].parent;
    }

    Fault word(const Token& token) {
        if (isDigits(token.text) && !m_mayBeginWithDigit) {
            number(token);
            return {};
        }
        if (token.text.front() == '+' && isDigits(token.text.substr(1))) {
            return {}; // a capture, set apart from its move
        }
        WrittenMove written(token.text);
        if (m_lettered && written.move.size() > 1 && written.move.ends_with('+')) {
            written.move.pop_back();
        }
        // Single letters may be run together, as UCI has them.
        if (m_lettered && written.move.size() > 1 && playsOut(written.move)) {
            for (; written.move.size() > 1; written.move.erase(0, 1)) {
                if (Fault fault = play(token, WrittenMove(written.move.substr(0, 1)))) {
                    return fault;
                }
            }
        }
        return play(token, written);
    }

    bool playsOut(std::string_view letters) const {
        const std::unique_ptr<Game> ahead = m_game->clone();
        return std::ranges::all_of(letters, [&](const char& letter) {
            return static_cast<bool>(ahead->play({&letter, 1}));
        });
    }

    Fault play(const Token& token, const WrittenMove& written) {
        const MoveNumber number = m_numbers.back().then(m_game->mover());
        const auto about = [&](const Phrase& cause) {
            return Remark{token.line, number.text() + ' ' + written.move, cause};
        };
        if (m_result != nullptr) {
            return about(
                phrase("Record",
                       "It comes after the result, \"%1\". Put a blank line between games.")
                    .with(m_result->text));
        }
        const Result<Turn> turn = m_game->play(written.move);
        if (!turn && m_game->outcome() && m_branches.empty() && m_place != Record::root) {
            // Aualé lets a game go on past its end.
            doubt(about(
                phrase("Record", "The game was already over, so the rest is kept as a comment.")));
            addToSurplus(token);
            return {};
        }
        if (!turn) {
            return about(turn.error());
        }
        m_numbers.push_back(number);
        m_place = m_record.add(m_place, *turn, *m_game);
        m_record.notesAt(m_place) = std::exchange(m_opening, {});
        mark(written.mark);
        if (written.gain >= 0 && written.gain != turn->gain && !turn->outcome) {
            doubt(about(phrase("Record", "It is written as taking %1, but takes %2.")
                            .with(written.gain)
                            .with(turn->gain)));
        }
        if (written.store >= 0 && written.store != m_game->score(turn->mover) && !turn->outcome) {
            doubt(about(phrase("Record", "It is written as making the store %1, but makes it %2.")
                            .with(written.store)
                            .with(m_game->score(turn->mover))));
        }
        return {};
    }

    void checkResult(int line) {
        const std::string tagged = plainSigns(m_record.tag("Result"));
        if (m_result != nullptr && m_result->text != "*" &&
            (tagged.empty() || tagged == "*" || tagged == "?")) {
            m_record.setTag("Result", m_result->text);
        }
        const auto claimed = winnerIn(plainSigns(m_record.tag("Result")));
        if (const auto closing = winnerIn(m_result != nullptr ? m_result->text : "*");
            closing && claimed && *closing != *claimed) {
            doubt({m_result->line,
                   {},
                   phrase("Record", "The result is given both as %1 and as %2. The first is kept.")
                       .with(m_record.tag("Result"))
                       .with(m_result->text)});
        }
        if (const std::optional<Outcome> outcome = m_game->outcome();
            outcome && claimed && *claimed != outcome->winner) {
            doubt({m_result != nullptr ? m_result->line : line,
                   {},
                   phrase("Record", "The result is given as %1, but the moves end in %2.")
                       .with(m_record.tag("Result"))
                       .with(resultOf(m_record.rules(), *m_game))});
        }
    }

    /// Only the first of each kind is kept.
    void doubt(Remark remark) {
        const auto kindOf = [](const Remark& one) { return std::string_view(one.cause.pattern); };
        if (std::ranges::find(m_doubts, kindOf(remark), kindOf) == m_doubts.end()) {
            m_doubts.push_back(std::move(remark));
        }
    }

    Record m_record;
    std::unique_ptr<Game> m_game;
    bool m_lettered = false;
    bool m_starred = false;
    bool m_mayBeginWithDigit = false;
    Record::Place m_place = Record::root;
    std::vector<MoveNumber> m_numbers{1};
    std::vector<Branch> m_branches;
    std::vector<Note> m_opening;
    int m_lastNumber = 0;
    const Token* m_result = nullptr;
    bool m_pastTheEnd = false;
    std::string m_surplus; ///< moves after the end, to be kept as a comment
    std::vector<Remark> m_doubts;
};

} // namespace

FiledGame replay(Record record, const GameText& text) {
    return Replayer(std::move(record)).run(text);
}

} // namespace mancala::ogn
