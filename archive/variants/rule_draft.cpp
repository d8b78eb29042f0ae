#include "archive/variants/rule_draft.h"

#include "archive/qt_text.h"
#include "archive/variants/plain_causes.h"
#include "engine/boards/nearest_parts.h"
#include "engine/core/hash.h"
#include "engine/library/registry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace mancala {
namespace {

/// A file's comments go, and its keys get their usual spelling. Where parts stand in for rules that
/// are code, what they cannot say goes too.
QJsonValue valueOfPart(const Json& part) {
    if (part.isObject()) {
        QJsonObject object;
        for (const Json& member : part.members()) {
            object[toQt(member.key()).toLower().replace(u' ', u'-').replace(u'_', u'-')] =
                valueOfPart(member);
        }
        object.remove("code");
        return object;
    }
    if (part.isList()) {
        QJsonArray array;
        std::ranges::transform(part.items(0, largestRuleFile), std::back_inserter(array),
                               valueOfPart);
        return array;
    }
    if (part.isText()) {
        return toQt(part.text(largestRuleFile));
    }
    return part.isNumber() ? QJsonValue(part.number(0, std::numeric_limits<int>::max()))
                           : part.flag();
}

/// The list's size, if it has no such item.
qsizetype placeIn(const QJsonArray& list, const QString& step) {
    if (!step.startsWith(u'~')) {
        return std::min<qsizetype>(step.toInt(), list.size());
    }
    const QStringList names = step.mid(1).split(u'|');
    const auto fits = [&](const QJsonValue& ending) {
        const QJsonValue when = ending["when"];
        return std::ranges::any_of(names, [&](const QString& name) {
            return when == name || when.toObject().contains(name);
        });
    };
    qsizetype place = 0;
    while (place < list.size() && !fits(list[place])) {
        ++place;
    }
    return place;
}

QJsonValue valueAt(QJsonValue value, const QString& path) {
    for (const QString& step : path.split(u'/')) {
        value = value.isArray() ? value[placeIn(value.toArray(), step)] : value[step];
    }
    return value.isUndefined() ? QJsonValue() : value;
}

/// Null removes what is there, and any object or list that this leaves empty.
QJsonValue withValueAt(const QJsonValue& whole, QStringList path, const QJsonValue& value) {
    if (path.isEmpty()) {
        return value;
    }
    const QString step = path.takeFirst();
    if (whole.isArray()) {
        QJsonArray list = whole.toArray();
        const qsizetype place = placeIn(list, step);
        const QJsonValue item =
            withValueAt(place < list.size() ? list.takeAt(place) : QJsonValue(), path, value);
        if (!item.isNull()) {
            list.insert(place, item);
        }
        return list;
    }
    QJsonObject object = whole.toObject();
    if (const QJsonValue member = withValueAt(object.take(step), path, value); !member.isNull()) {
        object[step] = member;
    }
    return object.isEmpty() ? QJsonValue() : object;
}

/// A list of one stands for its item.
QJsonValue unwrapped(const QJsonValue& value) {
    return value.toArray().size() == 1 ? value[0] : value;
}

} // namespace

RuleDraft::RuleDraft(const RuleSet& original) {
    const Json parsed = Json::parse(original.file);
    m_original = valueOfPart(inParts(parsed)).toObject();
    for (const char* key : {"$schema", "name", "title", "order"}) {
        m_original.remove(key);
    }
    m_file = m_original;
    if (!original.description) {
        set("format", 1);
        set("phases", {});
        set("start", QJsonObject{{"each", 2}});
        set("endings/1", {});
        answer(ruleQuestion("circling"), "draw");
        m_original = m_file;
    }
}

bool RuleDraft::asks(const RuleQuestion& question) const {
    const bool isDetail = question.needs.contains(u'/') && question.answers.size() > 1;
    return question.needs.isEmpty() ||
           !valueAt(isDetail ? m_file : m_original, question.needs).isNull();
}

/// The answer that leaves a key out has for its id what the key then means.
QString RuleDraft::answerIn(const QJsonObject& file, const RuleQuestion& question) {
    const QString recognised = question.recognise ? question.recognise(file) : QString();
    for (const RuleAnswer& answer : question.answers) {
        const QJsonValue given = valueAt(file, answer.path);
        const bool isWritten = unwrapped(given) == unwrapped(answer.value) ||
                               (answer.value.isNull() && given == answer.id);
        if (question.recognise ? answer.id == recognised : isWritten) {
            return answer.id;
        }
    }
    return asOriginal;
}

void RuleDraft::answer(const RuleQuestion& question, const QString& id) {
    if (id == answerTo(question)) {
        return;
    }
    const auto chosen = std::ranges::find(question.answers, id, &RuleAnswer::id);
    const QString& path = question.answers.first().path;
    const bool goesBack = chosen == question.answers.end() || id == originalAnswerTo(question);
    const QString seeds = answerTo(ruleQuestion("seeds"));
    set(path, goesBack ? valueAt(m_original, path) : chosen->value);
    const auto isAsItWas = [&](const char* part) {
        return valueAt(m_file, part) == valueAt(m_original, part);
    };
    const bool fitsBoard = isAsItWas("board/rows") && isAsItWas("board/columns");
    for (const QString& outdated : question.outdates) {
        set(outdated, goesBack && fitsBoard ? valueAt(m_original, outdated) : QJsonValue());
    }
    if (!valueAt(m_file, "start/rows").isNull()) {
        set("start/each", {});
    } else if (valueAt(m_file, "start/each").isNull() && valueAt(m_file, "start/deal").isNull()) {
        set("start/each", std::max(1, (question.id == u"seeds" ? id : seeds).toInt()));
    }
    if (const Result<RuleSet> checked = ruleSetFrom(file(), {});
        !checked && placeOf(checked.error()) == "board.notation") {
        set("board/notation", {});
    }
}

void RuleDraft::set(const QString& path, const QJsonValue& value) {
    m_file = withValueAt(m_file, path.split(u'/'), value).toObject();
}

std::string RuleDraft::file(const QString& name) const {
    QJsonObject named = m_file;
    if (!name.isEmpty()) {
        named["name"] = name;
    }
    return QJsonDocument(named).toJson().toStdString();
}

Result<const RuleSet*> RuleDraft::rules() const {
    const std::string text = file();
    const Result<const RuleSet*> rules = adoptGuestRules(
        {.game = "draft-" + std::to_string(hashOfText(text)), .rules = "standard"}, text);
    return rules ? rules : plainCauseOf(rules.error());
}

} // namespace mancala
