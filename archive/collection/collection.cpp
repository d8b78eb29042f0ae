#include "archive/collection/collection.h"

#include "archive/catalogue/words.h"
#include "archive/qt_text.h"

#include <QtEndian>

#include <unordered_map>

namespace mancala {
namespace {

constexpr auto summaryColumns =
    "game, rules, south, north, event, date, score, result, identity, annotation, moves, positions";
constexpr auto summaryPlaces = "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?";

QVariantList summaryValues(const CollectedGame& game) {
    QByteArray positions;
    for (const PositionKey key : game.line.positions) {
        const quint64_le stored(key);
        positions.append(reinterpret_cast<const char*>(&stored), sizeof stored);
    }
    return {game.board.game,
            game.board.rules,
            game.players[Side::South],
            game.players[Side::North],
            game.event,
            game.date,
            game.score,
            static_cast<int>(game.line.result),
            game.identity,
            game.annotation,
            QByteArray::fromStdString(game.line.moves),
            positions};
}

/// Names come again and again, so each is folded and held once.
class NamePool {
public:
    const std::pair<QString, QString>& operator[](const QString& name) {
        auto known = m_names.constFind(name);
        return *(known != m_names.cend() ? known : m_names.insert(name, {name, folded(name)}));
    }

private:
    QHash<QString, std::pair<QString, QString>> m_names;
};

/// The columns are read by their places, which is much quicker than by name.
CollectedGame collectedIn(const QSqlQuery& row, NamePool& names) {
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    CollectedGame game{.id = next().toLongLong(),
                       .shelf = static_cast<Shelf>(std::clamp(next().toInt(), 0, 2)),
                       .sets = next().toString().split(u'\n', Qt::SkipEmptyParts),
                       .reviewed = next().toBool(),
                       .ownId = next().toString()};
    if (const QString side = next().toString(); !side.isEmpty()) {
        game.ownSide = side == u'S' ? Side::South : Side::North;
    }
    game.board = {names[next().toString()].first, names[next().toString()].first};
    for (const Side side : bothSides) {
        std::tie(game.players[side], game.foldedPlayers[side]) = names[next().toString()];
    }
    std::tie(game.event, game.foldedEvent) = names[next().toString()];
    game.date = next().toString();
    game.score = next().toString();
    game.line.result = static_cast<GameResult>(std::clamp(next().toInt(), 0, 3));
    game.identity = next().toLongLong();
    game.annotation = next().toLongLong();
    game.line.moves = next().toByteArray().toStdString();
    const QByteArray positions = next().toByteArray();
    game.line.positions.resize(positions.size() / sizeof(PositionKey));
    if (!game.line.positions.empty()) {
        qFromLittleEndian<quint64>(positions.data(), std::ssize(game.line.positions),
                                   game.line.positions.data());
    }
    return game;
}

qint64 lastRevisionIn(Database& database) {
    return database.value("SELECT max(revision) FROM collected_games").toLongLong();
}

Collection::Kept keptIn(Database& database, qint64 id) {
    const auto rows = database.run("SELECT text, review FROM collected_texts WHERE id = ?", {id});
    return rows.isEmpty() ? Collection::Kept{id}
                          : Collection::Kept{id, rows[0].value(0).toString().toStdString(),
                                             rows[0].value(1).toString()};
}

QStringList withMembership(QStringList sets, const QString& set, bool member) {
    sets.removeAll(set);
    return member && !set.isEmpty() ? sets << set : sets;
}

/// The changes of one transaction, which share a revision.
class CollectionWriter {
public:
    explicit CollectionWriter(Database& database)
        : m_revision(lastRevisionIn(database) + 1),
          m_insert(database, QString("INSERT INTO collected_games (revision, shelf, sets, "
                                     "reviewed, own_id, own_side, %1)"
                                     " VALUES (?, 0, ?, ?, ?, ?, %2)")
                                 .arg(summaryColumns, summaryPlaces)),
          m_update(
              database,
              QString(
                  "UPDATE collected_games SET revision = ?, shelf = 0, reviewed = ?, (%1) = (%2)"
                  " WHERE id = ?")
                  .arg(summaryColumns, summaryPlaces)),
          m_text(database, "REPLACE INTO collected_texts VALUES (?, ?, ?)"),
          m_sets(database, "UPDATE collected_games SET revision = ?, sets = ? WHERE id = ?") {}

    qint64 insert(const NewGame& game, const QString& set = {}) {
        const std::optional<Side> side = game.summary.ownSide;
        const qint64 id =
            m_insert.run(QVariantList{m_revision, set, !game.review.isEmpty(), game.summary.ownId,
                                      side ? QString(QLatin1Char(letterOf(*side))) : QString()} +
                         summaryValues(game.summary));
        m_text.run({id, toQt(game.text), game.review});
        return id;
    }

    void replace(qint64 id, const NewGame& game, const QString& review) {
        m_update.run(QVariantList{m_revision, !review.isEmpty()} + summaryValues(game.summary) +
                     QVariantList{id});
        m_text.run({id, toQt(game.text), review});
    }

    void setSets(qint64 id, const QStringList& sets) {
        m_sets.run({m_revision, sets.join(u'\n'), id});
    }

private:
    qint64 m_revision;
    Statement m_insert;
    Statement m_update;
    Statement m_text;
    Statement m_sets;
};

/// A game that others may repeat.
struct Original {
    qint64 id = 0;
    qint64 annotation = 0;
    QStringList sets;
};

using Originals = std::unordered_multimap<qint64, Original>;

Originals originalsAmong(const std::vector<CollectedGame>& games) {
    Originals originals;
    for (const CollectedGame& game : games) {
        if (game.shelf == Shelf::Kept) {
            originals.emplace(game.identity, Original{game.id, game.annotation, game.sets});
        }
    }
    return originals;
}

/// One with the same notes is preferred to one with none.
Original* originalOf(const CollectedGame& game, Originals& originals) {
    Original* found = nullptr;
    const auto [first, last] = originals.equal_range(game.identity);
    for (auto one = first; one != last; ++one) {
        if (one->second.annotation == game.annotation) {
            return &one->second;
        }
        found = game.annotation == 0 || one->second.annotation == 0 ? &one->second : found;
    }
    return found;
}

/// Thrown to roll a transaction back.
struct NotAdded {
    Phrase cause;
};

} // namespace

const std::vector<CollectedGame>& Collection::games() {
    m_file.transact(Access::Read, [this](Database& database) { catchUp(database); });
    return m_games;
}

void Collection::catchUp(Database& database) {
    const qint64 epoch = database.value("SELECT value FROM epoch").toLongLong();
    const qint64 revision = lastRevisionIn(database);
    if (std::exchange(m_epoch, epoch) != epoch || revision < m_revision) {
        m_games.clear();
        m_revision = 0;
    }
    NamePool names;
    std::vector<CollectedGame> fresh;
    database.scan(
        QString("SELECT id, shelf, sets, reviewed, own_id, own_side, %1 FROM collected_games"
                " WHERE revision > ?")
            .arg(summaryColumns),
        {m_revision}, [&](const QSqlQuery& row) {
            CollectedGame game = collectedIn(row, names);
            CollectedGame* known = find(game.id);
            (known != nullptr ? *known : fresh.emplace_back()) = std::move(game);
        });
    std::ranges::sort(fresh, {}, &CollectedGame::id); // a new game's id is above all earlier ones
    m_games.insert(m_games.end(), std::make_move_iterator(fresh.begin()),
                   std::make_move_iterator(fresh.end()));
    m_revision = revision;
}

CollectedGame* Collection::find(qint64 id) {
    const auto found = std::ranges::lower_bound(m_games, id, {}, &CollectedGame::id);
    return found != m_games.end() && found->id == id ? &*found : nullptr;
}

Collection::Kept Collection::read(qint64 id) {
    Kept kept;
    m_file.transact(Access::Read, [&](Database& database) { kept = keptIn(database, id); });
    return kept;
}

void Collection::readEach(const Ids& ids, const std::function<bool(const Kept&)>& visit) {
    auto next = ids.begin();
    m_file.transact(Access::Read, [&](Database& database) {
        while (next != ids.end() && visit(keptIn(database, *next))) {
            ++next;
        }
    });
}

Result<Collection::Addition> Collection::add(std::span<const NewGame> games, const QString& set,
                                             const SearchControl& control) {
    Addition done;
    const auto work = [&](Database& database) {
        catchUp(database);
        done = {};
        Originals originals = originalsAmong(m_games);
        CollectionWriter writer(database);
        for (const NewGame& game : games) {
            if (!control.mayGoOn({static_cast<std::uint64_t>(&game - games.data())})) {
                throw NotAdded();
            }
            Original* original = originalOf(game.summary, originals);
            if (original == nullptr && originals.size() >= mostGames) {
                throw NotAdded{
                    phrase("Collection", "A collection holds up to %1 games.").with(mostGames)};
            }
            if (original == nullptr) {
                done.lastAdded = writer.insert(game, set);
                originals.emplace(game.summary.identity,
                                  Original{done.lastAdded, game.summary.annotation,
                                           withMembership({}, set, true)});
                ++done.added;
                continue;
            }
            ++done.duplicates;
            if (original->annotation == 0 && game.summary.annotation != 0) {
                writer.replace(original->id, game, keptIn(database, original->id).review);
                original->annotation = game.summary.annotation;
                done.lastAdded = original->id;
                ++done.annotated;
            }
            if (!set.isEmpty() && !original->sets.contains(set)) {
                writer.setSets(original->id, original->sets << set);
            }
        }
    };
    try {
        m_file.transact(Access::Write, work);
        return done;
    } catch (const NotAdded& stop) {
        return stop.cause;
    }
}

int Collection::addOwn(std::span<const NewGame> games) {
    int added = 0;
    m_file.transact(Access::Write, [&](Database& database) {
        added = 0;
        CollectionWriter writer(database);
        for (const NewGame& game : games) {
            if (!database
                     .value("SELECT id FROM collected_games WHERE own_id = ?", {game.summary.ownId})
                     .isValid()) {
                writer.insert(game);
                ++added;
            }
        }
    });
    return added;
}

QSet<QString> Collection::ownIds() {
    QSet<QString> ids;
    m_file.transact(Access::Read, [&](Database& database) {
        database.forEach("SELECT own_id FROM collected_games WHERE own_id > ''", {},
                         [&](const QSqlRecord& row) { ids.insert(row.value(0).toString()); });
    });
    return ids;
}

Collection::Kept Collection::keepOwn(const NewGame& game) {
    Kept kept;
    m_file.transact(Access::Write, [&](Database& database) {
        const QVariant id =
            database.value("SELECT id FROM collected_games WHERE own_id = ?", {game.summary.ownId});
        kept = keptIn(database,
                      id.isValid() ? id.toLongLong() : CollectionWriter(database).insert(game));
    });
    return kept;
}

void Collection::replace(qint64 id, const NewGame& game) {
    m_file.transact(Access::Write, [&](Database& database) {
        CollectionWriter writer(database);
        if (database.value("SELECT id FROM collected_games WHERE id = ?", {id}).isValid()) {
            writer.replace(id, game, game.review);
        } else { // another window has restored a backup
            writer.insert(game);
        }
    });
}

void Collection::keepReview(qint64 id, const QString& review) {
    m_file.transact(Access::Write, [&](Database& database) {
        database.run("UPDATE collected_games SET revision = ?, reviewed = 1 WHERE id = ?",
                     {lastRevisionIn(database) + 1, id});
        database.run("UPDATE collected_texts SET review = ? WHERE id = ?", {review, id});
    });
}

void Collection::shelve(const Ids& ids, Shelf shelf) {
    m_file.transact(Access::Write, [&](Database& database) {
        const qint64 revision = lastRevisionIn(database) + 1;
        Statement move(
            database,
            "UPDATE collected_games SET revision = ?, shelf = ? WHERE id = ? AND shelf < 2");
        Statement dropSummary(database,
                              QString("UPDATE collected_games SET (%1) = (%2) WHERE id = ?")
                                  .arg(summaryColumns, summaryPlaces));
        Statement dropText(database,
                           "UPDATE collected_texts SET text = '', review = '' WHERE id = ?");
        for (const qint64 id : ids) {
            move.run({revision, static_cast<int>(shelf), id});
            if (shelf == Shelf::Gone) {
                dropSummary.run(summaryValues({}) << id);
                dropText.run({id});
            }
        }
    });
}

void Collection::setMembership(const Ids& ids, const QString& set, bool member) {
    m_file.transact(Access::Write, [&](Database& database) {
        catchUp(database);
        CollectionWriter writer(database);
        for (const qint64 id : ids) {
            if (const CollectedGame* game = find(id);
                game != nullptr && game->sets.contains(set) != member) {
                writer.setSets(id, withMembership(game->sets, set, member));
            }
        }
    });
}

} // namespace mancala
