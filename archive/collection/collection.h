#pragma once

#include "archive/collection/collected_game.h"
#include "archive/store/collection_file.h"

namespace mancala {

/// A player's collection, for one thread at a time. What games are searched by is read into memory
/// when it is first needed, and after that only what has changed, in this copy or another. Each
/// function throws DatabaseError, and has then changed nothing.
class Collection {
public:
    using Ids = std::vector<qint64>;

    static constexpr int mostGames = 500'000;

    struct Kept {
        qint64 id = 0;
        std::string text; ///< empty if there is no such game
        QString review;
    };

    struct Addition {
        int added = 0;
        int duplicates = 0;
        int annotated = 0;    ///< of those, the ones that brought notes to a game that had none
        qint64 lastAdded = 0; ///< or given its notes
    };

    Collection(const QString& folder, CollectionFile::RepairHandler onRepair)
        : m_file(folder, std::move(onRepair)) {}

    /// On every shelf, in the order of adding.
    const std::vector<CollectedGame>& games();
    Kept read(qint64 id);
    /// Until `visit` returns false.
    void readEach(const Ids& ids, const std::function<bool(const Kept&)>& visit);

    /// A game that is here already is not added again, unless the two have different notes. With
    /// the name of a set, they all go into it. The error is empty if the control stopped it.
    /// Progress counts games.
    Result<Addition> add(std::span<const NewGame> games, const QString& set = {},
                         const SearchControl& control = {});
    /// Those of the player's own games that have never been collected. Returns how many.
    int addOwn(std::span<const NewGame> games);
    QSet<QString> ownIds();
    /// One of those as it is kept, after adding it if it is not.
    Kept keepOwn(const NewGame& game);
    /// In place of the game of that id.
    void replace(qint64 id, const NewGame& game);
    void keepReview(qint64 id, const QString& review);

    void shelve(const Ids& ids, Shelf shelf);
    void setMembership(const Ids& ids, const QString& set, bool member);

    CollectionFile& file() { return m_file; }

private:
    void catchUp(Database& database);
    CollectedGame* find(qint64 id);

    CollectionFile m_file;
    std::vector<CollectedGame> m_games;
    qint64 m_epoch = 0; ///< changes when the file is replaced
    qint64 m_revision = 0;
};

} // namespace mancala
