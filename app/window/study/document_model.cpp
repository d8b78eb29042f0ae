#include "app/window/study/document_model.h"

#include "app/session/board_id.h"
#include "app/window/study/record_words.h"
#include "app/window/study/stored_record.h"
#include "app/window/text/names.h"
#include "engine/record/variant.h"

#include <QFileInfo>

namespace mancala {

const Record* DocumentModel::record() const {
    const std::optional<Record>& read = m_document.current().record;
    return read ? &*read : nullptr;
}

void DocumentModel::tell(const QString& notice, bool troubled) {
    m_notice = notice;
    m_troubled = troubled;
    emit changed();
}

void DocumentModel::addToNotice(const QString& warning) {
    tell(m_troubled && !m_notice.isEmpty() ? m_notice + u'\n' + warning : warning, true);
}

void DocumentModel::retranslate() {
    m_games.refresh(0, count() - 1);
    dismissNotice();
}

void DocumentModel::noteEdit() {
    ++m_revision.edits;
    m_document.markEdited();
    m_games.refresh(current(), current());
    emit edited();
    emit changed();
}

void DocumentModel::waiveEdits() {
    m_savedEdits = m_revision.edits;
    emit changed();
}

void DocumentModel::hold(GameDocument document, const QString& path, Side side) {
    m_document = std::move(document);
    m_path = path;
    m_collectedId = 0;
    ++m_revision.document;
    m_savedEdits = m_revision.edits;
    m_reviewWanted = false;
    bottom = side;
    m_games.reset();
    showCurrent();
}

void DocumentModel::holdFile(GameDocument document, const QString& path) {
    hold(std::move(document), path, Side::South);
    if (record() == nullptr) {
        emit choiceNeeded();
    }
}

void DocumentModel::holdCollected(qint64 id, const std::string& text, const QString& review,
                                  int ply, Side side) {
    const Result<FiledGames> games = FiledGames::index(text);
    if (!games) {
        tell(tr("That game cannot be replayed. %1").arg(translated(games.error())), true);
        return;
    }
    m_tasks.stopLoading();
    emit begun();
    hold(GameDocument(*games, 0, games->game(0)), {}, side);
    if (const Record* held = record(); held != nullptr && ply > 0) {
        const std::vector<Record::Place> line = held->pathTo(held->last());
        place = ply <= std::ssize(line) ? line[ply - 1] : held->last();
        emit turned();
    }
    setReview(review);
    link(id);
}

void DocumentModel::link(qint64 id) {
    m_collectedId = id;
    emit changed();
}

void DocumentModel::setReview(const QString& review) {
    if (std::exchange(m_review, review) != review) {
        emit reviewChanged();
    }
}

void DocumentModel::holdNew(Record record, Side side) {
    m_tasks.stopLoading();
    emit begun();
    hold(GameDocument(std::move(record)), {}, side);
}

void DocumentModel::showCurrent() {
    place = Record::root;
    m_review.clear();
    emit turned();
    const QString remarks = RecordWords::remarks(m_document.current(), current());
    if (remarks.isEmpty() && record() != nullptr && isSuperseded(record()->rules())) {
        tell(tr("This board’s rules have changed since the game was played. It is shown under the "
                "rules of that time."));
    } else {
        tell(remarks, !remarks.isEmpty());
    }
}

void DocumentModel::select(int index) {
    try {
        if (index >= 0 && index < count()) {
            m_document.select(index);
            showCurrent();
        }
    } catch (const std::bad_alloc&) {
        tell(translated(GameFileTasks::outOfMemory()), true);
    }
}

void DocumentModel::begin(const QString& board, const QString& position) {
    begin(boardNamed(board), position);
}

void DocumentModel::begin(const RuleSet& rules, const QString& position) {
    const auto game = openTyped(rules, position.isEmpty() ? rules.start : position.toStdString());
    if (game) {
        holdNew(Record(rules, (*game)->start()),
                position.isEmpty() ? Side::South : (*game)->mover());
    } else {
        tell(tr("That is not a position of %1. %2")
                 .arg(Names::board(rules), translated(game.error())),
             true);
    }
}

void DocumentModel::holdForReview(Record record, Side side) {
    holdNew(std::move(record), side);
    m_reviewWanted = true;
    emit changed();
}

void DocumentModel::adopt(const FinishedGame& result) {
    Result<Record> stored = recordOf(result, namesIn(result, m_household));
    if (!stored) {
        tell(tr("That game cannot be replayed. %1").arg(translated(stored.error())), true);
        return;
    }
    holdForReview(std::move(*stored), result.game.player);
    emit adopted(result);
}

Record DocumentModel::recordOfLine(const QString& board, const QStringList& moves) {
    const RuleSet& rules = boardNamed(board);
    const std::unique_ptr<Game> game = rules.newGame();
    Record record(rules, game->start());
    Record::Place reached = Record::root;
    for (const QString& move : moves) {
        const Turn turn = *game->play(move.toStdString());
        reached = record.add(reached, turn, *game);
    }
    return record;
}

void DocumentModel::adoptLine(const QString& board, const QStringList& moves) {
    holdNew(recordOfLine(board, moves), Side::South);
}

void DocumentModel::adoptDuel(const QString& board, const QStringList& moves, const QString& south,
                              const QString& north) {
    Record record = recordOfLine(board, moves);
    record.setTag(record.playerTag(Side::South), south.toStdString());
    record.setTag(record.playerTag(Side::North), north.toStdString());
    holdForReview(std::move(record), Side::South);
}

void DocumentModel::choose(int index) {
    if (index >= 0 && index < choices().size()) {
        m_document.choose(Reading(m_document.current().choices[static_cast<std::size_t>(index)]));
        m_games.refresh(0, count() - 1);
        showCurrent();
        if (!choices().isEmpty()) {
            emit choiceNeeded();
        }
    }
}

QStringList DocumentModel::choices() const {
    QStringList names;
    for (const Reading& reading : m_document.current().choices) {
        names.append(RecordWords::choice(reading));
    }
    return names;
}

bool DocumentModel::asksFirstPit() const {
    const std::vector<Reading>& readings = m_document.current().choices;
    return !readings.empty() && readings.front().firstPit;
}

bool DocumentModel::noteSaved(Revision revision, const QString& path) {
    if (revision.document != m_revision.document) {
        return false;
    }
    m_path = path;
    m_collectedId = path.isEmpty() ? m_collectedId : 0;
    m_savedEdits = revision.edits;
    emit savedAs(path);
    return true;
}

QString DocumentModel::players() const {
    return record() != nullptr ? RecordWords::players(*record()) : QString();
}

QString DocumentModel::fileName() const {
    return QFileInfo(m_path).fileName();
}

QString DocumentModel::board() const {
    return record() != nullptr ? idOf(record()->rules()) : QString();
}

} // namespace mancala
