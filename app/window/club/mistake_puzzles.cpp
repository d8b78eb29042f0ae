#include "app/window/club/mistake_puzzles.h"

#include "app/window/club/collected_row.h"
#include "app/window/text/coach.h"
#include "app/window/text/names.h"

namespace mancala {
namespace {

QString gameOfMistake(const OwnMistake& mistake) {
    QStringList parts{Names::board(*mistake.rules), mistake.opponent, mistake.date};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace

void MistakePuzzles::setCollection(CollectionModel* collection) {
    m_collection = collection;
    if (collection != nullptr) {
        collection->ask(this, [this, name = collection->ownName()](Collection& games) {
            return [this, mistakes = mistakesIn(games, name)] {
                m_mistakes = mistakes;
                resume();
            };
        });
    }
}

QList<Series::Item> MistakePuzzles::load(const QString& /*game*/) {
    QList<Item> items;
    for (const OwnMistake& one : *m_mistakes) {
        items.append({gameOfMistake(one), tr("Move %1").arg(one.moveNumber),
                      "mistake/" + QString::number(positionKeyOf(*one.rules, *one.before))});
    }
    return items;
}

QString MistakePuzzles::origin() const {
    return count() == 0 ? QString() : gameOfMistake(mistake());
}

void MistakePuzzles::present() {
    m_givenAway = false;
    if (count() == 0) {
        conclude(Idle, {});
        return;
    }
    pose(mistake().before->clone(), Names::youAs(mistake().move.mover, Names::machine()));
}

void MistakePuzzles::judge(const Turn& turn) {
    const ReviewedMove& judged = mistake().move;
    const Grade grade =
        gradeOf(judged.appraisal, turn.move, Odds(*mistake().rules, judged.appraisal));
    if (grade < Grade::Inaccuracy) {
        if (!m_givenAway) {
            markDone();
        }
        conclude(Solved, tr("%1 That is much better than what you played.").arg(accountOf(turn)));
    } else {
        const QString fault = Coach::fault(*mistake().before, judged.appraisal, turn.move);
        conclude(Wrong, turn.move == judged.move
                            ? tr("That is what you played in the game. %1").arg(fault)
                            : fault);
    }
}

void MistakePuzzles::showAnswer() {
    if (stage() != Idle) {
        tryAgain();
        m_givenAway = true;
        entry()->suggest(mistake().move.appraisal.move, tr("Master suggests this."));
    }
}

void MistakePuzzles::openGame(DocumentModel* documentModel) const {
    const CollectedRow row{.id = mistake().gameId,
                           .ply = static_cast<int>(mistake().before->moves().size()),
                           .bottom = mistake().move.mover};
    row.open(*m_collection, *documentModel);
}

} // namespace mancala
