#pragma once

#include <QProcess>

namespace mancala::samples {

struct Ran {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

inline Ran engine(const QStringList& arguments) {
    QProcess process;
    process.start(MANCALA_ENGINE, arguments);
    const bool ended = process.waitForFinished(120'000);
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput().trimmed(),
            process.readAllStandardError()};
}

} // namespace mancala::samples
