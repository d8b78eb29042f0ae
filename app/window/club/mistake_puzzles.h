#pragma once

#include "app/window/club/collection_model.h"
#include "app/window/study/document_model.h"
#include "app/window/study/series.h"
#include "archive/collection/practice.h"

namespace mancala {

/// Sets again each position in which a review found that the player went wrong.
class MistakePuzzles : public mancala::Series {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection READ collection WRITE setCollection NOTIFY
                   changed REQUIRED)
    Q_PROPERTY(bool loaded READ isReady NOTIFY changed)
    /// Which game it comes from.
    Q_PROPERTY(QString origin READ origin NOTIFY changed)

public:
    using Series::Series;

    /// A puzzle does not count as solved once its answer has been shown.
    Q_INVOKABLE void showAnswer();
    Q_INVOKABLE void openGame(mancala::DocumentModel* documentModel) const;

    CollectionModel* collection() const { return m_collection; }
    void setCollection(CollectionModel* collection);
    bool isReady() const override { return m_mistakes.has_value(); }
    QString origin() const;

protected:
    QList<Item> load(const QString& game) override;
    void present() override;
    void judge(const Turn& turn) override;

private:
    const OwnMistake& mistake() const { return m_mistakes->at(current()); }

    CollectionModel* m_collection = nullptr;
    std::optional<std::vector<OwnMistake>> m_mistakes;
    bool m_givenAway = false;
};

} // namespace mancala
