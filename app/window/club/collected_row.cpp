#include "app/window/club/collected_row.h"

#include "app/window/text/names.h"
#include "archive/catalogue/words.h"
#include "engine/library/registry.h"
#include "engine/record/variant.h"

namespace mancala {

QString CollectedRow::nameOf(const BoardKey& board) {
    const std::string game = board.game.toStdString();
    const std::string rules = board.rules.toStdString();
    const Result<const RuleSet*> found = findRuleSet(game, rules);
    return found ? Names::board(**found) : toQt(variantOf(game, rules));
}

CollectedRow CollectedRow::of(const CollectedGame& game, const QString& ownName,
                              std::optional<PositionKey> position) {
    constexpr std::array results{"", "1-0", "1/2-1/2", "0-1"};
    const auto orUnknown = [](const QString& name) {
        return name.isEmpty() ? QStringLiteral("?") : name;
    };
    QString score =
        game.score.size() > 1 ? game.score : results[static_cast<std::size_t>(game.line.result)];
    QStringList about{nameOf(game.board)};
    if (game.annotation != 0) {
        about.append(QCoreApplication::translate("Collection", "with notes"));
    }
    if (game.reviewed) {
        about.append(QCoreApplication::translate("Collection", "reviewed"));
    }
    return {.south = orUnknown(game.players[Side::South]),
            .north = orUnknown(game.players[Side::North]),
            .score = score.replace("1/2", "½").replace(u'-', u'–'),
            .length = game.length(),
            .event = game.event,
            .date = game.date,
            .about = (about + game.sets).join(u" · "),
            .id = game.id,
            .ply = position ? game.line.plyOf(*position).value_or(0) : 0,
            .bottom = game.sideOf(folded(ownName)).value_or(Side::South)};
}

void CollectedRow::open(CollectionModel& collection, DocumentModel& documentModel) const {
    collection.ask(&documentModel, [row = *this, document = &documentModel](Collection& games) {
        return [row, document, kept = games.read(row.id)] {
            document->holdCollected(kept.id, kept.text, kept.review, row.ply, row.bottom);
            emit document->fetched();
        };
    });
}

} // namespace mancala
