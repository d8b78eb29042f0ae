#pragma once

#include "app/window/players/players.h"
#include "app/window/study/file_games_model.h"
#include "app/window/study/game_file_tasks.h"
#include "archive/store/records.h"

namespace mancala {

/// The games on the analysis board, with the file that they came from. It belongs to the window,
/// so that leaving the page loses nothing.
class DocumentModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(mancala::GameFileTasks* tasks READ tasks CONSTANT)
    Q_PROPERTY(mancala::FileGamesModel* games READ games CONSTANT)
    /// Who may have played a stored game.
    Q_PROPERTY(mancala::Players* household MEMBER m_household NOTIFY changed)
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    Q_PROPERTY(bool troubled MEMBER m_troubled NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY changed)
    /// Empty while there is no game, or the chosen one could not be read.
    Q_PROPERTY(QString board READ board NOTIFY changed)
    /// Empty unless the chosen game names both.
    Q_PROPERTY(QString players READ players NOTIFY changed)
    /// The ways in which the chosen game could be read, if its text leaves that open.
    Q_PROPERTY(QList<QString> choices READ choices NOTIFY changed)
    Q_PROPERTY(bool asksFirstPit READ asksFirstPit NOTIFY changed)
    /// The game is one of the collection's, and saving it keeps it there.
    Q_PROPERTY(bool collected READ isCollected NOTIFY changed)
    /// The game has just come from play or from the store, to be reviewed.
    Q_PROPERTY(bool reviewWanted MEMBER m_reviewWanted NOTIFY changed)

public:
    /// Counts of the documents held and the edits made so far.
    struct Revision {
        int document = 0;
        int edits = 0;
    };

    using QObject::QObject;

    /// Without a position, from the board's start.
    Q_INVOKABLE void begin(const QString& board, const QString& position);
    void begin(const RuleSet& rules, const QString& position);
    void holdFile(GameDocument document, const QString& path);
    /// A game of the collection, with the board so many moves into it.
    void holdCollected(qint64 id, const std::string& text, const QString& review, int ply,
                       Side side);
    void adopt(const FinishedGame& result);
    /// A game from the board's start, whose moves are legal.
    Q_INVOKABLE void adoptDuel(const QString& board, const QStringList& moves, const QString& south,
                               const QString& north);
    /// Legal moves from the start, to step through.
    Q_INVOKABLE void adoptLine(const QString& board, const QStringList& moves);
    /// By its index in `choices`.
    Q_INVOKABLE void choose(int index);

    /// Drops what was said in the last language.
    Q_INVOKABLE void retranslate();
    Q_INVOKABLE void dismissNotice() { tell({}); }
    Q_INVOKABLE void select(int index);

    /// Null when `board` is empty.
    Record* record() { return m_document.record(); }
    const Record* record() const;
    /// After any change to the record, which this may move.
    void noteEdit();
    /// The edits so far are not worth asking about.
    void waiveEdits();
    void tell(const QString& notice, bool troubled = false);
    void addToNotice(const QString& warning);

    const GameDocument& document() const { return m_document; }
    Revision revision() const { return m_revision; }
    /// With no path, it was saved in the collection.
    /// False if the saving ended so late that the document is another.
    bool noteSaved(Revision revision, const QString& path);

    /// The document's one game is that one of the collection; or with 0, it no longer is.
    void link(qint64 id);
    qint64 collectedId() const { return m_collectedId; }
    bool isCollected() const { return m_collectedId != 0; }
    /// The chosen game's, as `textOfReview` gives it. Its main line may have changed since.
    const QString& review() const { return m_review; }
    void setReview(const QString& review);

    GameFileTasks* tasks() { return &m_tasks; }
    FileGamesModel* games() { return &m_games; }
    QString path() const { return m_path; }
    QString fileName() const;
    bool isUnsaved() const { return m_revision.edits != m_savedEdits; }
    int count() const { return m_document.size(); }
    int current() const { return m_document.currentIndex(); }
    QString board() const;
    QString players() const;
    QStringList choices() const;
    bool asksFirstPit() const;

    // Where the reader is in the chosen game.
    Record::Place place = Record::root;
    Side bottom = Side::South;

signals:
    void changed();
    /// Another game has been chosen.
    void turned();
    void edited();
    void choiceNeeded();
    /// A game that came from no file has taken the document's place.
    void begun();
    void adopted(const mancala::FinishedGame& result);
    /// A game has come from the collection, some time after it was asked for.
    void fetched();
    void reviewChanged();
    void savedAs(const QString& path);

private:
    void hold(GameDocument document, const QString& path, Side side);
    void holdNew(Record record, Side side);
    static Record recordOfLine(const QString& board, const QStringList& moves);
    void holdForReview(Record record, Side side);
    void showCurrent();

    Players* m_household = nullptr;
    GameDocument m_document;
    QString m_path;
    qint64 m_collectedId = 0;
    QString m_review;
    Revision m_revision;
    int m_savedEdits = 0;
    QString m_notice;
    bool m_troubled = false;
    bool m_reviewWanted = false;
    FileGamesModel m_games{m_document, this};
    GameFileTasks m_tasks{this};
};

} // namespace mancala
