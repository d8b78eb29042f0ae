#include "app/window/study/analysis_board.h"

#include "app/window/study/record_words.h"
#include "app/window/text/narrator.h"
#include "engine/record/comment.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace mancala {

AnalysisBoard::AnalysisBoard(QObject* parent) : QObject(parent) {
    connect(&m_entry, &MoveEntry::chosen, this, &AnalysisBoard::enter);
    connect(&m_scene, &BoardScene::settled, this, [this] {
        if (m_game && !m_entry.isOpen()) {
            m_entry.open(*m_game);
        }
    });
}

void AnalysisBoard::setDocumentModel(DocumentModel* documentModel) {
    m_documentModel = documentModel;
    if (documentModel != nullptr) {
        connect(documentModel, &DocumentModel::turned, this, &AnalysisBoard::turn);
        connect(documentModel, &DocumentModel::edited, this, &AnalysisBoard::rewritten);
        turn();
    }
}

void AnalysisBoard::turn() {
    m_entry.close();
    m_game.reset();
    if (m_documentModel->record() != nullptr) {
        replayTo(m_documentModel->place);
        setUpScene();
    }
    listTags();
    emit rewritten();
    emit turned();
    emit moved();
}

/// Goes back only as far as the two lines part, so that a step costs little in a long game.
void AnalysisBoard::replayTo(Record::Place place) {
    const Record& chosen = *m_documentModel->record();
    const std::vector<Record::Place> left = chosen.pathTo(this->place());
    const std::vector<Record::Place> path = chosen.pathTo(place);
    if (!m_game) {
        m_game = chosen.gameAt(Record::root);
    }
    auto shared = static_cast<std::size_t>(std::ranges::mismatch(left, path).in1 - left.begin());
    shared -=
        shared == path.size() && shared > 0 ? 1 : 0; // the last move is played for its account
    while (m_game->moves().size() > shared) {
        m_game->undo();
    }
    m_last.reset();
    for (const Record::Place step : std::span(path).subspan(shared)) {
        m_last = std::move(*m_game->play(chosen[step].move));
    }
    m_documentModel->place = place;
}

void AnalysisBoard::setUpScene() {
    m_entry.close();
    m_scene.setUp(*m_game, m_documentModel->bottom, RecordWords::seats(*record()));
    showPosition();
}

void AnalysisBoard::showPosition() {
    m_scene.show(m_game->view());
    if (m_last) {
        m_scene.trace(*m_last);
    }
    m_entry.open(*m_game);
}

void AnalysisBoard::goTo(int place) {
    if (m_game) {
        replayTo(place);
        showPosition();
    }
    emit moved();
}

void AnalysisBoard::step(int moves) {
    if (moves == 1 && canGoOn()) {
        m_entry.cancel();
        m_scene.show(m_game->view());
        m_documentModel->place = (*record())[place()].next;
        sow(*m_game->play((*record())[place()].move), 0);
        return;
    }
    Record::Place reached = place();
    for (; m_game && moves > 0 && (*record())[reached].next != Record::nowhere; --moves) {
        reached = (*record())[reached].next;
    }
    for (; moves < 0 && reached != Record::root; ++moves) {
        reached = (*record())[reached].parent;
    }
    goTo(reached);
}

void AnalysisBoard::stepAside(int by) {
    if (place() == Record::root) {
        return;
    }
    QList<Record::Place> siblings{(*record())[(*record())[place()].parent].next};
    while ((*record())[siblings.last()].alternative != Record::nowhere) {
        siblings.append((*record())[siblings.last()].alternative);
    }
    goTo(siblings.value(siblings.indexOf(place()) + by, place()));
}

void AnalysisBoard::enter(const QString& move, std::size_t eventsShown) {
    if (eventsShown == 0 && m_game) {
        m_entry.cancel();
        m_scene.show(m_game->view());
    }
    const Result<Turn> turn = m_game ? m_game->play(move.toStdString()) : Phrase();
    if (!turn) {
        return;
    }
    const Record::Place known = record()->find(place(), turn->move);
    m_documentModel->place =
        known != Record::nowhere ? known : m_documentModel->record()->add(place(), *turn, *m_game);
    if (known == Record::nowhere) {
        m_documentModel->noteEdit();
    }
    sow(*turn, eventsShown);
}

void AnalysisBoard::sow(const Turn& turn, std::size_t eventsShown) {
    m_last = turn;
    m_entry.close();
    m_scene.sow(turn, eventsShown, m_game->view().marks);
    emit moved();
}

void AnalysisBoard::flip() {
    if (m_game) {
        m_documentModel->bottom = !m_documentModel->bottom;
        setUpScene();
    }
}

QString AnalysisBoard::comment() const {
    QStringList lines;
    for (const Note& note : m_game ? (*record())[place()].notes : std::vector<Note>()) {
        lines.append(note.kind == Note::Kind::After ? toQt(proseOf(note.text)) : QString());
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString AnalysisBoard::mark() const {
    const std::vector<Note> notes = m_game ? (*record())[place()].notes : std::vector<Note>();
    const auto found = std::ranges::find_if(notes, &Note::judgesMove);
    return found == notes.end() ? QString() : toQt(found->text);
}

void AnalysisBoard::replaceNotes(const std::vector<Note>& notes) {
    if (std::exchange(m_documentModel->record()->notesAt(place()), notes) != notes) {
        m_documentModel->noteEdit();
    }
}

/// Commands such as a clock's are not shown, and so stay as they are.
void AnalysisBoard::setComment(const QString& text) {
    if (!m_game || text == comment()) {
        return;
    }
    std::vector<Note> notes = (*record())[place()].notes;
    for (Note& note : notes) {
        note.text = note.kind == Note::Kind::After ? commandsOf(note.text) : note.text;
    }
    for (const QString& line : text.split(u'\n')) {
        notes.push_back({Note::Kind::After, tidied(line.toStdString())});
    }
    std::erase_if(notes, [](const Note& note) { return note.text.empty(); });
    replaceNotes(notes);
}

void AnalysisBoard::setMark(const QString& mark) {
    if (place() != Record::root) {
        std::vector<Note> notes = (*record())[place()].notes;
        std::erase_if(notes, std::mem_fn(&Note::judgesMove));
        notes.insert(notes.begin(), mark.isEmpty() ? 0 : 1, {Note::Kind::Mark, mark.toStdString()});
        replaceNotes(notes);
        emit moved();
    }
}

/// The usual tags are offered even where the game lacks them.
void AnalysisBoard::listTags() {
    QList<TagRow> rows;
    const auto playerTag = [&](Side side) {
        return m_game ? record()->playerTag(side) : std::string();
    };
    const QList<std::pair<std::string, QString>> usual{
        {playerTag(Side::South), Names::side(Side::South)},
        {playerTag(Side::North), Names::side(Side::North)},
        {"Event", tr("Event")},
        {"Site", tr("Place")},
        {"Date", tr("Date")},
        {"Result", tr("Result")}};
    for (const auto& [name, label] : m_game ? usual : decltype(usual)()) {
        rows.append({-1, toQt(name), label, toQt(record()->tag(name))});
    }
    for (int row = 0; m_game && row < std::ssize(record()->tags); ++row) {
        const Tag& tag = record()->tags[static_cast<std::size_t>(row)];
        const bool listed =
            std::ranges::any_of(usual, [&](const auto& one) { return one.first == tag.name; });
        if (!listed && tag.name != "Variant" && tag.name != "FEN" && rows.size() < 60) {
            rows.append({row, toQt(tag.name), toQt(tag.name), toQt(tag.value)});
        }
    }
    m_tags.assign(rows);
}

void AnalysisBoard::setTag(int row, const QString& name, const QString& value) {
    if (!m_game) {
        return;
    }
    std::vector<Tag>& all = m_documentModel->record()->tags;
    const auto tag = row >= 0 && row < std::ssize(all)
                         ? all.begin() + row
                         : std::ranges::find(all, name.toStdString(), &Tag::name);
    (tag != all.end() ? *tag : all.emplace_back(name.toStdString())).value = value.toStdString();
    listTags();
    if (RecordWords::seats(*record()) != seats()) {
        setUpScene();
        emit moved();
    }
    m_documentModel->noteEdit();
}

void AnalysisBoard::promote() {
    if (inVariation()) {
        m_documentModel->record()->promote(place());
        m_documentModel->noteEdit();
        emit moved();
    }
}

void AnalysisBoard::remove() {
    if (place() != Record::root) {
        m_documentModel->record()->remove(place());
        goTo((*record())[place()].parent);
        m_documentModel->noteEdit();
    }
}

void AnalysisBoard::copyPosition() const {
    QGuiApplication::clipboard()->setText(position());
}

bool AnalysisBoard::inVariation() const {
    return m_game && std::ranges::any_of(record()->pathTo(place()), [&](Record::Place step) {
               return (*record())[(*record())[step].parent].next != step;
           });
}

QString AnalysisBoard::position() const {
    return m_game ? toQt(m_game->position()) : QString();
}

QString AnalysisBoard::account() const {
    return m_game && m_last ? Narrator(m_game->geometry(), seats()).account(*m_last) : QString();
}

QString AnalysisBoard::standing() const {
    if (!m_game) {
        return {};
    }
    if (const std::optional<Outcome> outcome = m_game->outcome()) {
        return Narrator(m_game->geometry(), seats()).whyOver(*m_game) + u' ' +
               Names::verdict(*outcome, seats());
    }
    return Names::awaited(*m_game, seats());
}

} // namespace mancala
