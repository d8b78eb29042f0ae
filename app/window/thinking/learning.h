#pragma once

#include "app/window/tasks/background_task.h"
#include "engine/training/self_teaching.h"

#include <QtQml/qqmlregistration.h>

#include <set>

namespace mancala {

/// `master` teaching itself the board on which it was last wanted, beside play.
class Learning : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString folder READ folder WRITE open NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(bool stopped READ isStopped NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed)
    /// What it is doing, or what has just come of it. Empty if there is nothing to tell.
    Q_PROPERTY(QString news READ news NOTIFY changed)
    /// The time that it is given.
    Q_PROPERTY(qreal seconds MEMBER m_seconds NOTIFY changed)

public:
    /// While one of these lasts, on any thread, learning waits.
    class Pause {
    public:
        Pause() { ++pauses(); }
        ~Pause() { --pauses(); }
        Q_DISABLE_COPY_MOVE(Pause)
    };

    explicit Learning(QObject* parent = nullptr);
    ~Learning() override;

    /// Gives `master` what it has learned of the board before, or else begins to teach it. It does
    /// nothing in a program with no window.
    static void want(const RuleSet& board);

    QString folder() const { return m_folder; }
    void open(const QString& folder);

    Q_INVOKABLE void stop();
    Q_INVOKABLE void resume();
    bool isRunning() const { return m_running; }
    bool isStopped() const { return !m_running && m_declined.contains(m_board); }
    QString news() const;

signals:
    void changed();

private:
    static std::atomic<int>& pauses();
    static Learning*& instance();

    void turnTo(const RuleSet& board);
    void finish(const Taught& taught, const std::optional<Phrase>& trouble);

    QString m_folder;
    qreal m_seconds = SelfTeaching::usualSeconds;
    const RuleSet* m_board = nullptr;
    std::set<const RuleSet*> m_settled; ///< those that have had their lesson
    std::set<const RuleSet*> m_declined;
    bool m_running = false;
    qreal m_progress = 0;
    std::optional<Taught> m_taught;
    std::optional<Phrase> m_trouble;
    BackgroundTask m_task;
};

} // namespace mancala
