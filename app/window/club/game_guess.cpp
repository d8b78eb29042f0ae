#include "app/window/club/game_guess.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"

namespace mancala {

GameGuess::GameGuess(QObject* parent) : QObject(parent) {
    guess();
}

QString GameGuess::answers() const {
    QStringList pairs;
    for (const RuleQuestion& question : ruleQuestions()) {
        if (m_answers.contains(question.id)) {
            pairs.append(question.id + u'=' + m_answers[question.id]);
        }
    }
    return pairs.join(u' ');
}

void GameGuess::setAnswers(const QString& answers) {
    m_answers.clear();
    for (const QString& pair : answers.split(u' ', Qt::SkipEmptyParts)) {
        m_answers[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    }
    guess();
}

void GameGuess::answer(const QString& question, const QString& answer) {
    m_answers[question] = answer;
    if (answer.isEmpty()) {
        m_answers.remove(question);
    }
    guess();
}

void GameGuess::guess() {
    QList<QuestionRow> rows;
    for (const RuleQuestion& question : ruleQuestions()) {
        if (question.weight > 0) {
            rows.append(QuestionRow::of(question, m_answers.value(question.id)));
            rows.last().answers.append({{}, tr("Not sure")});
        }
    }
    m_questions.assign(rows);
    m_task.cancel();
    if (m_answers.isEmpty()) {
        show({});
        return;
    }
    m_busy = true;
    emit changed();
    m_task.start([this, answers = m_answers](const BackgroundTask::Context& context) {
        context.post([this, guesses = guessGame(answers)] { show(guesses); });
    });
}

void GameGuess::show(const QList<Guess>& guesses) {
    constexpr qsizetype guessesShown = 5;
    QList<GuessRow> rows;
    for (const Guess& one : guesses.mid(0, guessesShown)) {
        QStringList misfits;
        for (const auto& [id, own] : one.otherwise.asKeyValueRange()) {
            const RuleQuestion& question = ruleQuestion(id);
            const auto answer = std::ranges::find(question.answers, own, &RuleAnswer::id);
            misfits.append(tr("%1 Here: %2.")
                               .arg(translated(question.text), answer == question.answers.end()
                                                                   ? tr("another way")
                                                                   : translated(answer->label)));
        }
        rows.append({toQt(one.rules->game), idOf(*one.rules), Names::board(*one.rules),
                     misfits.isEmpty(),
                     misfits.isEmpty() ? tr("It fits all your answers.") : misfits.join(u'\n')});
    }
    m_fitting = static_cast<int>(std::ranges::count(guesses, 0, &Guess::weightMissed));
    m_guesses.assign(rows);
    m_busy = false;
    emit changed();
}

} // namespace mancala
