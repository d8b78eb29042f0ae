#pragma once

#include "app/window/club/collection_model.h"
#include "app/window/tasks/background_task.h"
#include "archive/collection/game_import.h"

namespace mancala {

/// Brings a file of games into the collection: all that can be read or, if it is stopped, none. It
/// goes on when its page is left.
class CollectionImporter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::CollectionModel* collection READ collection WRITE setCollection NOTIFY
                   changed REQUIRED)
    Q_PROPERTY(bool running MEMBER m_running NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(bool troubled MEMBER m_troubled NOTIFY changed)

public:
    using QObject::QObject;
    ~CollectionImporter() override { *m_stopped = true; }

    /// Its games also go into a set that is named after it.
    Q_INVOKABLE void start(const QString& path);
    /// By its index among the labels of `choiceNeeded`.
    Q_INVOKABLE void choose(int index);
    Q_INVOKABLE void stop();

    CollectionModel* collection() const { return m_collection; }
    void setCollection(CollectionModel* collection);

signals:
    void changed();
    void choiceNeeded(const QStringList& labels, bool asksFirstPit);

private:
    void read();
    void readFile(const QString& path, const std::vector<Reading>& chosen,
                  BackgroundTask::Context& context);
    void write(const std::shared_ptr<const GameImport>& read, const QString& doubts);
    void setProgress(qreal progress);
    void end(const QString& news, bool troubled);

    CollectionModel* m_collection = nullptr;
    QString m_path;
    std::vector<Reading> m_choices;
    std::vector<Reading> m_chosen;
    bool m_running = false;
    bool m_writing = false;
    qreal m_progress = 0;
    QString m_news;
    bool m_troubled = false;
    std::shared_ptr<std::atomic<bool>> m_stopped = std::make_shared<std::atomic<bool>>();
    BackgroundTask m_reader;
};

} // namespace mancala
