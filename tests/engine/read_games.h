#pragma once

#include "engine/record/filed_games.h"
#include "engine/record/writer.h"
#include "tests/engine/sample_positions.h"

namespace mancala::test {

/// None, if the text is refused as a whole.
inline std::vector<FiledGame> gamesIn(const std::string& text,
                                      const ogn::ReadOptions& options = {}) {
    const Result<FiledGames> collection = FiledGames::index(text, options);
    std::vector<FiledGame> games;
    for (int index = 0; collection && index < collection->size(); ++index) {
        games.push_back(collection->game(index));
    }
    return games;
}

/// Each game as "game: moves", or as its fault; with any doubts after "?".
inline QString gist(const std::string& text, const ogn::ReadOptions& options = {}) {
    if (const Result<FiledGames> games = FiledGames::index(text); !games) {
        return games.error().english().c_str();
    }
    QStringList lines;
    for (const FiledGame& game : gamesIn(text, options)) {
        std::string line = game.record ? game.record->rules().game + ':' : "";
        for (const std::string& move :
             game.record ? game.record->mainLine() : std::vector<std::string>()) {
            line += ' ' + move;
        }
        for (const Remark& remark : game.remarks) {
            line += (line.empty() ? "" : " ? ") + remark.text();
        }
        lines.append(line.c_str());
    }
    return lines.join(" | ");
}

inline Record only(const std::string& text, const ogn::ReadOptions& options = {}) {
    const std::vector<FiledGame> games = gamesIn(text, options);
    if (games.size() != 1 || !games.front().record) {
        qFatal("%s\n%s", text.c_str(), qPrintable(gist(text, options)));
    }
    return *games.front().record;
}

/// A game that cannot be read is saved as it stands.
inline std::string savedAgain(const std::string& text) {
    const FiledGames games = must(FiledGames::index(text));
    std::string saved;
    for (int index = 0; index < games.size(); ++index) {
        const FiledGame game = games.game(index);
        saved += game.record ? ogn::write(*game.record) : std::string(games.textOf(index)) + '\n';
        saved += '\n';
    }
    return saved;
}

/// The whole tree in one string, without the writer's help.
inline std::string shapeOf(const Record& record, Record::Place place = Record::root) {
    std::string shape = record[place].move;
    for (const Note& note : record[place].notes) {
        shape += '<' + std::to_string(static_cast<int>(note.kind)) + note.text + '>';
    }
    for (auto next = record[place].next; next != Record::nowhere; next = record[next].alternative) {
        shape += '(' + shapeOf(record, next) + ')';
    }
    return shape;
}

} // namespace mancala::test
