#include "app/window/club/repertoire_drill.h"

#include "app/window/text/names.h"
#include "engine/core/hash.h"
#include "engine/record/writer.h"

namespace mancala {
namespace {

QString headingOfLine(const RepertoireLine& line) {
    const bool begins = line.record[line.record[Record::root].next].mover == line.side;
    return (begins ? RepertoireDrill::tr("%1, moving first")
                   : RepertoireDrill::tr("%1, moving second"))
        .arg(Names::board(line.record.rules()));
}

} // namespace

void RepertoireDrill::setCollection(CollectionModel* collection) {
    m_collection = collection;
    if (collection != nullptr) {
        read();
    }
}

void RepertoireDrill::read() {
    m_collection->ask(this, [this](Collection& collection) {
        return [this, lines = repertoireOf(collection)] {
            m_lines = lines;
            resume();
        };
    });
}

QList<Series::Item> RepertoireDrill::load(const QString& /*game*/) {
    constexpr qsizetype movesInTitle = 6;
    QList<Item> items;
    for (const RepertoireLine& one : *m_lines) {
        const QStringList moves = toQtList(one.record.mainLine());
        const QString title =
            moves.mid(0, movesInTitle).join(u' ') + (moves.size() > movesInTitle ? " …" : "");
        items.append({headingOfLine(one), title,
                      "repertoire/" + QString::number(hashOfText(ogn::write(one.record) +
                                                                 letterOf(one.side)))});
    }
    return items;
}

QString RepertoireDrill::title() const {
    return isReady() && current() < std::ssize(*m_lines) ? headingOfLine(line()) : QString();
}

void RepertoireDrill::present() {
    if (count() == 0) {
        conclude(Idle, {});
        return;
    }
    m_moves = line().record.mainLine();
    m_flawless = true;
    const Seats seats = Names::youAs(line().side, Names::machine());
    pose(line().record.gameAt(Record::root), seats);
    scene()->setUp(game(), line().side, seats);
    goOn({});
}

void RepertoireDrill::goOn(const QString& account) {
    if (played() == std::ssize(m_moves)) {
        if (m_flawless) {
            markDone();
        }
        conclude(
            Solved,
            m_flawless
                ? tr("That is the whole line, without a slip.")
                : tr("That is the whole line. Play it without a slip, and it will be ticked."));
    } else if (game().mover() == line().side) {
        ask(account);
    } else {
        show(m_moves[played()], [this](const Turn& reply) { goOn(accountOf(reply)); });
    }
}

bool RepertoireDrill::isInAnotherLine() const {
    return std::ranges::any_of(*m_lines, [&](const RepertoireLine& other) {
        return other.side == line().side && &other.record.rules() == &line().record.rules() &&
               other.record.start() == line().record.start() &&
               std::ranges::mismatch(game().moves(), other.record.mainLine()).in1 ==
                   game().moves().end();
    });
}

void RepertoireDrill::judge(const Turn& turn) {
    if (turn.move == m_moves[played() - 1]) {
        goOn(accountOf(turn));
    } else if (isInAnotherLine()) {
        conclude(Wrong, tr("That is in your repertoire too, but this line goes another way."));
    } else {
        m_flawless = false;
        conclude(Wrong, tr("That is not the move that you prepared."));
    }
}

void RepertoireDrill::showMove() {
    if (stage() == Asking || stage() == Wrong) {
        tryAgain();
        m_flawless = false;
        entry()->suggest(m_moves[played()], tr("This is your move here."));
    }
}

void RepertoireDrill::removeLine() {
    m_collection->ask(this, [id = line().id](Collection& collection) {
        removeFromRepertoire(collection, id);
        return CollectionModel::Answer();
    });
    read();
}

void RepertoireDrill::analyse(DocumentModel* documentModel) const {
    documentModel->holdCollected(0, ogn::write(line().record), {}, static_cast<int>(m_moves.size()),
                                 line().side);
}

} // namespace mancala
