#include "app/window/study/puzzle_finder.h"

#include "app/window/thinking/endgames.h"
#include "app/window/thinking/learning.h"
#include "archive/catalogue/made_for.h"
#include "archive/qt_text.h"
#include "archive/whole_file.h"

#include <QDir>
#include <QJsonDocument>

namespace mancala {

QString PuzzleFinder::path() const {
    return Endgames::cacheFor(m_folder).folder() + '/' + toQt(m_board->digest) + ".puzzles";
}

/// A file that cannot be read counts as none, since the puzzles can be found again.
std::vector<Puzzle> PuzzleFinder::turnTo(const RuleSet& board) {
    constexpr qint64 largestFile = 1 << 20;
    if (std::exchange(m_board, &board) != &board) {
        m_task.cancel();
        m_running = m_foundNone = false;
        QFile file(path());
        const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(largestFile) : "";
        const auto kept = puzzlesInText(text.toStdString(), {}, board, false);
        m_found = kept ? *kept : std::vector<Puzzle>();
        emit changed();
    }
    return m_found;
}

void PuzzleFinder::start() {
    constexpr std::chrono::minutes patience(3);
    Learning::want(*m_board);
    m_running = true;
    m_found.clear();
    m_task.start([this, board = m_board, end = SearchControl::Clock::now() + patience](
                     const BackgroundTask::Context& context) {
        minePuzzles(*board, wanted, seed, {context.control().cancelled, end},
                    [&](const Puzzle& puzzle) { context.post([this, puzzle] { keep(puzzle); }); });
        context.post([this] {
            m_foundNone = m_found.empty();
            stop();
        });
    });
    emit changed();
}

/// If they cannot be saved they still serve until the page is left.
void PuzzleFinder::keep(const Puzzle& puzzle) {
    m_found.push_back(puzzle);
    m_found = fromEasiest(m_found);
    QFileInfo(path()).dir().mkpath(".");
    WholeFile file(path());
    file.write(QJsonDocument(jsonOfPuzzles(m_found, *m_board, seed)).toJson());
    static_cast<void>(file.commit());
    emit changed();
}

void PuzzleFinder::stop() {
    m_task.cancel();
    m_running = false;
    emit changed();
    emit finished();
}

QString PuzzleFinder::news() const {
    if (m_running) {
        return tr("Found %1 of %2").arg(m_found.size()).arg(wanted);
    }
    return m_foundNone ? tr("Master found no position with just one good move.") : QString();
}

} // namespace mancala
