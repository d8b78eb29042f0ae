#pragma once

#include "app/window/lists/row_model.h"
#include "app/window/tasks/background_task.h"
#include "engine/analysis/puzzle.h"

namespace mancala {

/// Has `master` look for puzzles on a board that came with none, and keeps them in the cache.
class PuzzleFinder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a board's puzzles")
    Q_PROPERTY(QString folder MEMBER m_folder NOTIFY folderChanged)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    Q_PROPERTY(qreal progress READ progress NOTIFY changed)
    Q_PROPERTY(QString news READ news NOTIFY changed)

public:
    using QObject::QObject;

    /// Those that have been found for it, from the easiest up. Any search of another board ends.
    std::vector<Puzzle> turnTo(const RuleSet& board);

    Q_INVOKABLE void start();
    /// Keeps what it has.
    Q_INVOKABLE void stop();

    bool hasFolder() const { return !m_folder.isEmpty(); }
    qreal progress() const { return static_cast<qreal>(m_found.size()) / wanted; }
    QString news() const;

signals:
    void changed();
    void folderChanged();
    void finished();

private:
    static constexpr int wanted = 12;
    static constexpr std::uint64_t seed = 1;

    QString path() const;
    void keep(const Puzzle& puzzle);

    QString m_folder;
    const RuleSet* m_board = nullptr;
    std::vector<Puzzle> m_found;
    bool m_running = false;
    bool m_foundNone = false;
    BackgroundTask m_task;
};

} // namespace mancala
