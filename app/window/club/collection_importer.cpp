#include "app/window/club/collection_importer.h"

#include "app/window/study/record_words.h"
#include "archive/qt_text.h"
#include "archive/records/game_file.h"

#include <QFileInfo>
#include <QPointer>

namespace mancala {
namespace {

// How far along the bar the finding of the games and the reading of them reach.
constexpr qreal whenIndexed = 0.1;
constexpr qreal whenRead = 0.85;

} // namespace

void CollectionImporter::setCollection(CollectionModel* collection) {
    m_collection = collection;
    if (collection != nullptr) {
        connect(collection, &CollectionModel::replaced, this, [this] {
            stop();
            end({}, false);
        });
    }
}

void CollectionImporter::start(const QString& path) {
    if (!m_running) {
        m_path = path;
        m_chosen.clear();
        read();
    }
}

void CollectionImporter::choose(int index) {
    if (!m_running && index >= 0 && index < std::ssize(m_choices)) {
        m_chosen.push_back(m_choices[index]);
        read();
    }
}

void CollectionImporter::stop() {
    m_reader.cancel();
    *m_stopped = true;
    if (m_running && !m_writing) {
        end(tr("The import was stopped, and nothing was added."), false);
    }
}

void CollectionImporter::read() {
    m_running = true;
    m_news.clear();
    setProgress(0);
    m_reader.start([this, path = m_path, chosen = m_chosen](BackgroundTask::Context& context) {
        try {
            readFile(path, chosen, context);
        } catch (const std::bad_alloc&) {
            context.post(
                [this] { end(tr("The computer ran out of memory, so nothing was added."), true); });
        }
    });
}

void CollectionImporter::readFile(const QString& path, const std::vector<Reading>& chosen,
                                  BackgroundTask::Context& context) {
    const auto watched = [&](qreal from, qreal to, qreal steps) {
        SearchControl control = context.control();
        control.onProgress = [=, this, &context](const Progress& progress) {
            if (context.isDue()) {
                context.post([=, this] {
                    setProgress(from +
                                (to - from) * static_cast<qreal>(progress.positions) / steps);
                });
            }
        };
        return control;
    };
    const Result<GameFile> file = openGameFile(path, {}, {}, watched(0, whenIndexed, 100));
    if (!file) {
        context.post([this, cause = file.error()] {
            end(tr("%1 was not imported. %2").arg(QFileInfo(m_path).fileName(), translated(cause)),
                true);
        });
        return;
    }
    std::optional<GameImport> read =
        GameImport::of(file->games, chosen, watched(whenIndexed, whenRead, file->games.size()));
    if (!read) {
        return;
    }
    QStringList doubts;
    if (read->unread > 0) {
        doubts << tr("%Ln game(s) could not be read.", nullptr, read->unread)
               << RecordWords::remarks(file->games.game(read->firstUnread), read->firstUnread);
    }
    if (!file->assumedEncoding.empty()) {
        doubts
            << tr("The file is not Unicode, and was read as %1.").arg(toQt(file->assumedEncoding));
    }
    context.post([this, doubts, all = std::make_shared<const GameImport>(std::move(*read))] {
        m_choices = all->choices;
        if (m_choices.empty()) {
            write(all, doubts.join(u' '));
            return;
        }
        QStringList labels;
        std::ranges::transform(m_choices, std::back_inserter(labels), RecordWords::choice);
        end({}, false);
        emit choiceNeeded(labels, m_choices.front().firstPit.has_value());
    });
}

void CollectionImporter::write(const std::shared_ptr<const GameImport>& read,
                               const QString& doubts) {
    m_writing = true;
    m_stopped = std::make_shared<std::atomic<bool>>();
    setProgress(whenRead);
    const auto conclude = [this, doubts](const Result<Collection::Addition>& done) {
        if (!done) {
            const QString cause = translated(done.error());
            end(cause.isEmpty() ? tr("The import was stopped, and nothing was added.") : cause,
                !cause.isEmpty());
            return;
        }
        QStringList news{tr("Added %Ln game(s).", nullptr, done->added)};
        if (done->duplicates > 0) {
            news << tr("%Ln duplicate(s) left out.", nullptr, done->duplicates);
        }
        if (done->annotated > 0) {
            news << tr("%Ln game(s) that you had gained notes.", nullptr, done->annotated);
        }
        end((news << doubts).join(u' ').trimmed(), !doubts.isEmpty());
        emit m_collection->changed();
    };
    const auto request =
        [importer = QPointer(this), model = m_collection, read, conclude, stopped = m_stopped,
         set = QFileInfo(m_path).completeBaseName().simplified()](Collection& collection) {
            SearchControl control{.cancelled = stopped.get()};
            control.onProgress = [&](const Progress& progress) {
                constexpr int gamesBetweenNews = 2000;
                const qreal share =
                    static_cast<qreal>(progress.positions) / static_cast<qreal>(read->games.size());
                if (progress.positions % gamesBetweenNews == 0) {
                    QMetaObject::invokeMethod(
                        model,
                        [importer, share] {
                            if (importer) {
                                importer->setProgress(whenRead + (1 - whenRead) * share);
                            }
                        },
                        Qt::QueuedConnection);
                }
            };
            return std::bind_front(conclude, collection.add(read->games, set, control));
        };
    m_collection->ask(this, request, [this] { end({}, false); });
}

void CollectionImporter::setProgress(qreal progress) {
    m_progress = progress;
    emit changed();
}

void CollectionImporter::end(const QString& news, bool troubled) {
    m_running = m_writing = false;
    m_news = news;
    m_troubled = troubled;
    emit changed();
}

} // namespace mancala
