#include "archive/records/game_document.h"

#include "archive/records/game_file.h"

namespace mancala {

GameDocument::GameDocument(Record only) {
    m_edited[0].record = std::move(only);
}

GameDocument::GameDocument(FiledGames games, int index, FiledGame game)
    : m_games(std::move(games)), m_index(index), m_unedited(std::move(game)) {}

const FiledGame& GameDocument::current() const {
    const auto edited = m_edited.find(m_index);
    return edited == m_edited.end() ? m_unedited : edited->second;
}

Record* GameDocument::record() {
    FiledGame& game = m_edited.contains(m_index) ? m_edited[m_index] : m_unedited;
    return game.record ? &*game.record : nullptr;
}

void GameDocument::markEdited() {
    if (!m_edited.contains(m_index)) {
        m_edited[m_index] = std::exchange(m_unedited, {});
    }
}

void GameDocument::select(int index) {
    m_unedited = m_edited.contains(index) ? FiledGame() : m_games.game(index);
    m_index = index;
}

void GameDocument::choose(const Reading& reading) {
    m_games.choose(reading);
    select(m_index);
}

FiledGame GameDocument::game(int index, const SearchControl& control) const {
    if (index == m_index) {
        return current();
    }
    return m_edited.contains(index) ? m_edited.at(index) : m_games.game(index, control);
}

std::optional<Phrase> GameDocument::save(const QString& path, const QString& source,
                                         const SearchControl& control) const {
    GameFileWriter writer(path, source);
    bool writing = true;
    for (int index = 0; writing && index < size(); ++index) {
        const FiledGame read = game(index, control);
        if (!control.mayGoOn({static_cast<std::uint64_t>(100 * index / size())})) {
            return Phrase();
        }
        writing = read.record ? writer.add(*read.record) : writer.addText(m_games.textOf(index));
    }
    return writer.commit();
}

} // namespace mancala
