#pragma once

#include <QByteArray>

#include <optional>
#include <string>

namespace mancala {

/// Text as UTF-8, from UTF-8 or UTF-16 with or without a byte order mark, or UTF-32 with one. A
/// line that is none of these is taken as Windows-1252, which includes Latin-1, or as Windows-1251
/// if its words are made of high bytes alone. Nothing if the bytes are not text.
std::optional<std::string> utf8From(const QByteArray& bytes);

} // namespace mancala
