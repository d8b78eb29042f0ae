#include "tests/window/quick/test_driver.h"

#include "app/session/board_id.h"
#include "app/window/board/move_fork.h"
#include "app/window/text/names.h"
#include "archive/catalogue/catalogue.h"
#include "archive/catalogue/made_for.h"
#include "archive/store/store.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QRegularExpression>
#include <QUuid>

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // GCC has no header for it
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

#ifdef Q_OS_UNIX
#include "archive/catalogue/user_games.h"
#include "engine/library/library.h"
#include "tests/archive/store/restrictions.h"
#include "tests/window/quick/board_kinds.h"
#endif

namespace mancala {
namespace {

Store storeIn(const QString& folder) {
    return {folder,
            {.progressSaved = [](const QString& /*gameId*/, int /*moveCount*/) {},
             .noticeRaised = [](const QString& text) { qWarning() << text; }}};
}

SavedGame savedGameFrom(const QVariantMap& game) {
    const RuleSet& board = boardNamed(game["game"].toString());
    const PlayMode againstMachine = game["streak"].toBool() ? PlayMode::Streak : PlayMode::Free;
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .board = keyOf(board),
            .start = game.value("start", toQt(board.start)).toString(),
            .moves = game["moves"].toStringList(),
            .mode = game.contains("opponent") ? againstMachine : PlayMode::TwoPeople,
            .opponent = game["opponent"].toString(),
            .player = game["north"].toBool() ? Side::North : Side::South,
            .seed = 1,
            .assisted = game["assisted"].toBool(),
            .rules = copyOf(board),
            .clock = {game["clock"].toString(), {}, game["thinking"].toInt()}};
}

QVariantList choicesLeadingTo(const std::string& move, std::vector<Turn> turns,
                              const Geometry& geometry) {
    QVariantList choices;
    while (turns.size() > 1) {
        const MoveFork fork(turns, geometry);
        const auto taken = std::ranges::find_if(fork.branches, [&](const MoveFork::Branch& branch) {
            return std::ranges::count(branch.turns, move, &Turn::move) > 0;
        });
        choices.append(static_cast<int>(taken - fork.branches.begin()));
        turns = taken->turns;
    }
    return choices;
}

} // namespace

void TestDriver::hushQt() {
    static const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (text != "This plugin does not support propagateSizeHints()" &&
                text != "QUnifiedTimer::stopAnimationDriver: driver is not running") {
                usual(type, context, text);
            }
        });
}

void TestDriver::clear() {
    m_fullDisk.reset();
    hushQt();
    m_folder.emplace();
    if (std::exchange(m_readsOwnGames, false)) {
        useGamesIn(folder());
    }
    write("settings.ini", "[General]\npace=0\nmuted=true\n");
}

void TestDriver::write(const QString& file, const QString& text) const {
    QFile written(m_folder->filePath(file));
    QFileInfo(written).dir().mkpath(".");
    if (!written.open(QIODevice::WriteOnly) || written.write(text.toUtf8()) < 0) {
        qWarning() << file << written.errorString();
    }
}

bool TestDriver::useStoreOfVersion(int version) const {
    return QFile::copy(
        QString(MANCALA_SOURCE_DIR "/tests/data/store/version-%1.sqlite").arg(version),
        m_folder->filePath("scores.sqlite"));
}

QString TestDriver::read(const QString& file) const {
    QFile opened(QDir(folder()).filePath(file));
    return opened.open(QIODevice::ReadOnly) ? QString::fromUtf8(opened.readAll()) : QString();
}

void TestDriver::readOwnGames() {
    m_readsOwnGames = true;
    useGamesIn(folder());
}

void TestDriver::removeOwnGames() {
    QDir(m_folder->filePath("games")).removeRecursively();
    readOwnGames();
}

QString TestDriver::sample(const QString& file) const {
    return MANCALA_SOURCE_DIR "/tests/data/" + file;
}

bool TestDriver::fillDisk([[maybe_unused]] bool full) {
    m_fullDisk.reset();
#ifdef Q_OS_UNIX
    m_fullDisk = full ? std::make_shared<samples::FullDisk>(0) : nullptr;
#endif
    return m_fullDisk != nullptr;
}

void TestDriver::suspend(const QVariantMap& game) const {
    storeIn(folder()).saveProgress(savedGameFrom(game));
}

void TestDriver::recordStreak(const QString& game, int wins) const {
    Store store = storeIn(folder());
    for (int win = 0; win < wins; ++win) {
        store.finish(
            {.game = savedGameFrom({{"game", game}, {"opponent", "random"}, {"streak", true}}),
             .verdict = Verdict::Win,
             .finishedAt = QDateTime::currentDateTimeUtc().addDays(-1)});
    }
}

QVariantMap TestDriver::replayLastResult() const {
    const SavedGame saved = storeIn(folder()).standings().recentGames.value(0).game;
    const RuleSet& board = boardNamed(saved.board.game);
    const std::unique_ptr<Game> game = std::move(*board.open(saved.start.toStdString()));
    QStringList southMoves;
    int southSowings = 0;
    for (const QString& move : saved.moves) {
        const Choice asked = game->view().choice;
        if (game->play(move.toStdString())->mover == Side::South) {
            southMoves.append(move);
            southSowings += asked == Choice::FreeCapture || asked == Choice::StopOrGoOn ? 0 : 1;
        }
    }
    QVariantMap result{{"southMoves", southMoves}, {"southSowings", southSowings}};
    if (const std::optional<Outcome> outcome = game->outcome()) {
        result["winner"] = outcome->winner ? Names::side(*outcome->winner) : "nobody";
    }
    if (board.scoring == Scoring::MostSeeds) {
        result["southSeeds"] = game->score(Side::South);
    }
    return result;
}

QVariantMap TestDriver::goodMove(const QString& game, const QString& position) const {
    const std::unique_ptr<Game> now = std::move(*boardNamed(game).open(position.toStdString()));
    return wayToPlay(game, position, toQt(now->think(alphaBetaAt(3), 1)->move));
}

QVariantList TestDriver::lessonSteps(const QString& game) const {
    QVariantList steps;
    const Course course = *Catalogue::course(game);
    for (const LessonStep& step : course) {
        QVariantMap known{{"board", step.board},
                          {"answer", step.answers.first()},
                          {"task", step.task},
                          {"done", step.done}};
        for (const LegalMove& move :
             (*boardNamed(step.board).open(step.position.toStdString()))->legalMoves()) {
            const auto wrong = std::ranges::find(step.wrong, toQt(move.name), &WrongMove::move);
            if (!step.answers.contains(toQt(move.name))) {
                known.insert({{"wrong", toQt(move.name)},
                              {"why", wrong == step.wrong.end() ? step.why : wrong->why}});
            }
        }
        steps.append(known);
    }
    return steps;
}

QStringList TestDriver::solutionOf(const QString& game, int puzzle) const {
    return toQtList(puzzlesFor(boardNamed(game)).at(static_cast<std::size_t>(puzzle)).solution);
}

QVariantMap TestDriver::wayToPlay(const QString& game, const QString& position,
                                  const QString& name) const {
    const std::unique_ptr<Game> now = std::move(*boardNamed(game).open(position.toStdString()));
    const std::string move = name.toStdString();
    const std::vector<LegalMove> legal = now->legalMoves();
    const Pit origin = std::ranges::find(legal, move, &LegalMove::name)->origin;
    std::vector<Turn> fromOrigin;
    for (const LegalMove& other : legal) {
        if (other.origin == origin) {
            fromOrigin.push_back(now->preview(other));
        }
    }
    const bool asked = asksAtOnce(now->view().choice) && legal.size() > 1;
    return {{"move", toQt(move)},
            {"pit", asked ? QString() : toQt(now->geometry()[origin].name)},
            {"choices", choicesLeadingTo(move, fromOrigin, now->geometry())}};
}

int TestDriver::gameCount() const {
    return static_cast<int>(Catalogue::all().entries().size());
}

QStringList TestDriver::boards() const {
    QStringList ids;
    for (const GameEntry& entry : Catalogue::all().entries()) {
        if (entry.hasBoard()) {
            ids.append(entry.id);
        }
    }
    return ids;
}

QStringList TestDriver::oneBoardOfEachKind(const QString& having) const {
    QStringList games = boards();
    games.removeIf([&](const QString& game) {
        return (having == u"page" && !Catalogue::hasFullPage(game)) ||
               (having == u"lessons" && !Catalogue::hasLessons(game));
    });
    return mancala::oneBoardOfEachKind(games);
}

QStringList TestDriver::oneBoardOfEachLook() const {
    return mancala::oneBoardOfEachLook(boards());
}

QString TestDriver::wordiestCourse() const {
    std::pair<qsizetype, QString> wordiest;
    for (const QString& game : boards()) {
        const auto course = Catalogue::course(game);
        for (const LessonStep& step : course ? *course : Course()) {
            wordiest = std::max(wordiest, {step.text.size() + step.task.size(), game});
        }
    }
    return wordiest.second;
}

int TestDriver::diagramsWithMoves(const QString& game) const {
    const Page page = *Catalogue::page(*Catalogue::all().find(game));
    const QList<Block> blocks = page.introduction + page.wherePlayed + page.whatItIsNot +
                                page.howPlayed + page.strategy + page.origin;
    return static_cast<int>(std::ranges::count_if(
        blocks, [](const Block& block) { return !block.diagram.move.isEmpty(); }));
}

QString TestDriver::fakeEngine(const QString& habit) const {
    return "\"" MANCALA_FAKE_ENGINE "\" " + habit;
}

void TestDriver::chooseFile(const QString& file) const {
    auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
    dialog->findChild<QLineEdit*>()->setText(m_folder->filePath(file));
    static_cast<QDialog*>(dialog)->accept();
}

void TestDriver::drop(QQuickWindow* window, const QString& file) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(m_folder->filePath(file))});
    const QPoint middle(window->width() / 2, window->height() / 2);
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &enter);
    QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window, &release);
}

QString TestDriver::clipboard() const {
    return QGuiApplication::clipboard()->text();
}

void TestDriver::setClipboard(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
}

int TestDriver::pagesOf(const QString& file) const {
    return static_cast<int>(read(file).count(QRegularExpression("/Type /Page\\b")));
}

QVariantList TestDriver::itemsNamed(QQuickItem* root, const QString& name) const {
    QVariantList found;
    for (QQuickItem* child : root->childItems()) {
        if (child->isVisible()) {
            if (child->objectName() == name) {
                found.append(QVariant::fromValue(child));
            }
            found += itemsNamed(child, name);
        }
    }
    return found;
}

QVariantList TestDriver::controlsIn(QQuickItem* root) const {
    QVariantList found;
    for (QQuickItem* child : root->childItems()) {
        if (child->isVisible() && child->isEnabled()) {
            if (child->inherits("QQuickAbstractButton") || child->activeFocusOnTab()) {
                found.append(QVariant::fromValue(child));
            }
            found += controlsIn(child);
        }
    }
    return found;
}

bool TestDriver::dismissDialogs() const {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (dialog != nullptr) {
        dialog->reject();
    }
    return dialog != nullptr;
}

TestDriver::~TestDriver() {
    for (const char* scheme : webSchemes) {
        QDesktopServices::unsetUrlHandler(scheme);
    }
}

void TestDriver::isolate() {
    qputenv("PATH", folder().toUtf8());
    for (const char* scheme : webSchemes) {
        QDesktopServices::setUrlHandler(scheme, this, "ignoreLink");
    }
}

int TestDriver::gamesRead() const {
    return static_cast<int>(library::gamesRead());
}

double TestDriver::heapMegabytes() const {
    constexpr double megabyte = 1 << 20;
#ifdef __SANITIZE_ADDRESS__
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / megabyte;
#elif defined(__GLIBC__)
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / megabyte;
#else
    return std::nan("") / megabyte;
#endif
}

void TestDriver::layOut(QQuickItem* root) const {
    for (QQuickItem* child : root->childItems()) {
        layOut(child);
    }
    root->ensurePolished();
}

} // namespace mancala
