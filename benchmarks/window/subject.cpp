// The real window, opened as mancala-archive opens it and with the same options. If
// MANCALA_OPPONENT names an opponent, or is "expert", it also plays that opponent and times stalls.
// If it is "search", it types into the search field instead, and times each key.

#include "app/window/play/play_controller.h"
#include "app/window/shell/startup.h"
#include "app/window/text/language.h"
#include "benchmarks/window/typing.h"
#include "engine/library/registry.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QQmlApplicationEngine>

using namespace mancala;

namespace {

constexpr std::chrono::seconds playingTime(10);

/// Plays the first legal move whenever it can, and between its turns notes how long an event that
/// arrived in each millisecond would have waited for the UI thread.
class StallWatch : public QObject {
public:
    explicit StallWatch(PlayController* controller)
        : QObject(controller), m_controller(controller) {
        m_tick.setTimerType(Qt::PreciseTimer);
        connect(&m_tick, &QTimer::timeout, this, &StallWatch::tick);
        m_tick.start(1);
        m_sinceTick.start();
        QTimer::singleShot(playingTime, this, &StallWatch::report);
    }

private:
    void tick() {
        const double gap = static_cast<double>(m_sinceTick.nsecsElapsed()) / 1e6;
        m_sinceTick.start();
        for (int arrival = 0; m_machineHadTurn && arrival < qRound(gap); ++arrival) {
            m_waits.push_back(gap - arrival);
        }
        MoveEntry& entry = *m_controller->entry();
        if (m_controller->isOver()) {
            m_controller->playAgain();
        } else if (entry.choices()->count() > 0) {
            entry.choose(0);
        } else if (entry.isOpen() && !m_controller->scene()->sowing()) {
            entry.press(entry.firstPlayablePit());
        }
        m_machineHadTurn = !m_controller->isAtRest();
    }

    void report() {
        m_tick.stop();
        std::ranges::sort(m_waits);
        announce("percentile", m_waits.at(m_waits.size() * 99 / 100));
        announce("worst", m_waits.back());
    }

    PlayController* m_controller;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
    bool m_machineHadTurn = false;
    std::vector<double> m_waits;
};

void playIfAsked(const QQuickWindow& window, const QString& game) {
    QString opponent = qEnvironmentVariable("MANCALA_OPPONENT");
    auto* controller = window.findChild<PlayController*>();
    if (opponent.isEmpty() || controller == nullptr) {
        return;
    }
    if (opponent == u"expert") {
        const Levels& levels = (*findRuleSet(game.toStdString()))->levels;
        opponent = QString::fromStdString(levels[Level::Expert].id());
    }
    controller->newGame(game, PlayController::FreePlay, opponent, false);
    QTimer::singleShot(std::chrono::seconds(1), controller,
                       [controller] { new StallWatch(controller); });
}

Result<Options, QString> subjectsOptions(int argc, char** argv) {
    const QCoreApplication plain(argc, argv);
    return Options::parse(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char** argv) {
    const Result<Options, QString> options = subjectsOptions(argc, argv);
    if (!options) {
        std::cerr << options.error().toStdString() << '\n';
        return 2;
    }
    const QApplication application(argc, argv);
    Language::install("en");
    QQmlApplicationEngine engine;
    QQuickWindow* window = openWindow(engine, *options);
    if (window == nullptr) {
        return 1;
    }
    announceMilestones(window, [&] {
        if (qEnvironmentVariable("MANCALA_OPPONENT") == u"search") {
            typeQueries(window);
            announce("key", -1); // there are no more
        } else {
            playIfAsked(*window, options->game);
        }
    });
    return QApplication::exec();
}
