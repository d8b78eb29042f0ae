#include "app/window/study/game_file_tasks.h"

namespace mancala {

namespace {

bool isUsable(const FiledGame& game) {
    return game.record || !game.choices.empty();
}

GameFileTasks::Loaded loadFirstGame(const GameFileTasks::Source& source,
                                    const SearchControl& control) {
    GameFileTasks::Loaded loaded{source(control)};
    const int count = loaded.file ? loaded.file->games.size() : 0;
    for (int index = 0; index < count && !isUsable(loaded.game) &&
                        control.mayGoOn({static_cast<std::uint64_t>(100 * index / count)});
         ++index) {
        if (FiledGame game = loaded.file->games.game(index, control);
            index == 0 || isUsable(game)) {
            loaded.index = index;
            loaded.game = std::move(game);
        }
    }
    return loaded;
}

GameFileTasks::Unreadable checkGames(const FiledGames& games, const SearchControl& control) {
    GameFileTasks::Unreadable found;
    for (int index = 0; index < games.size() && !control.isCancelled(); ++index) {
        if (FiledGame game = games.game(index, control); !isUsable(game) && ++found.count == 1) {
            found.firstIndex = index;
            found.first = std::move(game);
        }
    }
    return found;
}

} // namespace

Phrase GameFileTasks::outOfMemory() {
    return phrase("Record", "There is not enough memory for it.");
}

SearchControl GameFileTasks::reporting(BackgroundTask::Context& context) {
    SearchControl control = context.control();
    control.onProgress = [this, &context](const Progress& done) {
        if (context.isDue()) {
            context.post([this, done] {
                m_progress = static_cast<qreal>(done.positions) / 100;
                emit changed();
            });
        }
    };
    return control;
}

void GameFileTasks::load(Source source, std::function<void(Loaded&)> loaded,
                         std::function<void(const Unreadable&)> checked) {
    m_loading = true;
    m_progress = 0;
    emit changed();
    m_reader.start([this, source = std::move(source), loaded = std::move(loaded),
                    checked = std::move(checked)](BackgroundTask::Context& context) {
        const auto result = std::make_shared<Loaded>(Loaded{outOfMemory()});
        FiledGames games;
        try {
            *result = loadFirstGame(source, reporting(context));
            games = isUsable(result->game) ? result->file->games : FiledGames();
        } catch (const std::bad_alloc&) {
            result->file = outOfMemory();
        }
        context.post([this, result, loaded] {
            m_loading = false;
            loaded(*result);
            emit changed();
        });
        if (const Unreadable found =
                games.size() > 1 ? checkGames(games, context.control()) : Unreadable();
            found.count > 0) {
            context.post([checked, found] { checked(found); });
        }
    });
}

void GameFileTasks::save(GameDocument document, const QString& path, const QString& source,
                         std::function<void(const std::optional<Phrase>&)> ended) {
    m_savingStopped = true;
    m_saver.cancel();
    m_savingStopped = false;
    m_saving = true;
    m_progress = 0;
    emit changed();
    m_saver.start([this, document = std::move(document), path, source,
                   ended = std::move(ended)](BackgroundTask::Context& context) {
        // It has a flag of its own, since a stop that comes too late must still be told the
        // outcome.
        SearchControl control = reporting(context);
        control.cancelled = &m_savingStopped;
        std::optional<Phrase> trouble;
        try {
            trouble = document.save(path, source, control);
        } catch (const std::bad_alloc&) {
            trouble = phrase(
                "Record", "There is not enough memory to save the games. The file is as it was.");
        }
        context.post([this, ended, trouble] {
            m_saving = false;
            ended(trouble);
            emit changed();
        });
    });
}

void GameFileTasks::stopLoading() {
    m_reader.cancel();
    m_loading = false;
    emit changed();
}

void GameFileTasks::stop() {
    if (m_loading) {
        stopLoading();
    } else {
        m_savingStopped = true;
    }
}

} // namespace mancala
