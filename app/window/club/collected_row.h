#pragma once

#include "app/window/club/collection_model.h"
#include "app/window/lists/row_model.h"
#include "app/window/study/document_model.h"

namespace mancala {

struct CollectedRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, south);
    MANCALA_FIELD(QString, north);
    MANCALA_FIELD(QString, score);
    MANCALA_FIELD(int, length);
    MANCALA_FIELD(QString, event);
    MANCALA_FIELD(QString, date);
    /// Its board, its sets, and whether it has notes or a review.
    MANCALA_FIELD(QString, about);

    qint64 id = 0;
    int ply = 0; ///< at which it is to be opened
    Side bottom = Side::South;

    static CollectedRow of(const CollectedGame& game, const QString& ownName,
                           std::optional<PositionKey> position);
    static QString nameOf(const BoardKey& board);
    /// Puts the game on the analysis board.
    void open(CollectionModel& collection, DocumentModel& documentModel) const;
};

} // namespace mancala
