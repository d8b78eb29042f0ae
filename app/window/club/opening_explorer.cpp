#include "app/window/club/opening_explorer.h"

#include "app/window/text/coach.h"
#include "app/window/text/search_words.h"
#include "app/window/thinking/shared_oracle.h"
#include "archive/collection/practice.h"
#include "archive/collection/query.h"
#include "archive/qt_text.h"
#include "engine/network/network.h"

namespace mancala {
namespace {

/// A move of the repertoire that no game has played is listed too.
QList<ContinuationRow> continuationsOf(const Query::Found& found, PositionKey position,
                                       Collection& collection) {
    Explorer played(position);
    for (const CollectedGame* game : found) {
        played.add(game->line);
    }
    QList<ContinuationRow> rows;
    for (const auto& [move, games, south, draws, north] : played.continuations()) {
        rows.append({toQt(move), games, south, draws, north});
    }
    Explorer prepared(position);
    for (const RepertoireLine& line : repertoireOf(collection)) {
        prepared.add(MainLine(line.record));
    }
    for (const Continuation& own : prepared.continuations()) {
        const auto row = std::ranges::find(rows, toQt(own.move), &ContinuationRow::move);
        (row != rows.end() ? *row : rows.emplace_back(ContinuationRow{toQt(own.move)}))
            .inRepertoire = true;
    }
    return rows;
}

} // namespace

void OpeningExplorer::componentComplete() {
    connect(this, &OpeningExplorer::asked, this, &OpeningExplorer::explore);
    connect(m_analysis, &AnalysisBoard::moved, this, [this] {
        m_news.clear();
        readBook();
        explore();
    });
    connect(m_collection, &CollectionModel::changed, this, &OpeningExplorer::explore);
    connect(m_collection->storeModel(), &StoreModel::changed, this,
            [this] { m_collection->collectOwnGames(); });
    m_collection->collectOwnGames();
    readBook();
    explore();
}

void OpeningExplorer::readBook() {
    const Record* record = m_analysis->record();
    const auto book = record != nullptr ? sharedOracleOf(record->rules())->book() : nullptr;
    const OpeningBook::Moves* moves = book ? book->movesIn(*m_analysis->game()) : nullptr;
    QList<BookRow> rows;
    m_bookNote = book ? tr("The book does not go this far.") : QString();
    if (moves != nullptr) {
        const Network* network = record->rules().network();
        const Coach coach(record->rules(),
                          {.spread = network != nullptr ? network->shape.spread : 0});
        for (const auto& [move, score] : *moves) {
            const Candidate proved{.proved = valueOfMargin(score), .margin = score};
            rows.append({toQt(move),
                         book->isProved() ? SearchWords::proof(proved) : coach.score(score),
                         SearchWords::line(book->lineAfter(*m_analysis->game(), move))});
        }
        m_bookNote = book->isProved()
                         ? tr("Proved: how the game ends for the side to move, if nobody errs.")
                         : tr("Master's best moves, from long searches.") + u' ' + coach.scale();
    }
    m_book.assign(rows);
    emit changed();
}

void OpeningExplorer::explore() {
    constexpr std::size_t gamesShown = 8;
    m_stale = m_searching;
    if (m_analysis->record() == nullptr || std::exchange(m_searching, true)) {
        return;
    }
    const Query query{.position = positionKeyOf(m_analysis->record()->rules(), *m_analysis->game()),
                      .ownOnly = m_ownOnly,
                      .ownName = m_collection->ownName(),
                      .order = Query::Order::Date};
    const auto request = [this, query](Collection& collection) {
        const Query::Found found = query.find(collection.games());
        QList<CollectedRow> games;
        for (const CollectedGame* game : query.page(found, 0, gamesShown)) {
            games.append(CollectedRow::of(*game, query.ownName, query.position));
        }
        return [this, games, total = static_cast<int>(found.size()),
                moves = continuationsOf(found, *query.position, collection)] {
            show(moves, games, total);
        };
    };
    m_collection->ask(this, request, [this] { show({}, {}, 0); });
}

void OpeningExplorer::show(const QList<ContinuationRow>& moves, const QList<CollectedRow>& games,
                           int total) {
    m_searching = false;
    if (m_stale) {
        explore();
        return;
    }
    m_moves.assign(moves);
    m_games.assign(games);
    m_total = total;
    emit changed();
}

void OpeningExplorer::follow(const QString& move) {
    const bool wasUnsaved = m_analysis->documentModel()->isUnsaved();
    // The list may still be that of the position before.
    if (m_analysis->game() != nullptr && m_analysis->game()->clone()->play(move.toStdString())) {
        m_analysis->play(move);
    }
    if (!wasUnsaved) {
        m_analysis->documentModel()->waiveEdits();
    }
}

void OpeningExplorer::open(int row) {
    m_games.rows().value(row).open(*m_collection, *m_analysis->documentModel());
}

void OpeningExplorer::addToRepertoire(bool north) {
    if (m_analysis->record() == nullptr || m_analysis->place() == Record::root) {
        return;
    }
    m_collection->ask(this, [this, north, record = *m_analysis->record(),
                             place = m_analysis->place()](Collection& collection) {
        return [this, isNew = mancala::addToRepertoire(collection, record, place,
                                                       north ? Side::North : Side::South)] {
            m_news = isNew ? tr("Added. Drill it under Club, in Repertoire.")
                           : tr("Your repertoire has this line already.");
            emit changed();
        };
    });
}

} // namespace mancala
