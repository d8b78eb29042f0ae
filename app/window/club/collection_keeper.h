#pragma once

#include "app/window/club/collection_model.h"
#include "app/window/study/document_model.h"

#include <QQmlParserStatus>

namespace mancala {

/// Keeps the analysis board's game in the collection: its notes when they are saved, and its review
/// as soon as that is finished.
class CollectionKeeper : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection MEMBER m_collection NOTIFY changed REQUIRED)
    Q_PROPERTY(mancala::DocumentModel* documentModel MEMBER m_documentModel NOTIFY changed REQUIRED)

public:
    using QObject::QObject;

    void classBegin() override {}
    void componentComplete() override;

    /// In its place, if it came from the collection, and otherwise as a further game.
    Q_INVOKABLE void save();

signals:
    void changed();
    void ended(bool saved);

private:
    void linkOwn(const FinishedGame& result);
    void keepReview();
    /// Empty unless the document has one of its game's main line.
    QString fittingReview() const;

    CollectionModel* m_collection = nullptr;
    DocumentModel* m_documentModel = nullptr;
};

} // namespace mancala
