#pragma once

#include "engine/core/phrase.h"

#include <QCoreApplication>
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

inline QString translated(const Phrase& phrase) {
    const QString pattern = QCoreApplication::translate(phrase.context, phrase.pattern);
    return toQt(fillIn(pattern.toStdString(), phrase.values));
}

} // namespace mancala
