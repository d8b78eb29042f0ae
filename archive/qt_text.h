#pragma once

#include <QStringList>

#include <span>
#include <string>

namespace mancala {

/// The engine's text is UTF-8.
inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QStringList toQtList(std::span<const std::string> texts) {
    QStringList list;
    for (const std::string& text : texts) {
        list.append(toQt(text));
    }
    return list;
}

} // namespace mancala
