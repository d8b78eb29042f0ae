#pragma once

#include "app/window/play/hint.h"
#include "app/window/play/ledger.h"
#include "app/window/study/exercise.h"
#include "app/window/thinking/errand.h"
#include "engine/study/puzzle.h"

namespace mancala {

/// A board's puzzles. It opens at the first that has not been solved.
class Puzzles : public mancala::Exercise {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString board MEMBER m_boardId NOTIFY asked REQUIRED)
    Q_PROPERTY(mancala::Ledger* ledger MEMBER m_ledger NOTIFY asked REQUIRED)
    /// One for each grader, with a `title` and `steps`, as in a course's outline.
    Q_PROPERTY(mancala::Rows* outline READ outline CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int doneCount MEMBER m_doneCount NOTIFY changed)
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString grade READ grade NOTIFY changed)
    Q_PROPERTY(QString start READ start NOTIFY changed)
    Q_PROPERTY(QString hintLabel READ hintLabel NOTIFY changed)

public:
    explicit Puzzles(QObject* parent = nullptr);

    Q_INVOKABLE void open(int index);
    /// A puzzle does not count as solved once its pit has been given away.
    Q_INVOKABLE void hint();

    static QString taskOf(const RuleSet& board, const Puzzle& puzzle);
    static QString levelOf(const Puzzle& puzzle);

    Rows* outline() { return &m_outline; }
    int current() const { return m_current; }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    QString task() const { return count() == 0 ? QString() : taskOf(*m_board, puzzle()); }
    QString grade() const;
    QString start() const;
    QString hintLabel() const { return m_hint.label(); }

signals:
    void asked();

protected:
    void judge(const Turn& turn) override;

private:
    void load();
    void listPuzzles();
    void goOn(const Turn& last);
    void refute(const Turn& turn);
    const Puzzle& puzzle() const { return m_puzzles[static_cast<std::size_t>(m_current)]; }
    QString keyOf(const Puzzle& puzzle) const;

    QString m_boardId;
    Ledger* m_ledger = nullptr;
    const RuleSet* m_board = nullptr;
    std::vector<Puzzle> m_puzzles;
    int m_current = 0;
    int m_doneCount = 0;
    Side m_solver = Side::South;
    bool m_givenAway = false;
    Hint m_hint;
    Rows m_outline{this};
    Errand m_refuter;
};

} // namespace mancala
