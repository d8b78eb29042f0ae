#include "app/window/club/collection_finder.h"

#include "archive/qt_text.h"
#include "archive/records/game_file.h"

#include <QFileInfo>
#include <QPointer>
#include <QRegularExpression>

namespace mancala {
namespace {

constexpr int collectedOnAPage = 10;
constexpr QLatin1StringView setPrefix("set:");

template <class Enum>
Enum choiceAmong(const QStringList& names, const QString& name) {
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name)));
}

/// Each of its numbers has a meaning, and it has no words.
bool isWhollyADate(const QString& typed) {
    static const QRegularExpression separator("[-./ ]+");
    const QString date = dateIn(typed);
    return !date.isEmpty() &&
           typed.split(separator, Qt::SkipEmptyParts).size() == date.count(u'-') + 1;
}

} // namespace

void CollectionFinder::componentComplete() {
    connect(this, &CollectionFinder::asked, this, [this] { turnTo(0); });
    connect(m_collection, &CollectionModel::changed, this, &CollectionFinder::search);
    connect(m_collection, &CollectionModel::replaced, this, &CollectionFinder::reset);
    connect(m_collection->storeModel(), &StoreModel::changed, this, &CollectionFinder::search);
}

void CollectionFinder::wake(bool atPosition) {
    if (atPosition) {
        reset();
        m_atPosition = true;
        emit asked();
    }
    m_awake = true;
    search();
}

void CollectionFinder::sleep() {
    m_awake = false;
    m_news.clear();
}

void CollectionFinder::reset() {
    for (QString* text : {&m_player, &m_opponent, &m_event, &m_from, &m_until, &m_result, &m_board,
                          &m_shelf, &m_news}) {
        text->clear();
    }
    m_atPosition = false;
    m_removed.clear();
    m_games.assign({});
    m_total = 0;
    m_size = -1;
    emit asked();
    emit changed();
}

Query CollectionFinder::query() {
    Query wanted{.player = m_player,
                 .opponent = m_opponent,
                 .event = m_event,
                 .from = dateIn(m_from),
                 .until = dateIn(m_until),
                 .outcome = choiceAmong<Query::Outcome>(
                     {"", "south", "draw", "north", "won", "lost"}, m_result),
                 .set = m_shelf.startsWith(setPrefix) ? m_shelf.mid(setPrefix.size()) : QString(),
                 .shelf = m_shelf == u"bin" ? Shelf::Bin : Shelf::Kept,
                 .ownOnly = m_shelf == u"own",
                 .ownName = m_collection->ownName(),
                 .order = choiceAmong<Query::Order>(
                     {"added", "south", "north", "result", "length", "event", "date"}, m_order),
                 .descending = m_descending};
    if (!m_board.isEmpty()) {
        wanted.board = {m_board.section(u':', 0, 0), m_board.section(u':', 1)};
    }
    if (const Record* record = m_documentModel->record(); m_atPosition && record != nullptr) {
        wanted.position = positionKeyOf(record->rules(), *record->gameAt(m_documentModel->place));
    }
    m_dateFault.clear();
    for (const QString& typed : {m_from, m_until}) {
        if (!typed.trimmed().isEmpty() && !isWhollyADate(typed)) {
            m_dateFault =
                tr("\"%1\" is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.")
                    .arg(typed);
        }
    }
    return wanted;
}

void CollectionFinder::turnTo(int page) {
    m_page = std::max(0, page);
    search();
}

int CollectionFinder::pages() const {
    return (m_total + collectedOnAPage - 1) / collectedOnAPage;
}

void CollectionFinder::search() {
    m_stale = m_searching;
    if (!m_awake || std::exchange(m_searching, true)) {
        return;
    }
    m_collection->collectOwnGames();
    const auto request = [this, wanted = query(), page = m_page](Collection& collection) {
        const std::vector<CollectedGame>& games = collection.games();
        const Query::Found found = wanted.find(games);
        QList<CollectedRow> rows;
        for (const CollectedGame* game :
             wanted.page(found, std::size_t{collectedOnAPage} * page, collectedOnAPage)) {
            rows.append(CollectedRow::of(*game, wanted.ownName, wanted.position));
        }
        return [this, rows, total = static_cast<int>(found.size()),
                contents = CollectionContents(games)] { show(rows, total, contents); };
    };
    m_collection->ask(this, request, [this] { show({}, 0, {}); });
}

void CollectionFinder::show(const QList<CollectedRow>& rows, int total,
                            const CollectionContents& contents) {
    m_searching = false;
    m_total = total;
    m_size = contents.kept;
    m_games.assign(rows);
    QList<Option> boards{{{}, tr("Any board")}};
    for (const auto& [key, count] : contents.boards.asKeyValueRange()) {
        boards.append(
            {key.first + u':' + key.second, CollectedRow::nameOf({key.first, key.second}), count});
    }
    QList<Option> shelves{{{}, tr("All games"), contents.kept}, {"own", tr("Your own games")}};
    for (const auto& [name, count] : contents.sets.asKeyValueRange()) {
        shelves.append({setPrefix + name, name, count});
    }
    shelves.append({"bin", tr("The bin"), contents.binned});
    if (boards != m_boards || shelves != m_shelves) {
        m_boards = boards;
        m_shelves = shelves;
        m_sets = contents.sets.keys();
        emit choicesChanged();
    }
    emit changed();
    // A filter's choice goes with the last game that had it.
    if (std::ranges::count(shelves, m_shelf, &Option::value) == 0) {
        setProperty("shelf", QString());
    } else if (std::ranges::count(boards, m_board, &Option::value) == 0) {
        setProperty("board", QString());
    } else if (m_stale || (m_page > 0 && m_page >= pages())) {
        turnTo(std::min(m_page, pages() - 1));
    }
}

void CollectionFinder::open(int row) {
    m_games.rows().value(row).open(*m_collection, *m_documentModel);
}

void CollectionFinder::act(int row, Action action, bool canBeUndone) {
    const auto request = [finder = QPointer(this), model = m_collection, canBeUndone,
                          wanted = query(), row, id = m_games.rows().value(row).id,
                          action = std::move(action)](Collection& collection) {
        Collection::Ids ids{id};
        if (row < 0) {
            const Query::Found found = wanted.find(collection.games());
            ids.clear();
            for (const CollectedGame* game : wanted.page(found, 0, found.size())) {
                ids.push_back(game->id);
            }
        }
        return [finder, model, canBeUndone, ids, news = action(collection, ids)] {
            if (finder) {
                finder->m_news = news;
                finder->m_removed = canBeUndone ? ids : Collection::Ids();
                emit finder->changed();
            }
            emit model->changed();
        };
    };
    m_collection->ask(m_collection, request);
}

void CollectionFinder::remove(int row) {
    const auto action = [](Collection& collection, const Collection::Ids& ids) {
        collection.shelve(ids, Shelf::Bin);
        return tr("Moved %Ln game(s) to the bin.", nullptr, static_cast<int>(ids.size()));
    };
    act(row, action, true);
}

void CollectionFinder::undoRemoval() {
    act(0, [removed = m_removed](Collection& collection, const Collection::Ids& /*ids*/) {
        collection.shelve(removed, Shelf::Kept);
        return tr("Put back %Ln game(s).", nullptr, static_cast<int>(removed.size()));
    });
}

void CollectionFinder::putBack(int row) {
    act(row, [](Collection& collection, const Collection::Ids& ids) {
        collection.shelve(ids, Shelf::Kept);
        return tr("Put back %Ln game(s).", nullptr, static_cast<int>(ids.size()));
    });
}

void CollectionFinder::destroyFound() {
    if (m_shelf == u"bin") {
        act(-1, [](Collection& collection, const Collection::Ids& ids) {
            collection.shelve(ids, Shelf::Gone);
            return tr("Deleted %Ln game(s) for good.", nullptr, static_cast<int>(ids.size()));
        });
    }
}

void CollectionFinder::setMembership(int row, const QString& set, bool member) {
    act(row, [name = set.simplified(), member](Collection& collection, const Collection::Ids& ids) {
        collection.setMembership(ids, name, member);
        const auto count = static_cast<int>(ids.size());
        return (member ? tr("Put %Ln game(s) in “%1”.", nullptr, count)
                       : tr("Took %Ln game(s) out of “%1”.", nullptr, count))
            .arg(name);
    });
}

void CollectionFinder::exportTo(const QString& path) {
    act(-1, [path](Collection& collection, const Collection::Ids& ids) {
        GameFileWriter writer(path, {});
        collection.readEach(ids, [&](const Collection::Kept& kept) {
            return writer.addText(
                std::string_view(kept.text).substr(0, kept.text.find_last_not_of('\n') + 1));
        });
        const std::optional<Phrase> trouble = writer.commit();
        return trouble ? translated(*trouble)
                       : tr("Saved %Ln game(s) as %1.", nullptr, static_cast<int>(ids.size()))
                             .arg(QFileInfo(path).fileName());
    });
}

} // namespace mancala
