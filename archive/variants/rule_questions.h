#pragma once

#include "engine/core/phrase.h"

#include <QJsonObject>

namespace mancala {

/// One way to answer a question about the rules.
struct RuleAnswer {
    QString id;
    Phrase label;
    /// Where a rule file gives it. A step is a key, an index, or "~" and the names of which an
    /// ending's `when` is one.
    QString path;
    QJsonValue value; ///< null for nothing there
};

/// A part of a rule file, in words for someone who knows only their own game.
struct RuleQuestion {
    QString id;
    Phrase topic;
    Phrase text;
    QList<RuleAnswer> answers;
    /// How far its answer tells one recorded game from another. 0 if a player is not asked it.
    int weight = 0;
    /// Tells a file's answer where more files have it than have its very `value`.
    std::function<QString(const QJsonObject& file)> recognise;
    /// It is asked only of a file that has something here.
    QString needs;
    /// What any new answer does away with.
    QStringList outdates;
};

const QList<RuleQuestion>& ruleQuestions();
const RuleQuestion& ruleQuestion(const QString& id);

} // namespace mancala
