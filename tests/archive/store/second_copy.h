#pragma once

#include <QProcess>

namespace mancala::samples {

/// This test program run again, as another copy of the app. It wins streak games named `name` + 0,
/// 1, 2… and prints "saved <game> <moves>" or "finished <game>" as the store acknowledges each.
class SecondCopy : public QProcess {
public:
    static constexpr int movesPerGame = 3;

    /// Returns once the copy is running. It touches no file before `release`.
    SecondCopy(const QString& folder, const QString& name, int firstGame, int gameCount);

    void release();
    /// Waits for the copy to end. True when it played all its games.
    bool completes();
};

} // namespace mancala::samples
