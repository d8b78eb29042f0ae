#include "archive/collection/collected_game.h"

#include "archive/catalogue/words.h"
#include "archive/qt_text.h"
#include "engine/core/hash.h"
#include "engine/record/comment.h"
#include "engine/record/filed_games.h"
#include "engine/record/variant.h"
#include "engine/record/writer.h"

#include <QRegularExpression>

namespace mancala {
namespace {

QString knownTag(const Record& record, std::string_view bareName) {
    const auto found = std::ranges::find_if(
        record.tags, [&](const Tag& tag) { return bareLetters(tag.name) == bareName; });
    return found == record.tags.end() || found->value == "?" ? QString() : toQt(found->value);
}

bool isAnnotated(const Record& record) {
    const auto hasNotes = [&](Record::Place place) {
        return std::ranges::any_of(record[place].notes,
                                   [](const Note& note) { return !proseOf(note.text).empty(); });
    };
    return record.hasVariations() || hasNotes(Record::root) ||
           std::ranges::any_of(record.pathTo(record.last()), hasNotes);
}

} // namespace

std::optional<Side> CollectedGame::sideOf(const QString& ownName) const {
    for (const Side side : bothSides) {
        if (!ownSide && !ownName.isEmpty() && foldedPlayers[side] == ownName) {
            return side;
        }
    }
    return ownSide;
}

NewGame::NewGame(const Record& record) : text(ogn::write(record)) {
    summary.board = {toQt(record.rules().game), toQt(record.rules().rules)};
    summary.players = {{toQt(record.player(Side::South)), toQt(record.player(Side::North))}};
    summary.event = knownTag(record, "event");
    summary.date = dateIn(knownTag(record, "date"));
    summary.score = knownTag(record, "result");
    summary.line = MainLine(record);
    const QString whoAndWhen = folded(summary.players[Side::South]) + u'\n' +
                               folded(summary.players[Side::North]) + u'\n' + summary.date;
    summary.identity = static_cast<qint64>(
        hashOfText(summary.line.moves + whoAndWhen.toStdString(), summary.line.positions.front()));
    if (isAnnotated(record)) {
        const std::size_t moves = text.find("\n\n");
        const std::size_t notes = std::min(moves, text.find(ogn::openingCommentTag));
        summary.annotation = static_cast<qint64>(hashOfText(std::string_view(text).substr(notes)));
    }
}

FiledGame readCollected(const std::string& text) {
    const Result<FiledGames> games = FiledGames::index(text);
    return games ? games->game(0) : FiledGame::refused(1, games.error());
}

QString dateIn(const QString& text) {
    static const QRegularExpression yearFirst(
        R"(\A\s*(\d{4})(?:[-./ ](\d\d?)(?:[-./ ](\d\d?))?)?(?!\d))");
    static const QRegularExpression yearLast(R"(\A\s*(\d\d?)([-./ ])(\d\d?)[-./ ](\d{4})\b)");
    static const QRegularExpression anyYear(R"(\b\d{4}\b)");
    constexpr int months = 12;
    int year = 0;
    int month = 0;
    int day = 0;
    if (const auto match = yearFirst.match(text); match.hasMatch()) {
        year = match.captured(1).toInt();
        month = match.captured(2).toInt();
        day = match.captured(3).toInt();
    } else if (const auto last = yearLast.match(text); last.hasMatch()) {
        year = last.captured(4).toInt();
        day = last.captured(1).toInt();
        month = last.captured(3).toInt();
        if (month > months) {
            std::swap(day, month);
        } else if (day <= months && day != month && last.captured(2) != u'.') {
            month = 0; // it could be either of the two
        }
    } else {
        year = anyYear.match(text).captured().toInt();
    }
    if (const QDate whole(year, month, day); whole.isValid()) {
        return whole.toString(Qt::ISODate);
    }
    const QDate first(year, month, 1);
    return first.isValid() ? first.toString("yyyy-MM") : QDate(year, 1, 1).toString("yyyy");
}

} // namespace mancala
