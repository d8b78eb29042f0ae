#pragma once

#include "app/window/thinking/errand.h"
#include "archive/store/records.h"
#include "engine/record/collection.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace mancala {

/// The games on the analysis board, with the file that they came from. It belongs to the window,
/// so that leaving the page loses nothing. What cannot be opened leaves it as it was.
class Notebook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path MEMBER m_path NOTIFY changed)
    Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed)
    Q_PROPERTY(bool unsaved MEMBER m_unsaved NOTIFY changed)
    Q_PROPERTY(bool loading MEMBER m_loading NOTIFY changed)
    Q_PROPERTY(qreal progress MEMBER m_progress NOTIFY changed)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY changed)
    Q_PROPERTY(bool troubled MEMBER m_troubled NOTIFY changed)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY changed)
    /// Empty while there is no game, or the chosen one could not be read.
    Q_PROPERTY(QString board READ board NOTIFY changed)
    /// Empty unless the chosen game names both.
    Q_PROPERTY(QString players READ players NOTIFY changed)
    Q_PROPERTY(QString aualeTrouble READ aualeTrouble NOTIFY changed)
    /// The game has just come from the table or the store, to be reviewed.
    Q_PROPERTY(bool reviewWanted MEMBER m_reviewWanted NOTIFY changed)

public:
    using QObject::QObject;

    /// Without a position, from the board's start.
    Q_INVOKABLE void begin(const QString& board, const QString& position);
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) {
        open(url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    Q_INVOKABLE void stopLoading();
    /// Takes a position or games from the clipboard.
    Q_INVOKABLE void paste();
    void adopt(const FinishedGame& result);

    Q_INVOKABLE void save(const QString& path);
    Q_INVOKABLE void exportPlain(const QString& path);
    Q_INVOKABLE void copyGame();
    Q_INVOKABLE void dismissNotice() { tell({}); }

    Q_INVOKABLE void select(int index);
    Q_INVOKABLE QString titleOf(int index) const;
    Q_INVOKABLE QString detailOf(int index) const;

    /// Null when `board` is empty.
    Record* record();
    const Record* record() const;
    /// After any change to the record.
    void noteEdit();
    void tell(const QString& notice, bool troubled = false);

    QString fileName() const;
    QString suggestedName() const;
    int count() const { return static_cast<int>(m_games.size()); }
    int current() const { return m_current; }
    QString board() const;
    QString players() const;
    QString aualeTrouble() const;

    // Where the reader is in the chosen game.
    Record::Place place = Record::root;
    Side bottom = Side::South;

signals:
    void changed();
    /// Another game has been chosen.
    void turned();
    void edited();

private:
    void take(Result<Collection>& games, const QString& source, const QString& path);
    void hold(Collection games, const QString& path, Side side = Side::South);
    static QString playersOf(const Record& game);
    static QString remarksOn(const FiledGame& game, int index);

    Collection m_games;
    int m_current = 0;
    QString m_path;
    bool m_unsaved = false;
    bool m_loading = false;
    qreal m_progress = 0;
    QString m_notice;
    bool m_troubled = false;
    bool m_reviewWanted = false;
    Errand m_reader;
};

} // namespace mancala
