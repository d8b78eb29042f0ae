#pragma once

#include "engine/record/record.h"

#include <functional>

namespace mancala {

/// Something wrong or doubtful in a file, and where.
struct Remark {
    int line = 0;
    std::string move; ///< as "2... f"; empty if it concerns no move
    Phrase cause;

    using Translator = std::function<std::string(const Phrase&)>;
    std::string text(const Translator& say = &Phrase::english) const;
};

/// A game of a file. One that cannot be read keeps its text, so that saving the file loses nothing.
struct FiledGame {
    std::optional<Record> record;
    /// Doubts about a game that was read; or else why it was not, and any advice.
    std::vector<Remark> remarks;
    std::string unreadText;
};

using Collection = std::vector<FiledGame>;

} // namespace mancala
