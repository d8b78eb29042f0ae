#include "app/window/study/lessons.h"

#include "app/window/text/language.h"
#include "app/window/text/names.h"
#include "archive/catalogue/catalogue.h"

#include <algorithm>

namespace mancala {

Lessons::Lessons(QObject* parent) : Exercise(parent) {
    connect(this, &Lessons::asked, this, &Lessons::load);
}

QString Lessons::keyOf(const LessonStep& step) const {
    return "lesson/" + m_board.section(u':', 0, 0) + u'/' + step.id;
}

void Lessons::load() {
    if (m_board.isEmpty() || m_ledger == nullptr) {
        return;
    }
    const QString id = m_board.section(u':', 0, 0);
    const QString language = Catalogue::builtIn().languageOf(id, Language::current());
    m_course = *Catalogue::builtIn().course(id, language); // a test has played every built-in one
    m_inEnglishInstead = language != Language::current();
    const auto undone = std::ranges::find_if(
        m_course, [&](const LessonStep& one) { return !m_ledger->hasStudied(keyOf(one)); });
    open(undone == m_course.end() ? 0 : static_cast<int>(undone - m_course.begin()));
}

void Lessons::open(int index) {
    m_current = std::clamp(index, 0, count() - 1);
    listSteps();
    pose(std::move(*boardNamed(step().board).open(step().position.toStdString())));
}

void Lessons::listSteps() {
    QList<QVariantMap> rows;
    m_doneCount = 0;
    for (int index = 0; index < count(); ++index) {
        const LessonStep& one = m_course[index];
        if (rows.isEmpty() || rows.last()["title"] != one.lesson) {
            rows.append({{"title", one.lesson}, {"steps", QVariantList()}});
        }
        const bool done = m_ledger->hasStudied(keyOf(one));
        m_doneCount += done ? 1 : 0;
        rows.last()["steps"] =
            rows.last()["steps"].toList()
            << QVariantMap{{"index", index}, {"title", one.title}, {"done", done}};
    }
    m_outline.assign(rows);
}

void Lessons::showAnswer() {
    tryAgain();
    entry()->pointAt(-1);
    entry()->suggest(step().answers.first().toStdString(), tr("Try this."));
}

void Lessons::judge(const Turn& turn) {
    const LessonStep now = step();
    const QString account = accountOf(turn) + u' ';
    if (now.answers.contains(toQt(turn.move))) {
        m_ledger->markStudied(keyOf(now));
        listSteps();
        conclude(Solved, account + now.done);
        return;
    }
    const auto known = std::ranges::find(now.wrong, toQt(turn.move), &WrongMove::move);
    const QString why = account + (known == now.wrong.end() ? now.why : known->why);
    if (known == now.wrong.end() || known->reply.isEmpty()) {
        conclude(Wrong, why);
    } else {
        show(known->reply.toStdString(), [this, why](const Turn&) { conclude(Wrong, why); });
    }
}

} // namespace mancala
