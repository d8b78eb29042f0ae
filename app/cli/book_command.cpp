#include "app/cli/commands.h"
#include "app/cli/layout.h"
#include "app/cli/watch.h"
#include "archive/qt_text.h"
#include "archive/whole_file.h"
#include "engine/analysis/book_making.h"
#include "engine/library/library.h"
#include "engine/library/registry.h"
#include "engine/oracle/board_oracle.h"
#include "engine/oracle/book_proving.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace mancala::cli {
namespace {

Response showBook(const Request& request, const RuleSet& rules) {
    const auto game = gameAfterMoves(request, rules);
    if (!game) {
        return badInput(game.error());
    }
    const std::shared_ptr<const OpeningBook> book = bookOf(rules);
    if (!book) {
        return Stop{Stop::BadInput,
                    fillIn("%1 (%2) has no opening book. To make one, add --output.",
                           {rules.name, rules.rules})};
    }
    const OpeningBook::Moves* moves = book->movesIn(**game);
    QJsonArray list;
    Table table{
        {"Move",
         (book->isProved() ? "Final margin for " : "Score for ") + sideName((*game)->mover()),
         "Line"}};
    for (const auto& [move, score] : moves != nullptr ? *moves : OpeningBook::Moves()) {
        const bool isWhole = book->isProved() || std::abs(score) >= tableWinScore;
        const double seeds = isWhole ? score : score / double{hundredths};
        const QStringList line = toQtList(book->lineAfter(**game, move));
        list.append(QJsonObject{{"move", toQt(move)},
                                {"score", seeds},
                                {"proved", book->isProved()},
                                {"line", QJsonArray::fromStringList(line)}});
        table.push_back({move, std::string(score > 0 ? "+" : "") + decimal(seeds, isWhole ? 0 : 2),
                         line.join(u' ').toStdString()});
    }
    return Answer{QJsonDocument(list),
                  list.isEmpty() ? "The book does not have this position.\n" : tabulate(table)};
}

/// What the file holds, which must have been made as `wanted` is to be.
Result<OpeningBook, Stop> bookToGoOnFrom(const std::string& path, const OpeningBook& wanted) {
    if (QFileInfo(toQt(path)).size() == 0) {
        return wanted;
    }
    const Result<std::string> text =
        GameFolder(".", {}, library::decoder()).text(path, OpeningBook::largestFile);
    Result<OpeningBook> book = text ? OpeningBook::from(*text, path) : text.error();
    if (!book) {
        return badInput(book.error());
    }
    if (book->digest != wanted.digest || book->thousands != wanted.thousands) {
        return Stop{Stop::BadInput, path + " is a book for other rules, or of another --thousands. "
                                           "Remove it, or name another file."};
    }
    return std::move(*book);
}

Response makeBook(const Request& request, const RuleSet& rules) {
    constexpr int usualSearch = 24'000;
    constexpr int usualQuickProof = 6000;
    constexpr std::size_t megabytesForProofs = 1024;
    constexpr std::chrono::seconds betweenSaves(30);
    const QString path = toQt(request.output);
    if (const std::optional<Phrase> trouble = WholeFile(path).trouble()) {
        return badInput(*trouble);
    }
    const bool proves = BoardOracle::playsPerfectly(rules);
    const int thousands = request.bookThousands.value_or(proves ? usualQuickProof : usualSearch);
    Result<OpeningBook, Stop> book =
        bookToGoOnFrom(request.output, {rules.digest, proves ? 0 : thousands});
    if (!book) {
        return book.error();
    }

    const CountingWatch watch("position");
    SearchControl control = watch.control();
    std::optional<Phrase> trouble;
    auto saved = SearchControl::Clock::now();
    const auto save = [&] {
        trouble = saveWhole(path, book->text());
        saved = SearchControl::Clock::now();
    };
    control.onProgress = [&, count = control.onProgress](const Progress& progress) {
        count(progress);
        if (SearchControl::Clock::now() - saved >= betweenSaves) {
            save();
        }
    };
    const bool isWhole = proves ? proveBook(*book, rules, std::uint64_t{1000} * thousands,
                                            megabytesForProofs, control)
                                : growBook(*book, rules, request.bookPositions, control);
    save();
    if (trouble) {
        return Stop{Stop::Failed, trouble->english()};
    }
    if (!isWhole) {
        return cancelled();
    }
    const QJsonObject json{{"positions", static_cast<qint64>(book->positions.size())},
                           {"proved", proves},
                           {"seconds", watch.seconds()}};
    return Answer{QJsonDocument(json), fillIn("Wrote a book of %1 to %2, in %3 s.\n",
                                              {counted(book->positions.size(), "position"),
                                               request.output, decimal(watch.seconds(), 0)})};
}

} // namespace

Response book(const Request& request) {
    const auto rules = findRuleSetOrFile(request.game, request.rules);
    if (!rules) {
        return badInput(rules.error());
    }
    return request.output.empty() ? showBook(request, **rules) : makeBook(request, **rules);
}

} // namespace mancala::cli
