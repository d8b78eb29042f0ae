#include "tests/archive/store/second_copy.h"

#include "tests/archive/store/sample_games.h"
#include "tests/suite.h"

#include <iostream>

namespace mancala::samples {
namespace {

constexpr auto copyOption = "second_copy";

void say(const QString& line) {
    std::cout << (line + '\n').toStdString() << std::flush;
}

void play(const QString& folder, const QString& name, int firstGame, int gameCount) {
    Store store(folder, {[](const QString& id, int moveCount) {
                             say(QString("saved %1 %2").arg(id).arg(moveCount));
                         },
                         [](const QString& text) { say("notice " + text); }});
    for (int index = firstGame; index < firstGame + gameCount; ++index) {
        const QString id = name + QString::number(index);
        const auto resumed = standingOn(store.standings()).inProgress;
        int moves = resumed && resumed->id == id ? static_cast<int>(resumed->moves.size()) : 0;
        while (moves < SecondCopy::movesPerGame) {
            store.saveProgress(game(id, ++moves));
        }
        store.finish(result(game(id, moves), Verdict::Win));
        say("finished " + id);
    }
}

const test::Suite copysOwnSide(copyOption, [](const QStringList& arguments) {
    const Database loadsTheDriver(Database::inMemory);
    say("ready");
    std::cin.get();
    play(arguments.at(1), arguments.at(2), arguments.at(3).toInt(), arguments.at(4).toInt());
    return 0;
});

} // namespace

SecondCopy::SecondCopy(const QString& folder, const QString& name, int firstGame, int gameCount) {
    setProcessChannelMode(ForwardedErrorChannel);
    start(QCoreApplication::applicationFilePath(),
          {copyOption, folder, name, QString::number(firstGame), QString::number(gameCount)});
    waitForReadyRead(-1);
    readLine();
}

void SecondCopy::release() {
    write("\n");
    waitForBytesWritten(-1);
}

bool SecondCopy::completes() {
    waitForFinished(-1);
    return exitStatus() == NormalExit && exitCode() == 0;
}

} // namespace mancala::samples
