#include "app/window/club/house_rules.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "archive/variants/variant_folder.h"
#include "archive/variants/variant_trial.h"
#include "archive/whole_file.h"

namespace mancala {

void HouseRules::begin(const RuleSet& original) {
    m_draft.emplace(original);
    m_savedFile = m_draft->file();
    m_originalId = toQt(original.game);
    m_originalName = Names::board(original);
    m_approximate = !original.description;
    m_name = isShipped(original) ? QString() : toQt(original.name);
    if (findGuestRules(original.game) == &original || !findRuleSet(original.game)) {
        m_originalName = m_name;
    }
    m_topic = topics().first().value;
    m_lastAnswered.clear();
    m_news.clear();
    listSaved();
    check();
}

void HouseRules::startFrom(const QString& board, const QString& answers) {
    begin(boardNamed(board));
    for (const QString& pair : answers.split(u' ', Qt::SkipEmptyParts)) {
        m_lastAnswered = pair.section(u'=', 0, 0);
        m_draft->answer(ruleQuestion(m_lastAnswered), pair.section(u'=', 1));
    }
    if (!answers.isEmpty()) {
        check();
    }
}

void HouseRules::open(const QString& path) {
    const Result<const RuleSet*> rules =
        isRuleFilePath(path.toStdString())
            ? findRuleSetOrFile(path.toStdString())
            : phrase("HouseRules", "A rule file’s name ends in .json.");
    if (rules) {
        begin(**rules);
    } else {
        tell(translated(rules.error()), true);
    }
}

void HouseRules::forget() {
    m_draft.reset();
    m_originalId.clear();
}

void HouseRules::answer(const QString& question, const QString& answer) {
    m_draft->answer(ruleQuestion(question), answer);
    m_lastAnswered = question;
    m_news.clear();
    check();
}

void HouseRules::check() {
    m_trier.cancel();
    const Result<const RuleSet*> rules = m_draft->rules();
    m_fault = rules ? std::nullopt : std::optional(rules.error());
    m_trying = static_cast<bool>(rules);
    m_trial = {};
    m_nearest = {};
    if (rules) {
        m_board = idOf(**rules);
        emit boardChanged();
        m_trier.start(
            [this, draft = *m_draft, rules = *rules](const BackgroundTask::Context& context) {
                const std::optional<SelfPlayAccount> trial = tryOut(draft, context.control());
                if (trial) {
                    context.post([this, trial, nearest = nearestRecordedTo(*rules)] {
                        m_trial = *trial;
                        m_nearest = nearest;
                        m_trying = false;
                        reword();
                    });
                }
            });
    }
    reword();
}

void HouseRules::reword() {
    QList<QuestionRow> rows;
    for (const RuleQuestion& question : ruleQuestions()) {
        if (!m_draft || m_topic != question.topic.pattern || !m_draft->asks(question)) {
            continue;
        }
        QuestionRow& row =
            rows.emplace_back(QuestionRow::of(question, m_draft->answerTo(question)));
        const QString original = m_draft->originalAnswerTo(question);
        if (original == RuleDraft::asOriginal || row.answer == RuleDraft::asOriginal) {
            row.answers.prepend({RuleDraft::asOriginal, tr("Its own way: see the rules")});
        }
        row.altered = row.answer != original;
        row.fault = question.id == m_lastAnswered ? fault() : QString();
    }
    m_faultIsElsewhere =
        m_fault && std::ranges::count(rows, m_lastAnswered, &QuestionRow::key) == 0;
    m_questions.assign(rows);
    m_findings.assign(FindingRow::allOf(m_trial));
    emit changed();
}

QList<Option> HouseRules::topics() const {
    QList<Option> options;
    for (const RuleQuestion& question : ruleQuestions()) {
        if (options.isEmpty() || options.last().value != question.topic.pattern) {
            options.append({question.topic.pattern, translated(question.topic)});
        }
    }
    return options;
}

void HouseRules::setTopic(const QString& topic) {
    m_topic = topic;
    reword();
}

QString HouseRules::nearestGame() const {
    return m_nearest.rules != nullptr ? toQt(m_nearest.rules->game) : QString();
}

QString HouseRules::nearestName() const {
    return m_nearest.rules != nullptr ? Names::board(*m_nearest.rules) : QString();
}

QString HouseRules::nearestAccount() const {
    if (m_nearest.differences.empty()) {
        return tr("These are its very rules.");
    }
    const auto& [dimension, own, recorded] = m_nearest.differences.front();
    const QString count =
        tr("It differs in %n rule(s).", nullptr, static_cast<int>(m_nearest.differences.size()));
    return count + u' ' +
           (recorded ? tr("It has this one: %1").arg(translated(*recorded))
                     : tr("It lacks this one: %1").arg(translated(*own)));
}

QString HouseRules::namesake() const {
    const auto same = std::ranges::find(m_saved, m_name.simplified(), &Option::label);
    return same == m_saved.end() ? QString() : same->value;
}

void HouseRules::listSaved() {
    m_saved.clear();
    for (const auto& [id, name] : savedVariants()) {
        m_saved.append({id, name});
    }
}

void HouseRules::save() {
    const bool replaces = !namesake().isEmpty();
    const Result<QString> id = saveVariant(m_dataFolder, m_name.simplified(), *m_draft);
    if (!id) {
        tell(translated(id.error()), true);
        return;
    }
    m_savedFile = m_draft->file();
    listSaved();
    tell(replaces ? tr("Saved. Games that were played under its earlier rules keep those rules.")
                  : tr("Saved. It is now among your games, with opponents, scores, a lesson and a "
                       "sheet to print."),
         false);
}

void HouseRules::remove() {
    const bool isRemoved = removeVariant(m_dataFolder, namesake());
    listSaved();
    tell(isRemoved ? tr("It is no longer among your games. Saving it again brings it back, with "
                        "its scores.")
                   : tr("Its folder could not be removed."),
         !isRemoved);
}

void HouseRules::exportTo(const QString& path) {
    const std::optional<Phrase> trouble = saveWhole(path, m_draft->file(m_name.simplified()));
    tell(Names::saving(path, trouble), trouble.has_value());
}

void HouseRules::tell(const QString& news, bool troubled) {
    m_news = news;
    m_troubled = troubled;
    emit changed();
}

} // namespace mancala
