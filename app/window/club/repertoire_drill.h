#pragma once

#include "app/window/club/collection_model.h"
#include "app/window/study/document_model.h"
#include "app/window/study/series.h"
#include "archive/collection/practice.h"

namespace mancala {

/// Plays the other side of each line of the repertoire, and asks for the player's moves.
class RepertoireDrill : public mancala::Series {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection READ collection WRITE setCollection NOTIFY
                   changed REQUIRED)
    Q_PROPERTY(bool loaded READ isReady NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)

public:
    using Series::Series;

    /// A line is not ticked once a move of it has been shown or missed.
    Q_INVOKABLE void showMove();
    Q_INVOKABLE void removeLine();
    Q_INVOKABLE void analyse(mancala::DocumentModel* documentModel) const;

    CollectionModel* collection() const { return m_collection; }
    void setCollection(CollectionModel* collection);
    bool isReady() const override { return m_lines.has_value(); }
    QString title() const;

protected:
    QList<Item> load(const QString& game) override;
    void present() override;
    void judge(const Turn& turn) override;

private:
    void read();
    void goOn(const QString& account);
    bool isInAnotherLine() const;
    const RepertoireLine& line() const { return m_lines->at(current()); }

    CollectionModel* m_collection = nullptr;
    std::optional<std::vector<RepertoireLine>> m_lines;
    std::vector<std::string> m_moves;
    bool m_flawless = true;
};

} // namespace mancala
