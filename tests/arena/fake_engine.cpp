// An outside engine with one habit, which its first argument names. Any other argument is its move,
// or its whole answer to `go` with semicolons between the lines. A second argument names a lock
// file that shows it to be alive; with the habit "parent", its child holds that.

#include <QCoreApplication>
#include <QLockFile>
#include <QProcess>
#include <QThread>

#include <algorithm>
#include <csignal>
#include <iostream>

namespace {

void hang() {
    std::signal(SIGTERM, SIG_IGN);
    QThread::sleep(600); // beyond any test's patience, yet a failed test leaves nothing for ever
}

void crash() {
#ifdef Q_OS_UNIX
    std::raise(SIGKILL); // which dumps no core
#else
    qFatal("Crashing");
#endif
}

void answerGo(std::string habit) {
    if (habit == "hang" || habit == "parent") {
        hang();
    } else if (habit == "crash") {
        crash();
    } else if (habit == "quit") {
        std::_Exit(3);
    } else if (habit.starts_with("flood")) {
        while (std::cout << (habit == "flood" ? "info string and so on\n" : "and so on ")) {
        }
    } else if (habit.find("bestmove") != std::string::npos) {
        std::ranges::replace(habit, ';', '\n');
        std::cout << habit << '\n';
    } else {
        std::cout << "\ninfo depth 3 score cp 150 nodes 77 pv CcZ\nbestmove " << habit << '\n';
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const std::string habit = QCoreApplication::arguments().value(1).toStdString();
    const QString lockFile = QCoreApplication::arguments().value(2);
    QLockFile alive(lockFile);
    QProcess child;
    if (habit != "parent" && !lockFile.isEmpty()) {
        alive.lock();
    }
    if (habit == "deaf") {
        hang();
    }
    for (std::string line; std::getline(std::cin, line) && line != "quit";) {
        if (line == "uci" && habit != "mute") {
            if (habit == "parent") {
                child.start(QCoreApplication::applicationFilePath(), {"deaf", lockFile});
            }
            std::cout << "uciok\n";
        } else if (line == "isready") {
            std::cout << "readyok\n";
        } else if (line.starts_with("go") && habit == "echo") {
            std::erase(line, ' ');
            answerGo(line.substr(2));
        } else if (line.starts_with("go")) {
            answerGo(habit);
        }
        std::cout.flush();
    }
    std::_Exit(0); // the lock file stays, to show that it ran
}
