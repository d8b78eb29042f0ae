#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/store/store_model.h"
#include "app/window/study/exercise.h"

namespace mancala {

struct SeriesStep {
    Q_GADGET
    QML_VALUE_TYPE(seriesStep)

public:
    MANCALA_FIELD(int, index);
    MANCALA_FIELD(QString, title);
    MANCALA_FIELD(bool, done);

    bool operator==(const SeriesStep&) const = default;
};

struct SeriesGroup {
    Q_GADGET

public:
    MANCALA_FIELD(QString, title);
    MANCALA_FIELD(QList<mancala::SeriesStep>, steps);
};

/// A board's exercises in order, ticked as they are done. It opens at the first that is not.
class Series : public mancala::Exercise {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QString board MEMBER m_board NOTIFY asked)
    Q_PROPERTY(mancala::StoreModel* storeModel MEMBER m_storeModel NOTIFY asked REQUIRED)
    Q_PROPERTY(mancala::RowModel* outline READ outline CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int doneCount MEMBER m_doneCount NOTIFY changed)

public:
    explicit Series(QObject* parent = nullptr);

    Q_INVOKABLE void open(int index);

    RowModel* outline() { return &m_outline; }
    int current() const { return m_current; }
    int count() const { return static_cast<int>(m_items.size()); }

signals:
    void asked();

protected:
    struct Item {
        QString group;
        QString title;
        /// What the store knows it by.
        QString key;
    };

    virtual QList<Item> load(const QString& game) = 0;
    /// Sets the current exercise, if there are any.
    virtual void present() = 0;
    void markDone();
    /// Loads the exercises afresh.
    void resume();
    const QString& board() const { return m_board; }
    /// Nothing is loaded until this is so.
    virtual bool isReady() const { return !m_board.isEmpty(); }

private:
    void list();

    QString m_board;
    StoreModel* m_storeModel = nullptr;
    QList<Item> m_items;
    int m_current = 0;
    int m_doneCount = 0;
    RowModelOf<SeriesGroup> m_outline{this};
};

} // namespace mancala
