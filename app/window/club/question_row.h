#pragma once

#include "app/window/lists/option.h"
#include "archive/qt_text.h"
#include "archive/variants/rule_questions.h"

namespace mancala {

struct QuestionRow {
    Q_GADGET

public:
    MANCALA_FIELD(QString, key);
    MANCALA_FIELD(QString, question);
    MANCALA_FIELD(QList<mancala::Option>, answers);
    MANCALA_FIELD(QString, answer);
    /// The answer is not the original game's.
    MANCALA_FIELD(bool, altered);
    /// Why the rules make no sense with it.
    MANCALA_FIELD(QString, fault);

    static QuestionRow of(const RuleQuestion& asked, const QString& given) {
        QuestionRow row{.key = asked.id, .question = translated(asked.text), .answer = given};
        for (const RuleAnswer& one : asked.answers) {
            row.answers.append({one.id, translated(one.label)});
        }
        return row;
    }
};

} // namespace mancala
