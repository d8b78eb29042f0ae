#include "engine/oracle/opening_book.h"

#include "engine/json/json.h"
#include "engine/library/library.h"

namespace mancala {
namespace {

OpeningBook bookIn(const Json& file) {
    constexpr std::size_t longestText = 1000;
    constexpr int mostThousands = 1'000'000;
    OpeningBook book{file["digest"].text(longestText), file["thousands"].number(0, mostThousands)};
    for (const Json& entry : file["positions"].items(0, OpeningBook::mostPositions)) {
        const std::span<const Json> fields = entry.items(2, longestText);
        OpeningBook::Moves& moves = book.positions[fields.front().text(longestText)];
        for (const Json& move : fields.subspan(1)) {
            const std::span<const Json> pair = move.items(2, 2);
            moves.push_back({pair[0].text(longestText), pair[1].number(-winScore, winScore)});
        }
    }
    return book;
}

} // namespace

const OpeningBook::Moves* OpeningBook::movesIn(const Game& game) const {
    const auto found = positions.find(game.position());
    if (found == positions.end()) {
        return nullptr;
    }
    const std::vector<LegalMove> legal = game.legalMoves();
    const auto isLegal = [&](const Move& move) {
        return std::ranges::count(legal, move.name, &LegalMove::name) > 0;
    };
    return std::ranges::all_of(found->second, isLegal) ? &found->second : nullptr;
}

std::vector<std::string> OpeningBook::lineAfter(const Game& game, const std::string& move) const {
    const std::unique_ptr<Game> ahead = game.clone();
    std::vector<std::string> line{move};
    while (ahead->play(line.back()) && std::ssize(line) < longestLine) {
        const Moves* next = movesIn(*ahead);
        if (next == nullptr) {
            break;
        }
        line.push_back(next->front().name);
    }
    return line;
}

std::string OpeningBook::text() const {
    std::string entries;
    for (const auto& [position, moves] : positions) {
        entries += (entries.empty() ? "\n[\"" : ",\n[\"") + position + '"';
        for (const Move& move : moves) {
            entries += fillIn(R"(, ["%1", %2])", {move.name, std::to_string(move.score)});
        }
        entries += ']';
    }
    return fillIn(R"({"digest": "%1", "thousands": %2, "positions": [)",
                  {digest, std::to_string(thousands)}) +
           entries + "\n]}\n";
}

Result<OpeningBook> OpeningBook::from(std::string_view text, const std::string& file) {
    return readJson(text, file, bookIn);
}

void sortBestFirst(OpeningBook::Moves& moves) {
    std::ranges::sort(
        moves, {}, [](const OpeningBook::Move& move) { return std::pair(-move.score, move.name); });
}

std::unique_ptr<Game> gameAfter(const Game& game, const std::string& move) {
    std::unique_ptr<Game> after = game.clone();
    static_cast<void>(after->play(move));
    return after;
}

std::string bookFileOf(const RuleSet& rules) {
    return "books/" + rules.rules + ".json";
}

std::shared_ptr<const OpeningBook> bookOf(const RuleSet& rules) {
    const std::optional<GameFolder> folder = library::folderOf(rules.game);
    const Result<std::string> text =
        folder ? folder->text(bookFileOf(rules), OpeningBook::largestFile) : Phrase();
    Result<OpeningBook> book = text ? OpeningBook::from(*text, {}) : text.error();
    return book && book->digest == rules.digest
               ? std::make_shared<const OpeningBook>(std::move(*book))
               : nullptr;
}

} // namespace mancala
