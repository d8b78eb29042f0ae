#include "app/window/study/lessons.h"

#include "app/session/board_id.h"
#include "app/window/text/language.h"
#include "app/window/text/narrator.h"
#include "archive/catalogue/catalogue.h"
#include "engine/rulebook/examples.h"
#include "engine/rulebook/rule_parts.h"

#include <algorithm>

namespace mancala {

QList<Series::Item> Lessons::load(const QString& game) {
    const QString language = Catalogue::languageOf(game, Language::current());
    const Result<Course> course = Catalogue::course(game, language);
    const Course written = course ? *course : Course(); // a game need not have one
    const RuleSet& rules = boardNamed(board());
    const bool fits = isUsual(rules) || std::ranges::any_of(written, [&](const LessonStep& one) {
                          return &boardNamed(one.board) == &rules;
                      });
    m_hasWritten = !written.isEmpty();
    m_generated = !m_hasWritten || fits == (m_changedFor == board());
    m_inEnglishInstead = !m_generated && language != Language::current();
    m_course = m_generated ? wordedLesson() : written;
    if (isPreparing()) {
        prepare();
    } else {
        m_maker.cancel();
    }
    const QString folder = "lesson/" + (m_generated ? idOf(rules) + "/first" : game) + u'/';
    QList<Item> items;
    for (const LessonStep& one : std::as_const(m_course)) {
        items.append({one.lesson, one.title, folder + one.id});
    }
    return items;
}

void Lessons::prepare() {
    m_maker.start(
        [this, id = board(), rules = &boardNamed(board())](BackgroundTask::Context& context) {
            rulebook::RuleBook book = rulebook::ruleBookOf(*rules);
            rulebook::illustrate(book, *rules, context.control());
            context.post([this, id, steps = rulebook::firstLesson(book, *rules)] {
                m_made = steps;
                m_madeFor = id;
                resume();
            });
        });
}

Course Lessons::wordedLesson() const {
    Course course;
    if (isPreparing()) {
        return course;
    }
    for (const rulebook::Step& one : m_made) {
        course.append({.id = toQt(one.id),
                       .title = translated(one.title),
                       .position = toQt(one.position),
                       .text = translated(one.text),
                       .task = translated(one.task),
                       .answers = toQtList(one.answers),
                       .done = one.done ? translated(*one.done) : QString(),
                       .why = one.why ? translated(*one.why) : QString(),
                       .lesson = tr("First lesson"),
                       .board = board()});
    }
    return course;
}

QString Lessons::basics() const {
    if (m_generated || count() == 0) {
        return {};
    }
    QStringList sentences{tr("In these lessons you sit at the bottom of the board, and the pits "
                             "that you may play are lit.")};
    for (const RulePart& part : partsOf(boardNamed(step().board))) {
        if (part.dimension == Dimension::Ending) {
            sentences.append(translated(part.text));
        }
    }
    return sentences.join(u' ');
}

void Lessons::changeCourse() {
    m_changedFor = m_changedFor == board() ? QString() : board();
    resume();
}

void Lessons::present() {
    if (count() == 0) {
        conclude(Idle, {});
        return;
    }
    std::unique_ptr<Game> start =
        std::move(*boardNamed(step().board).open(step().position.toStdString()));
    const Side learner = start->mover();
    pose(std::move(start), Names::youAs(learner, Names::seats()[!learner]));
}

QString Lessons::answer() const {
    return played() > 0 && stage() == Asking ? toQt(game().legalMoves().front().name)
                                             : step().answers.first();
}

void Lessons::showAnswer() {
    tryAgain();
    entry()->suggest(answer().toStdString(), tr("Try this."));
}

QString Lessons::accountOfAttempt(const Turn& turn) {
    if (m_generated && !made().tellsMove) {
        return {};
    }
    if (!m_generated || !turn.outcome) {
        return accountOf(turn) + u' ';
    }
    const Narrator narrator(game().geometry(), scene()->players());
    return QStringList{accountOf(turn), narrator.whyOver(game()), narrator.leftovers(turn),
                       Names::verdict(*turn.outcome, scene()->players())}
               .join(u' ')
               .simplified() +
           u' ';
}

void Lessons::judge(const Turn& turn) {
    const LessonStep now = step();
    const QString account = accountOfAttempt(turn);
    if (played() > 1 || now.answers.contains(toQt(turn.move))) {
        if (m_generated && !turn.outcome && game().view().choice == Choice::FreeCapture) {
            ask(account.isEmpty() ? tr("Now choose a pit to capture.") : account.trimmed());
            return;
        }
        const auto solve = [this, said = (account + now.done).trimmed()](const Turn& /*last*/) {
            markDone();
            conclude(Solved, said);
        };
        if (m_generated && made().awaitsRival && game().mover() != turn.mover && !turn.outcome) {
            show(game().legalMoves().back().name, solve);
        } else {
            solve(turn);
        }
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
