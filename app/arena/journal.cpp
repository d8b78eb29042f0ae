#include "app/arena/journal.h"

#include "archive/qt_text.h"
#include "archive/whole_file.h"
#include "engine/library/first_release.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace mancala {
namespace {

constexpr int journalVersion = 1;
constexpr qint64 longestJournalLine = 1 << 22;

QByteArray lineOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject objectOf(const TournamentPlan& plan) {
    QJsonObject object{{"mancalaTournament", journalVersion},
                       {"game", plan.game},
                       {"rules", plan.rules},
                       {"digest", plan.digest},
                       {"entrants", QJsonArray::fromStringList(plan.entrants)},
                       {"gamesEach", plan.gamesEach},
                       {"seed", QString::number(plan.seed)},
                       {"opening", plan.openingMoves},
                       {"movetime", plan.movetime}};
    if (plan.balanced) {
        object["balanced"] = true;
    }
    if (plan.timeControl) {
        object["timeControl"] = toQt(plan.timeControl->text());
    }
    return object;
}

QJsonObject objectOf(const MatchGame& game) {
    QJsonArray efforts;
    for (const Effort& effort : game.efforts) {
        efforts.append(QJsonArray{static_cast<qint64>(effort.turns),
                                  static_cast<qint64>(effort.positions), effort.seconds});
    }
    return {{"index", game.index},
            {"halfPoints", game.halfPoints()},
            {"moves", toQtList(game.moves).join(' ')},
            {"forfeit", game.forfeit.c_str()},
            {"efforts", efforts}};
}

std::optional<MatchGame> gameIn(const QByteArray& line) {
    const QJsonObject object = QJsonDocument::fromJson(line).object();
    MatchGame game{object["index"].toInt(-1)};
    const int halfPoints = object["halfPoints"].toInt(-1);
    if (game.index < 0 || halfPoints < 0 || halfPoints > 2) {
        return std::nullopt;
    }
    game.firstPlays = game.index % 2 == 0 ? Side::South : Side::North;
    if (halfPoints != 1) {
        game.outcome.winner = halfPoints == 2 ? game.firstPlays : !game.firstPlays;
    }
    for (const QString& move : object["moves"].toString().split(' ', Qt::SkipEmptyParts)) {
        game.moves.push_back(move.toStdString());
    }
    game.forfeit = object["forfeit"].toString().toStdString();
    for (int player = 0; player < 2; ++player) {
        const QJsonValue effort = object["efforts"][player];
        game.efforts[player] = {static_cast<std::uint64_t>(effort[0].toInteger()),
                                static_cast<std::uint64_t>(effort[1].toInteger()),
                                effort[2].toDouble()};
    }
    return game;
}

/// Empty at the end, and at a line that was cut short.
QByteArray wholeLine(QFile& file) {
    const QByteArray line = file.readLine();
    return line.endsWith('\n') && line.size() <= longestJournalLine ? line : QByteArray();
}

} // namespace

Result<TournamentPlan> Journal::readPlan() {
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly)) {
        return fileTrouble();
    }
    m_file.seek(0);
    const QJsonObject object = QJsonDocument::fromJson(wholeLine(m_file)).object();
    const int version = object["mancalaTournament"].toInt();
    if (version != journalVersion) {
        return trouble(
            version > journalVersion
                ? phrase("Tournament", "%1 cannot be used. It was made by a newer version.")
                : phrase("Tournament", "%1 cannot be used. It is not the record of a tournament."));
    }
    TournamentPlan plan{object["game"].toString(),
                        object["rules"].toString(),
                        object["entrants"].toVariant().toStringList(),
                        object["gamesEach"].toInt(),
                        object["seed"].toString().toULongLong(),
                        object["opening"].toInt(),
                        object["movetime"].toInt(),
                        object["digest"].toString()};
    plan.balanced = object["balanced"].toBool();
    if (object.contains("timeControl")) {
        const auto control = TimeControl::parse(object["timeControl"].toString().toStdString());
        if (!control) {
            return trouble(phrase("Tournament", "%1 cannot be used. %2").with(control.error()));
        }
        plan.timeControl = *control;
    }
    if (const FirstRules* first = inFirstRelease(plan.game.toStdString(), plan.rules.toStdString());
        first != nullptr && plan.digest.isEmpty()) {
        plan.digest = toQt(first->digest);
    }
    if (const std::optional<Phrase> cause = plan.flaw()) {
        return trouble(phrase("Tournament", "%1 cannot be used. %2").with(cause->english()));
    }
    return plan;
}

Result<qint64> Journal::readGames(const Reader& reader) {
    const Result<TournamentPlan> plan = readPlan();
    if (!plan) {
        return plan.error();
    }
    for (int index = 0;; ++index) {
        const qint64 offset = m_file.pos();
        const QByteArray line = wholeLine(m_file);
        if (line.isEmpty() && m_file.atEnd()) {
            return offset;
        }
        const std::optional<MatchGame> game = gameIn(line);
        if (!game || game->index != index || index >= plan->games()) {
            return trouble(
                phrase("Tournament", "%1 cannot be used. Line %2 is damaged.").with(index + 2));
        }
        reader(*game, offset);
    }
}

Result<MatchGame> Journal::gameAt(qint64 offset) {
    if ((!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly)) || !m_file.seek(offset)) {
        return fileTrouble();
    }
    if (std::optional<MatchGame> game = gameIn(wholeLine(m_file))) {
        return std::move(*game);
    }
    return trouble(phrase("Tournament", "%1 cannot be used. That game is no longer in it."));
}

std::optional<Phrase> Journal::resume(const TournamentPlan& wanted, const Reader& reader) {
    TournamentPlan plan = wanted.begun();
    if (const QFileInfo old(m_file); old.exists() && !old.isFile()) {
        return trouble(
            phrase("Tournament", "%1 cannot be used. It is a folder, a pipe or a device."));
    }
    if (std::optional<Phrase> cause = lock()) {
        return cause;
    }
    m_file.close();
    if (!m_file.open(QIODevice::ReadWrite)) {
        return fileTrouble();
    }
    if (!exists()) {
        if (const Result<qint64> begun = append(lineOf(objectOf(plan))); !begun) {
            return begun.error();
        }
    }
    const Result<TournamentPlan> held = readPlan();
    if (!held) {
        return held.error();
    }
    plan.digest.clear();
    if (*held != plan) {
        return trouble(phrase("Tournament", "%1 cannot be used. It holds another tournament."));
    }
    plan.digest = held->digest;
    if (const Result<const RuleSet*> board = plan.board(); !board) {
        return trouble(phrase("Tournament", "%1 cannot be used. %2").with(board.error()));
    }
    const Result<qint64> end = readGames(reader);
    if (!end) {
        return end.error();
    }
    return m_file.resize(*end) ? std::nullopt : std::optional(fileTrouble());
}

Result<qint64> Journal::add(const MatchGame& game) {
    return append(lineOf(objectOf(game)));
}

/// Adds the whole line or none of it.
Result<qint64> Journal::append(const QByteArray& line) {
    QFile end(m_file.fileName());
    const bool opened = end.open(QIODevice::Append | QIODevice::Unbuffered);
    const qint64 offset = end.size();
    m_diskFailed = !opened || !writeAll(end, line);
    if (!m_diskFailed) {
        return offset;
    }
    const std::string cause = end.errorString().toStdString() + '.';
    end.resize(offset);
    return trouble(phrase("Tournament", "%1 cannot be used. %2").with(cause));
}

std::optional<Phrase> Journal::playOn(const Tournament& tournament, int from, int jobs,
                                      const SearchControl& control, const Reader& reader) {
    std::optional<Phrase> cause;
    tournament.play(from, jobs, control, [&](const MatchGame& game) {
        if (const Result<qint64> offset = add(game)) {
            reader(game, *offset);
        } else {
            cause = offset.error();
        }
        return !cause;
    });
    return cause;
}

std::optional<Phrase> Journal::discard() {
    if (std::optional<Phrase> cause = lock()) {
        return cause;
    }
    return !m_file.exists() || m_file.remove() ? std::nullopt : std::optional(fileTrouble());
}

std::optional<Phrase> Journal::lock() {
    QFileInfo(m_file).dir().mkpath(".");
    m_lock.setStaleLockTime(0); // a lock is stale only once its program has gone
    if (m_lock.isLocked() || m_lock.tryLock(0)) {
        return std::nullopt;
    }
    // The lock is a file too, and in a folder that exists its only unnamed error is a failed write.
    m_diskFailed = m_lock.error() == QLockFile::UnknownError && QFileInfo(m_file).dir().exists();
    if (m_diskFailed) {
        return trouble(phrase("Tournament", "%1 cannot be used. The disk is full or has failed."));
    }
    return trouble(
        m_lock.error() == QLockFile::LockFailedError
            ? phrase("Tournament", "%1 cannot be used. Another program is playing it.")
            : phrase("Tournament", "%1 cannot be used. Its folder cannot be written to."));
}

/// The file's name is the first value of the sentence.
Phrase Journal::trouble(Phrase cause) const {
    cause.values.insert(cause.values.begin(),
                        verbatim(QDir::toNativeSeparators(m_file.fileName()).toStdString()));
    return cause;
}

Phrase Journal::fileTrouble() const {
    return trouble(phrase("Tournament", "%1 cannot be used. %2")
                       .with(m_file.errorString().toStdString() + '.'));
}

} // namespace mancala
