#include "archive/collection/practice.h"

#include "archive/catalogue/words.h"
#include "archive/collection/stored_review.h"
#include "archive/qt_text.h"
#include "engine/record/writer.h"

#include <ranges>
#include <set>

namespace mancala {
namespace {

std::vector<RepertoireLine> linesIn(Database& database) {
    std::vector<RepertoireLine> lines;
    for (const QSqlRecord& row : database.run("SELECT id, side, text FROM repertoire")) {
        FiledGame game = readCollected(row.value(2).toString().toStdString());
        if (game.record && game.moves > 0) {
            lines.push_back({row.value(0).toLongLong(),
                             row.value(1).toString() == u'S' ? Side::South : Side::North,
                             std::move(*game.record)});
        }
    }
    return lines;
}

bool beginsWith(const Record& record, const Record& opening) {
    const std::vector<std::string> moves = opening.mainLine();
    return record.rules().digest == opening.rules().digest && record.start() == opening.start() &&
           std::ranges::mismatch(moves, record.mainLine()).in1 == moves.end();
}

Record lineUpTo(const Record& record, Record::Place place) {
    Record line(record.rules(), record.start());
    const std::unique_ptr<Game> game = record.gameAt(Record::root);
    Record::Place reached = Record::root;
    for (const Record::Place step : record.pathTo(place)) {
        const Turn turn = *game->play(record[step].move);
        reached = line.add(reached, turn, *game);
    }
    return line;
}

void addMistakesOf(const CollectedGame& game, Side side, const Collection::Kept& kept,
                   std::set<PositionKey>& seen, std::vector<OwnMistake>& mistakes) {
    const FiledGame filed = readCollected(kept.text);
    if (!filed.record) {
        return;
    }
    const RuleSet& rules = filed.record->rules();
    const std::unique_ptr<Game> replayed = filed.record->gameAt(Record::root);
    MoveNumber number = filed.record->numberBefore;
    for (const ReviewedMove& move : reviewIn(kept.review, *filed.record)) {
        number = number.then(move.mover);
        if (move.mover == side && move.grade >= Grade::Mistake && mistakes.size() < mostMistakes &&
            seen.insert(positionKeyOf(rules, *replayed)).second) {
            mistakes.push_back({game.id, game.players[!side], game.date, &rules, replayed->clone(),
                                number.number, move});
        }
        static_cast<void>(replayed->play(move.move));
    }
}

} // namespace

std::vector<RepertoireLine> repertoireOf(Collection& collection) {
    std::vector<RepertoireLine> lines;
    collection.file().transact(Access::Read,
                               [&](Database& database) { lines = linesIn(database); });
    std::ranges::sort(lines, {}, [](const RepertoireLine& line) {
        return std::tie(line.record.rules().game, line.record.rules().rules, line.side, line.id);
    });
    return lines;
}

bool addToRepertoire(Collection& collection, const Record& record, Record::Place place, Side side) {
    const Record added = lineUpTo(record, place);
    bool isNew = false;
    collection.file().transact(Access::Write, [&](Database& database) {
        isNew = true;
        for (const RepertoireLine& line : linesIn(database)) {
            if (line.side == side && beginsWith(line.record, added)) {
                isNew = false;
            } else if (line.side == side && beginsWith(added, line.record)) {
                database.run("DELETE FROM repertoire WHERE id = ?", {line.id});
            }
        }
        if (isNew) {
            database.insert("INSERT OR IGNORE", "repertoire", {"side", "text"},
                            {QString(QLatin1Char(letterOf(side))), toQt(ogn::write(added))});
        }
    });
    return isNew;
}

void removeFromRepertoire(Collection& collection, qint64 id) {
    collection.file().transact(Access::Write, [&](Database& database) {
        database.run("DELETE FROM repertoire WHERE id = ?", {id});
    });
}

std::vector<OwnMistake> mistakesIn(Collection& collection, const QString& ownName) {
    const QString name = folded(ownName);
    std::vector<OwnMistake> mistakes;
    std::set<PositionKey> seen;
    for (const CollectedGame& game : std::views::reverse(collection.games())) {
        const std::optional<Side> side = game.sideOf(name);
        if (side && game.reviewed && game.shelf == Shelf::Kept && mistakes.size() < mostMistakes) {
            addMistakesOf(game, *side, collection.read(game.id), seen, mistakes);
        }
    }
    return mistakes;
}

} // namespace mancala
