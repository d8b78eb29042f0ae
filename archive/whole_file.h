#pragma once

#include "engine/core/phrase.h"

#include <QDir>
#include <QSaveFile>

#include <optional>

namespace mancala {

inline bool isSameFile(const QString& one, const QString& other) {
    const QFileInfo first(one);
    const QFileInfo second(other);
    return first.exists() ? first == second : first.absoluteFilePath() == second.absoluteFilePath();
}

inline Phrase whyUnwritten(const QSaveFile& file) {
    return phrase("Record", "%1 cannot be written: %2.")
        .with(QDir::toNativeSeparators(file.fileName()).toStdString())
        .with(file.errorString().toStdString());
}

/// Replaces a file in one step, or leaves it as it was and says why.
inline std::optional<Phrase> saveWhole(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), bytes.size()) >= 0 &&
        file.commit()) {
        return std::nullopt;
    }
    return whyUnwritten(file);
}

} // namespace mancala
