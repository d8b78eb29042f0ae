#pragma once

#include "app/window/club/question_row.h"
#include "app/window/tasks/background_task.h"
#include "archive/variants/recorded_games.h"

namespace mancala {

struct GuessRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, game);
    MANCALA_FIELD(QString, board);
    MANCALA_FIELD(QString, name);
    MANCALA_FIELD(bool, fits);
    /// Where it does not fit the answers.
    MANCALA_FIELD(QString, account);
};

/// Leads from a few answers about a game with no name to the recorded ones that are most like it.
class GameGuess : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// Such as "rows=2 relay=none".
    Q_PROPERTY(QString answers READ answers WRITE setAnswers NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* questions READ questions CONSTANT)
    Q_PROPERTY(mancala::RowModel* guesses READ guesses CONSTANT)
    /// The recorded games that fit every answer.
    Q_PROPERTY(int fitting MEMBER m_fitting NOTIFY changed)
    Q_PROPERTY(QString nearest READ nearest NOTIFY changed)
    Q_PROPERTY(bool busy MEMBER m_busy NOTIFY changed)

public:
    explicit GameGuess(QObject* parent = nullptr);

    /// An empty answer is "not sure".
    Q_INVOKABLE void answer(const QString& question, const QString& answer);

    QString answers() const;
    void setAnswers(const QString& answers);
    RowModel* questions() { return &m_questions; }
    RowModel* guesses() { return &m_guesses; }
    QString nearest() const { return m_guesses.rows().value(0).board; }

signals:
    void changed();

private:
    void guess();
    void show(const QList<Guess>& guesses);

    QMap<QString, QString> m_answers;
    int m_fitting = 0;
    bool m_busy = false;
    RowModelOf<QuestionRow> m_questions{this};
    RowModelOf<GuessRow> m_guesses{this};
    BackgroundTask m_task;
};

} // namespace mancala
