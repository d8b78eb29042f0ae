#include "engine/rulebook/first_lesson.h"

#include "engine/core/random.h"
#include "engine/core/stable_sort.h"
#include "engine/rulebook/goals.h"
#include "engine/rulebook/grammar.h"
#include "engine/sowing/description.h"
#include "engine/sowing/text/position_string.h"

#include <map>

namespace mancala::rulebook {
namespace {

/// English characters that fit beside the board in the smallest window. The rest follows the move.
constexpr std::size_t longestText = 360;
/// No more moves than these are tried for being answers; a step with more is left out.
constexpr std::size_t mostMovesJudged = 200;

/// A step before its task is set: the rule whose diagram it plays, and all that it has to say.
struct Draft {
    Skill skill;
    const Rule* rule;
    Phrases sentences;
    std::optional<Phrase> title;
};

Phrases sentencesOf(const Rule& rule) {
    Phrases sentences;
    std::ranges::transform(rule.sentences, std::back_inserter(sentences), &Rule::Sentence::text);
    return sentences;
}

void extend(Phrases& sentences, Phrases more) {
    std::ranges::move(more, std::back_inserter(sentences));
}

bool hasMoveToShow(const Rule& rule) {
    return rule.example && !rule.example->move.empty();
}

bool isCapture(Skill skill) {
    return skill == Skill::Capture || skill == Skill::Claim || skill == Skill::Raid;
}

Phrase titleOf(Skill skill) {
    return pick(skill, {{},
                        phrase("Lesson", "Your pits"),
                        phrase("Lesson", "Sowing"),
                        phrase("Lesson", "Right round the board"),
                        phrase("Lesson", "Your store"),
                        phrase("Lesson", "Sowing on"),
                        phrase("Lesson", "Choosing a pit"),
                        phrase("Lesson", "Capturing"),
                        phrase("Lesson", "Several pits at once"),
                        phrase("Lesson", "Claiming a pit"),
                        phrase("Lesson", "Taking from a claimed pit"),
                        phrase("Lesson", "Feeding"),
                        phrase("Lesson", "With nothing to play"),
                        phrase("Lesson", "The opening"),
                        phrase("Lesson", "How play ends"),
                        phrase("Lesson", "The next round")});
}

/// A first lesson teaches every capture, but leaves the finer points of the rest to the book.
int mostStepsOf(Skill skill) {
    constexpr int allCaptures = 8;
    if (isCapture(skill)) {
        return allCaptures;
    }
    return skill == Skill::Choosing || skill == Skill::Opening || skill == Skill::Ending ? 2 : 1;
}

/// The start, or else the first position of a seeded game in which the opening is over.
std::string firstOrdinaryPosition(const RuleSet& rules) {
    constexpr int mostMoves = 400;
    if (!rules.description) {
        return rules.start;
    }
    const sowing::Description& described = *rules.description;
    Random lots(1);
    const std::unique_ptr<Game> game = rules.newGame();
    for (int moves = 0; moves < mostMoves && !game->outcome(); ++moves) {
        const auto position = sowing::parsePosition(described, game->position());
        if (position && position->mover == Side::South && position->stage == sowing::Stage::Play &&
            described.phaseOf(*position) == nullptr) {
            return game->position();
        }
        game->playByLot(lots);
    }
    return rules.start;
}

class LessonWriter {
public:
    LessonWriter(const RuleBook& book, const RuleSet& rules) : m_book(book), m_rules(rules) {}

    std::vector<Step> write() {
        for (const Chapter& chapter : m_book) {
            for (const Rule& rule : chapter.rules) {
                if (m_rules.description) {
                    gather(rule);
                } else if (hasMoveToShow(rule)) { // rules that are code are taught as they come
                    m_drafts.push_back({Skill::None, &rule, sentencesOf(rule), chapter.title});
                }
            }
        }
        stableSort(m_drafts, {}, [](const Draft& draft) {
            return draft.skill == Skill::Run ? Skill::Capture : draft.skill;
        });
        std::vector<Step> steps{firstStep()};
        for (Draft& draft : m_drafts) {
            extend(draft.sentences, std::exchange(m_asides[draft.skill], {}));
            if (std::optional<Step> step = stepOf(draft)) {
                steps.push_back(std::move(*step));
            }
        }
        close(steps.back());
        return steps;
    }

private:
    Draft* lastOf(Skill skill) {
        const auto last =
            std::ranges::find(m_drafts.rbegin(), m_drafts.rend(), skill, &Draft::skill);
        return last == m_drafts.rend() ? nullptr : &*last;
    }

    void gather(const Rule& rule) {
        if (rule.skill == Skill::Pits && !rule.cue.phase) {
            m_lifting = rule.sentences.front().text;
        }
        if (rule.cue.phase) {
            gatherOpening(rule);
        } else if (rule.skill == Skill::None) {
            return;
        } else if (Draft* sowing = lastOf(Skill::Sowing);
                   sowing != nullptr && rule.skill == Skill::Sowing) {
            extend(sowing->sentences, sentencesOf(rule));
        } else if (rule.isAside || !rule.cue.shows ||
                   (rule.skill == Skill::Ending && !hasMoveToShow(rule))) {
            extend(m_asides[rule.skill], sentencesOf(rule));
        } else if (hasMoveToShow(rule) && std::ranges::count(m_drafts, rule.skill, &Draft::skill) <
                                              mostStepsOf(rule.skill)) {
            Phrases sentences = reminderFor(rule.skill);
            extend(sentences, sentencesOf(rule));
            m_drafts.push_back({rule.skill, &rule, std::move(sentences)});
        }
    }

    /// The sentence that a rule follows on from in the book.
    Phrases reminderFor(Skill skill) {
        if (const Draft* capture = lastOf(Skill::Capture);
            capture != nullptr && skill == Skill::Run) {
            return {capture->sentences.front()};
        }
        return skill == Skill::Choosing ? Phrases{m_lifting} : Phrases();
    }

    /// Each phase is one step, and each capture of its own is one more.
    void gatherOpening(const Rule& rule) {
        if (std::exchange(m_phase, rule.cue.phase) != rule.cue.phase) {
            m_preface = rule.sentences.front().text;
            m_drafts.push_back({Skill::Opening, &rule, sentencesOf(rule)});
            return;
        }
        Draft& draft = m_drafts.back();
        if (hasMoveToShow(*draft.rule) && hasMoveToShow(rule) && isCapture(rule.skill)) {
            m_drafts.push_back({Skill::Opening, &rule, {m_preface}});
        } else if (!hasMoveToShow(*draft.rule)) {
            draft.rule = &rule;
        }
        extend(m_drafts.back().sentences, sentencesOf(rule));
    }

    Step firstStep() {
        Phrases sentences{phrase("Lesson", "You sit at the bottom, and North at the top."),
                          m_book.front().rules.front().sentences.back().text};
        extend(sentences, m_rules.description ? std::move(m_asides[Skill::Pits])
                                              : sentencesOf(m_book[1].rules.front()));
        Step step = anyMoveFrom(firstOrdinaryPosition(m_rules));
        name(step, titleOf(Skill::Pits));
        step.text = inARow(std::move(sentences));
        step.task = phrase("Lesson", "Press any pit that you may play.");
        step.done = phrase("Lesson", "That was a move. Dropping the seeds one by one is called "
                                     "sowing, and the next steps take it slowly.");
        return step;
    }

    std::optional<Step> stepOf(const Draft& draft) {
        if (!hasMoveToShow(*draft.rule)) {
            return std::nullopt;
        }
        const Example& example = *draft.rule->example;
        const std::unique_ptr<Game> game = std::move(*m_rules.open(example.position));
        if (draft.skill == Skill::Opening &&
            happens(*game->clone()->play(example.move), EventKind::Race)) {
            return raceStep(draft);
        }
        const std::vector<LegalMove> moves = game->legalMoves();
        if (moves.size() > mostMovesJudged) {
            return std::nullopt;
        }
        Goal goal = goalOf(*draft.rule, m_rules);
        Step step;
        step.position = example.position;
        step.task = std::move(goal.task);
        step.answers = {example.move};
        step.why = std::move(goal.why);
        for (const LegalMove& move : moves) {
            if (move.name != example.move && (!goal.isMetBy || goal.isMetBy(game->preview(move)))) {
                step.answers.push_back(move.name);
            }
        }
        name(step, draft.title.value_or(titleOf(draft.skill)));
        word(step, draft.sentences);
        return step;
    }

    /// From the start, where the book's diagram is of a race under way.
    Step raceStep(const Draft& draft) {
        Step step = anyMoveFrom(m_rules.start);
        step.task = phrase("Lesson", "Choose any pit that you may play, and watch the race.");
        step.awaitsRival = true;
        name(step, titleOf(draft.skill));
        word(step, draft.sentences);
        step.done = step.done.value_or(phrase("Lesson", "You both sowed at the same time."));
        return step;
    }

    Step anyMoveFrom(const std::string& position) const {
        Step step;
        step.position = position;
        step.tellsMove = false;
        for (const LegalMove& move : (*m_rules.open(position))->legalMoves()) {
            step.answers.push_back(move.name);
        }
        return step;
    }

    /// The id is made from the English title, so that progress outlasts a new step elsewhere.
    void name(Step& step, const Phrase& title) {
        const int number = ++m_titles[title.english()];
        step.id = title.english() + '-' + std::to_string(number);
        std::ranges::replace(step.id, ' ', '-');
        step.title = number == 1 ? title : phrase("Lesson", "%1 (%2)").with(title).with(number);
    }

    static void word(Step& step, const Phrases& sentences) {
        std::size_t length = sentences.front().english().size();
        const auto rest =
            std::find_if(sentences.begin() + 1, sentences.end(), [&](const Phrase& one) {
                length += 1 + one.english().size();
                return length > longestText;
            });
        step.text = inARow({sentences.begin(), rest});
        if (rest != sentences.end()) {
            step.done = inARow({rest, sentences.end()});
        }
    }

    /// An ending or an opening that has no step is told all the same.
    void close(Step& last) {
        Phrases sentences = last.done ? Phrases{*last.done} : Phrases();
        extend(sentences, std::move(m_asides[Skill::Ending]));
        extend(sentences, std::move(m_asides[Skill::Opening]));
        sentences.push_back(
            phrase("Lesson", "You know enough to begin. The game's page has the complete rules."));
        last.done = inARow(std::move(sentences));
    }

    const RuleBook& m_book;
    const RuleSet& m_rules;
    std::vector<Draft> m_drafts;
    std::map<Skill, Phrases> m_asides; ///< waiting for the first step of their skill
    std::map<std::string, int> m_titles;
    Phrase m_lifting;
    std::optional<std::size_t> m_phase;
    Phrase m_preface; ///< of that phase
};

} // namespace

std::vector<Step> firstLesson(const RuleBook& book, const RuleSet& rules) {
    return LessonWriter(book, rules).write();
}

} // namespace mancala::rulebook
