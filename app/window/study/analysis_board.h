#pragma once

#include "app/window/board/move_entry.h"
#include "app/window/lists/row_model.h"
#include "app/window/study/document_model.h"

namespace mancala {

struct TagRow {
    Q_GADGET

public:
    /// Its place among the record's tags, or -1 for a usual one, which may be missing.
    MANCALA_FIELD(int, row);
    MANCALA_FIELD(QString, name);
    MANCALA_FIELD(QString, label);
    MANCALA_FIELD(QString, value);
};

/// Walks the document's chosen game, and edits it. A move that is not in it yet becomes a
/// variation.
class AnalysisBoard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::DocumentModel* documentModel READ documentModel WRITE setDocumentModel
                   NOTIFY moved REQUIRED)
    Q_PROPERTY(mancala::BoardScene* scene READ scene CONSTANT)
    Q_PROPERTY(mancala::MoveEntry* entry READ entry CONSTANT)
    Q_PROPERTY(int place READ place NOTIFY moved)
    Q_PROPERTY(QString position READ position NOTIFY moved)
    /// What the last move did, and then who is to move or how the game ended.
    Q_PROPERTY(QString account READ account NOTIFY moved)
    Q_PROPERTY(QString standing READ standing NOTIFY moved)
    /// South's name, and North's.
    Q_PROPERTY(QList<QString> sides READ sides NOTIFY moved)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY moved)
    Q_PROPERTY(bool inVariation READ inVariation NOTIFY moved)
    Q_PROPERTY(QString comment READ comment NOTIFY moved)
    Q_PROPERTY(QString mark READ mark NOTIFY moved)
    Q_PROPERTY(mancala::RowModel* tags READ tags CONSTANT)

public:
    explicit AnalysisBoard(QObject* parent = nullptr);

    Q_INVOKABLE void goTo(int place);
    /// Along the line, as far as there are moves.
    Q_INVOKABLE void step(int moves);
    /// To the next or the last alternative to this move.
    Q_INVOKABLE void stepAside(int by);
    Q_INVOKABLE void play(const QString& move) { enter(move, 0); }
    Q_INVOKABLE void flip();

    /// Each line of `text` is a comment.
    Q_INVOKABLE void setComment(const QString& text);
    Q_INVOKABLE void setMark(const QString& mark);
    Q_INVOKABLE void setTag(int row, const QString& name, const QString& value);
    Q_INVOKABLE void promote();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void copyPosition() const;

    DocumentModel* documentModel() const { return m_documentModel; }
    void setDocumentModel(DocumentModel* documentModel);
    /// Both are null while the document has no game to show.
    const Record* record() const { return m_game ? m_documentModel->record() : nullptr; }
    const Game* game() const { return m_game.get(); }

    BoardScene* scene() { return &m_scene; }
    MoveEntry* entry() { return &m_entry; }
    RowModel* tags() { return &m_tags; }
    int place() const { return m_game ? m_documentModel->place : Record::root; }
    QString position() const;
    QString account() const;
    QString standing() const;
    const Seats& seats() const { return m_scene.players(); }
    QStringList sides() const {
        return {seats()[Side::South].label(), seats()[Side::North].label()};
    }
    bool canGoOn() const { return m_game && (*record())[place()].next != Record::nowhere; }
    bool inVariation() const;
    QString comment() const;
    QString mark() const;

signals:
    void moved();
    /// The record is another.
    void turned();
    /// The record has been edited, or is another.
    void rewritten();

private:
    void turn();
    void replayTo(Record::Place place);
    void setUpScene();
    void showPosition();
    void enter(const QString& move, std::size_t eventsShown);
    void sow(const Turn& turn, std::size_t eventsShown);
    void listTags();
    void replaceNotes(const std::vector<Note>& notes);

    DocumentModel* m_documentModel = nullptr;
    std::unique_ptr<Game> m_game;
    std::optional<Turn> m_last;
    BoardScene m_scene{this};
    MoveEntry m_entry{m_scene, this};
    RowModelOf<TagRow> m_tags{this};
};

} // namespace mancala
