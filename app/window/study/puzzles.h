#pragma once

#include "app/window/study/puzzle_finder.h"
#include "app/window/study/series.h"
#include "app/window/tasks/background_task.h"
#include "app/window/thinking/hint.h"
#include "engine/analysis/puzzle.h"

namespace mancala {

/// A board's puzzles.
class Puzzles : public mancala::Series {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString task READ task NOTIFY changed)
    Q_PROPERTY(QString grade READ grade NOTIFY changed)
    Q_PROPERTY(QString start READ start NOTIFY changed)
    Q_PROPERTY(QString hintLabel READ hintLabel NOTIFY changed)
    Q_PROPERTY(mancala::PuzzleFinder* finder READ finder CONSTANT)
    /// They were found on this computer, and did not come with the game.
    Q_PROPERTY(bool foundHere MEMBER m_foundHere NOTIFY changed)

public:
    explicit Puzzles(QObject* parent = nullptr);

    /// A puzzle does not count as solved once its pit has been given away.
    Q_INVOKABLE void hint();

    /// For paper, where the sides go by their names.
    static QString taskOf(const RuleSet& board, const Puzzle& puzzle);
    static QString levelOf(const Puzzle& puzzle);

    QString task() const { return count() == 0 ? QString() : tr("Find your one good move."); }
    QString grade() const;
    QString start() const;
    QString hintLabel() const { return m_hint.label(); }
    PuzzleFinder* finder() { return &m_finder; }

protected:
    bool isReady() const override { return Series::isReady() && m_finder.hasFolder(); }
    QList<Item> load(const QString& game) override;
    void present() override;
    void judge(const Turn& turn) override;

private:
    void goOn(const Turn& last);
    Seeds gainOfSequel() const;
    void refute(const Turn& turn);
    const Puzzle& puzzle() const { return m_puzzles[static_cast<std::size_t>(current())]; }

    const RuleSet* m_board = nullptr;
    std::vector<Puzzle> m_puzzles;
    Side m_solver = Side::South;
    bool m_givenAway = false;
    bool m_foundHere = false;
    Hint m_hint;
    PuzzleFinder m_finder{this};
    BackgroundTask m_refuter;
};

} // namespace mancala
