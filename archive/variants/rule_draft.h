#pragma once

#include "archive/variants/rule_questions.h"
#include "engine/game/rule_set.h"

namespace mancala {

/// A rule file that is being changed by answering questions. What no question covers stays as it
/// was.
class RuleDraft {
public:
    /// Stands for what the original has, where that is none of a question's answers.
    static inline const QString asOriginal = QStringLiteral("original");

    /// Rules that are code, as Bao's are, give the parts that come nearest to them.
    explicit RuleDraft(const RuleSet& original);

    bool asks(const RuleQuestion& question) const;
    /// The id of one of its answers, or `asOriginal`.
    QString answerTo(const RuleQuestion& question) const { return answerIn(m_file, question); }
    QString originalAnswerTo(const RuleQuestion& question) const {
        return answerIn(m_original, question);
    }
    void answer(const RuleQuestion& question, const QString& id);

    std::string file(const QString& name = {}) const;
    /// Playable, as guest rules. The error says, with no word of files, why they make no sense.
    Result<const RuleSet*> rules() const;

private:
    static QString answerIn(const QJsonObject& file, const RuleQuestion& question);
    void set(const QString& path, const QJsonValue& value);

    QJsonObject m_original;
    QJsonObject m_file;
};

} // namespace mancala
