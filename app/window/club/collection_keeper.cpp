#include "app/window/club/collection_keeper.h"

#include "app/window/study/stored_record.h"
#include "archive/collection/stored_review.h"
#include "archive/qt_text.h"

namespace mancala {

void CollectionKeeper::componentComplete() {
    connect(m_documentModel, &DocumentModel::adopted, this, &CollectionKeeper::linkOwn);
    connect(m_documentModel, &DocumentModel::reviewChanged, this, &CollectionKeeper::keepReview);
    connect(m_collection, &CollectionModel::replaced, this, [this] { m_documentModel->link(0); });
}

/// The game is on the board already, as the store has it. The collection may have more.
void CollectionKeeper::linkOwn(const FinishedGame& result) {
    const auto take = [this, held = m_documentModel->revision()](const Collection::Kept& kept,
                                                                 bool differs) {
        const DocumentModel::Revision now = m_documentModel->revision();
        if (now.document != held.document || (differs && now.edits != held.edits)) {
            return;
        }
        if (differs) {
            m_documentModel->holdCollected(kept.id, kept.text, kept.review, 0,
                                           m_documentModel->bottom);
            m_documentModel->setProperty("reviewWanted", true);
            return;
        }
        if (!kept.review.isEmpty()) {
            m_documentModel->setReview(kept.review);
        }
        m_documentModel->link(kept.id);
        if (kept.review.isEmpty()) {
            keepReview();
        }
    };
    m_collection->ask(this, [take, result, names = namesIn(result, m_collection->household())](
                                Collection& collection) {
        const NewGame played = collectedOf(result, names);
        const Collection::Kept kept = collection.keepOwn(played);
        return std::bind_front(take, kept, !kept.text.empty() && kept.text != played.text);
    });
}

QString CollectionKeeper::fittingReview() const {
    const Record* record = m_documentModel->record();
    const QString& review = m_documentModel->review();
    return record == nullptr || reviewIn(review, *record).empty() ? QString() : review;
}

/// Unsaved notes are no hindrance, but an unsaved main line is.
void CollectionKeeper::keepReview() {
    if (!m_documentModel->isCollected() || m_documentModel->review().isEmpty()) {
        return;
    }
    m_collection->ask(this, [id = m_documentModel->collectedId(),
                             review = m_documentModel->review()](Collection& collection) {
        const FiledGame kept = readCollected(collection.read(id).text);
        if (kept.record && !reviewIn(review, *kept.record).empty()) {
            collection.keepReview(id, review);
        }
        return CollectionModel::Answer();
    });
}

void CollectionKeeper::save() {
    if (m_documentModel->record() == nullptr) {
        return;
    }
    NewGame game(*m_documentModel->record());
    game.review = fittingReview();
    const bool standsAlone = m_documentModel->count() == 1 && m_documentModel->path().isEmpty();
    const auto conclude = [this, standsAlone,
                           revision = m_documentModel->revision()](const Result<qint64>& id) {
        if (!id) {
            m_documentModel->tell(translated(id.error()), true);
        } else {
            if (*id != 0 && standsAlone && m_documentModel->noteSaved(revision, {})) {
                m_documentModel->link(*id);
            }
            m_documentModel->tell(*id != 0 ? tr("Saved in your collection.")
                                           : tr("Your collection has this game already."));
            emit m_collection->changed();
        }
        emit ended(static_cast<bool>(id));
    };
    const auto request = [conclude, game,
                          id = m_documentModel->collectedId()](Collection& collection) {
        if (id != 0) {
            collection.replace(id, game);
            return std::bind_front(conclude, Result<qint64>(id));
        }
        const Result<Collection::Addition> done = collection.add({&game, 1});
        return std::bind_front(conclude, done ? Result<qint64>(done->lastAdded) : done.error());
    };
    m_collection->ask(this, request, [this] { emit ended(false); });
}

} // namespace mancala
