#pragma once

#include "app/window/browse/self_play_model.h"
#include "app/window/club/question_row.h"
#include "app/window/tasks/background_task.h"
#include "archive/variants/recorded_games.h"
#include "archive/variants/rule_draft.h"

namespace mancala {

/// A variant that is being made. It belongs to the window, so that leaving its page loses nothing.
class HouseRules : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString dataFolder MEMBER m_dataFolder NOTIFY changed REQUIRED)
    /// The board that it was begun from, and that board's name. Empty until it has been begun.
    Q_PROPERTY(QString original MEMBER m_originalId NOTIFY changed)
    Q_PROPERTY(QString originalName MEMBER m_originalName NOTIFY changed)
    /// The original's rules are code, and these are only the parts that come nearest.
    Q_PROPERTY(bool approximate MEMBER m_approximate NOTIFY changed)
    Q_PROPERTY(QList<mancala::Option> topics READ topics NOTIFY changed)
    Q_PROPERTY(QString topic READ topic WRITE setTopic NOTIFY changed)
    /// Those of that topic.
    Q_PROPERTY(mancala::RowModel* questions READ questions CONSTANT)
    /// The last rules that made sense, as a board to show.
    Q_PROPERTY(QString board MEMBER m_board NOTIFY boardChanged)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)
    /// No question of this topic shows it.
    Q_PROPERTY(bool faultIsElsewhere MEMBER m_faultIsElsewhere NOTIFY changed)
    Q_PROPERTY(bool unsaved READ isUnsaved NOTIFY changed)

    Q_PROPERTY(bool trying MEMBER m_trying NOTIFY changed)
    Q_PROPERTY(mancala::RowModel* findings READ findings CONSTANT)
    Q_PROPERTY(QString warnings READ warnings NOTIFY changed)
    Q_PROPERTY(QString method READ method NOTIFY changed)
    Q_PROPERTY(QString nearestGame READ nearestGame NOTIFY changed)
    Q_PROPERTY(QString nearestName READ nearestName NOTIFY changed)
    Q_PROPERTY(QString nearestAccount READ nearestAccount NOTIFY changed)

    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QList<mancala::Option> saved MEMBER m_saved NOTIFY changed)
    /// The id of the saved variant that has this name, which saving would replace.
    Q_PROPERTY(QString namesake READ namesake NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)
    Q_PROPERTY(bool troubled MEMBER m_troubled NOTIFY changed)

public:
    using QObject::QObject;

    /// `answers` are as `GameGuess` gives them.
    Q_INVOKABLE void startFrom(const QString& board, const QString& answers = {});
    Q_INVOKABLE void open(const QString& path);
    Q_INVOKABLE void answer(const QString& question, const QString& answer);
    Q_INVOKABLE void save();
    /// The namesake. The draft stays, and can be saved again.
    Q_INVOKABLE void remove();
    Q_INVOKABLE void exportTo(const QString& path);
    /// After a change of language.
    Q_INVOKABLE void reword();
    Q_INVOKABLE void forget();

    QList<Option> topics() const;
    QString topic() const { return m_topic; }
    void setTopic(const QString& topic);
    RowModel* questions() { return &m_questions; }
    QString fault() const { return m_fault ? translated(*m_fault) : QString(); }
    bool isUnsaved() const { return m_draft && m_draft->file() != m_savedFile; }
    RowModel* findings() { return &m_findings; }
    QString warnings() const { return FindingRow::warningsOf(m_trial); }
    QString method() const { return translated(m_trial.method); }
    QString nearestGame() const;
    QString nearestName() const;
    QString nearestAccount() const;
    QString namesake() const;

signals:
    void changed();
    void boardChanged();

private:
    void begin(const RuleSet& original);
    void check();
    void listSaved();
    void tell(const QString& news, bool troubled);

    QString m_dataFolder;
    QString m_originalId;
    QString m_originalName;
    bool m_approximate = false;
    std::optional<RuleDraft> m_draft;
    std::string m_savedFile; ///< or the file that it was begun from
    QString m_topic;
    QString m_lastAnswered;
    QString m_board;
    std::optional<Phrase> m_fault;
    bool m_faultIsElsewhere = false;
    bool m_trying = false;
    SelfPlayAccount m_trial;
    NearGame m_nearest;
    QString m_name;
    QList<Option> m_saved;
    QString m_news;
    bool m_troubled = false;
    RowModelOf<QuestionRow> m_questions{this};
    RowModelOf<FindingRow> m_findings{this};
    BackgroundTask m_trier;
};

} // namespace mancala
