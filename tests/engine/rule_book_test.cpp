#include "engine/boards/rule_file.h"
#include "engine/core/random.h"
#include "engine/rulebook/examples.h"
#include "engine/rulebook/first_lesson.h"
#include "engine/rulebook/rule_parts.h"
#include "tests/engine/random_rules.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

namespace rule_book_test {

using namespace mancala;
using namespace mancala::rulebook;
using namespace mancala::test;

namespace {

QString inEnglish(const Phrase& said) {
    return QString::fromStdString(said.english());
}

Passage paragraphsOf(RuleBook book) {
    Passage all;
    for (Chapter& chapter : book) {
        append(all, std::move(chapter.rules));
    }
    return all;
}

RuleBook illustratedBook(const RuleSet& rules) {
    RuleBook book = ruleBookOf(rules);
    illustrate(book, rules);
    return book;
}

Passage illustrated(const RuleSet& rules) {
    return paragraphsOf(illustratedBook(rules));
}

QString textOf(const RuleSet& rules) {
    QStringList paragraphs;
    for (const Rule& rule : paragraphsOf(ruleBookOf(rules))) {
        paragraphs.append(inEnglish(rule.text()));
    }
    return paragraphs.join(u'\n');
}

QStringList summaryOf(const RuleSet& rules) {
    QStringList sentences;
    for (const RulePart& part : partsOf(rules)) {
        sentences.append(inEnglish(part.text));
    }
    return sentences;
}

bool isWholeSentence(const QString& text) {
    static const QRegularExpression whole(R"(^[A-Za-z](?:[^%\s]| (?![ ,.]))*\.$)");
    return whole.match(text).hasMatch();
}

/// The boards and results of a few seeded games, whatever their moves are called.
std::vector<Seeds> courseOfPlay(const RuleSet& rules) {
    std::vector<Seeds> course;
    Random lots(5);
    for (int games = 0; games < 3; ++games) {
        const std::unique_ptr<Game> game = rules.newGame();
        for (int moves = 0; moves < 60 && !game->outcome(); ++moves) {
            game->playByLot(lots);
            std::ranges::copy(game->view().seeds, std::back_inserter(course));
            course.push_back(static_cast<int>(game->mover()));
        }
        const std::optional<Outcome> outcome = game->outcome();
        course.push_back(outcome && outcome->winner ? static_cast<int>(*outcome->winner) : 2);
    }
    return course;
}

/// Changes one key of a rule file, to a value that it has in some other file.
class Mutator {
public:
    void learnFrom(const QJsonValue& value, const QString& place = {}) {
        for (const QJsonValue item : value.toArray()) {
            learnFrom(item, place);
        }
        const QJsonObject object = value.toObject();
        for (const QString& key : object.keys()) {
            if (!m_known[place].contains(std::pair(key, object[key]))) {
                m_known[place].append({key, object[key]});
            }
            learnFrom(object[key], key);
        }
    }

    QJsonValue mutated(const QJsonValue& value, const QString& place = {}) {
        if (value.isArray() && !value.toArray().isEmpty()) {
            QJsonArray items = value.toArray();
            const qsizetype index = below(items.size());
            items[index] = mutated(items.at(index), place);
            return items;
        }
        if (!value.isObject()) {
            return value.isDouble() ? QJsonValue(value.toInt() + 1) : value;
        }
        QJsonObject object = value.toObject();
        const auto& known = m_known[place];
        const QString own = object.isEmpty() ? QString() : object.keys().at(below(object.size()));
        const qsizetype how = below(6);
        if (how == 0 || known.isEmpty()) {
            object.remove(own);
        } else if (how <= (place.isEmpty() ? 1 : 3)) {
            const auto& [key, other] = known[below(known.size())];
            object.insert(key, other);
        } else {
            object.insert(own, mutated(object.value(own), own));
        }
        return object;
    }

private:
    qsizetype below(qsizetype limit) {
        return static_cast<qsizetype>(m_lots.below(static_cast<std::size_t>(limit)));
    }

    Random m_lots{3};
    QHash<QString, QList<std::pair<QString, QJsonValue>>> m_known;
};

QJsonObject playOfFile(const RuleSet& rules) {
    QJsonObject file = QJsonDocument::fromJson(QByteArray::fromStdString(rules.file)).object();
    for (const char* key : {"$schema", "name", "title", "order", "look", "words"}) {
        file.remove(key);
    }
    return file;
}

std::optional<Example> exampleFor(const RuleSet& rules, const QString& words) {
    for (const Rule& rule : illustrated(rules)) {
        if (inEnglish(rule.text()).contains(words)) {
            return rule.example;
        }
    }
    return std::nullopt;
}

/// Rules that no position can show, for reasons that the rule book does not work out.
bool isNeverNeeded(const RuleSet& rules, const QString& text) {
    // In Gamacha the foremost pit is never barred. In Luuth a capture leaves its four behind. In
    // Koro the second player can lift any pit of two, and so is stuck only when the game is over.
    return (rules.game == "gamacha" && text.startsWith("If you have no move")) ||
           ((rules.game == "luuth" || rules.game == "koro") &&
            text.startsWith("Play stops when neither player"));
}

/// Rules with no diagram, or one that does not show them, or one that another rule has.
QStringList faultsOfDiagrams(const RuleBook& book, const RuleSet& rules) {
    QStringList faults;
    std::set<std::pair<std::string, std::string>> shown;
    for (const Rule& rule : paragraphsOf(book)) {
        const QString text = inEnglish(rule.text());
        if (!isWholeSentence(text)) {
            faults.append("Not a sentence: " + text);
        } else if (!rule.cue.shows || (!rule.example && isNeverNeeded(rules, text))) {
            continue;
        } else if (!rule.example) {
            faults.append("No diagram: " + text);
        } else if (!rule.cue.shows(
                       must(must(rules.open(rule.example->position))->play(rule.example->move)))) {
            faults.append("Not shown: " + text);
        } else if (!shown.emplace(rule.example->position, rule.example->move).second) {
            faults.append("A repeated diagram: " + text);
        }
    }
    return faults;
}

/// Steps that cannot be played or read.
QStringList faultsOfLesson(const std::vector<Step>& lesson, const RuleSet& rules) {
    QStringList faults;
    for (const Step& step : lesson) {
        const auto game = must(rules.open(step.position));
        const auto isLegal = [&](const std::string& move) { return game->clone()->play(move); };
        const bool playable =
            !step.answers.empty() && std::ranges::all_of(step.answers, [&](const auto& move) {
                return bool(isLegal(move));
            });
        const bool answersMistakes = step.why || step.answers.size() == game->legalMoves().size();
        if (!playable || !answersMistakes || !isWholeSentence(inEnglish(step.text)) ||
            !isWholeSentence(inEnglish(step.task)) ||
            std::ranges::count(lesson, step.id, &Step::id) != 1) {
            faults.append("A bad step: " + inEnglish(step.text));
        }
    }
    return faults;
}

QStringList titlesOf(const std::vector<Step>& lesson) {
    QStringList titles;
    for (const Step& step : lesson) {
        titles.append(inEnglish(step.title));
    }
    return titles;
}

/// The sentences that say how to capture by the main rules, and that no step has.
QStringList untaughtCaptures(const RuleBook& book, const std::vector<Step>& lesson) {
    QStringList untaught;
    for (const Rule& rule : paragraphsOf(book)) {
        const QString sentence = inEnglish(rule.sentences.front().text);
        const auto teaches = [&](const Step& step) {
            return inEnglish(step.text).contains(sentence);
        };
        if (rule.skill == Skill::Capture && !rule.cue.phase &&
            std::ranges::none_of(lesson, teaches)) {
            untaught.append("Not taught: " + sentence);
        }
    }
    return untaught;
}

std::vector<Step> lessonOf(const RuleSet& rules) {
    return firstLesson(illustratedBook(rules), rules);
}

} // namespace

class RuleBookTest : public QObject {
    Q_OBJECT

private slots:
    void aBookSaysWhatItsFileDoes_data() {
        QTest::addColumn<QString>("sentence");
        QTest::newRow("oware") << "If your last seed brings a pit on your opponent's side to two "
                                  "or three seeds, you capture the seeds in that pit.";
        QTest::newRow("kalah") << "If your last seed falls in your store, you move again.";
        QTest::newRow("toguz-kumalak")
            << "a pit in your opponent's row (other than the one on your far left) to exactly "
               "three seeds, you claim that pit as your tuzdyk.";
        QTest::newRow("omweso") << "from one of your four leftmost pits";
        QTest::newRow("o-an-quan") << "Put one mandarin in each end pit";
        QTest::newRow("hus") << "on the right of your inner row, and leave the rest of it empty.";
        QTest::newRow("bao") << "this is takasia";
        QTest::newRow("bao-simple") << "Play stops after 40 moves in a row without a capture";
    }
    void aBookSaysWhatItsFileDoes() {
        QFETCH(const QString, sentence);
        const QString text = textOf(rulesOf(QTest::currentDataTag()));
        QVERIFY2(text.contains(sentence), qPrintable(text));
    }

    void aBookSaysNothingOfWhatAGameLacks() {
        const QString text = textOf(rulesOf("kalah"));
        for (const char* word : {"claim", "feed", "match", "limits", "end pit", "sow on"}) {
            QVERIFY2(!text.contains(word), word);
        }
    }

    void gamesThatShareARuleShareItsSentence() {
        const QStringList kalah = summaryOf(rulesOf("kalah", "4-seeds"));
        QStringList differing = summaryOf(rulesOf("kalah", "6-seeds"));
        differing.removeIf([&](const QString& sentence) { return kalah.contains(sentence); });
        QCOMPARE(differing, {"Put six seeds in each pit."});
        QCOMPARE(summaryOf(rulesOf("bao")).first(), summaryOf(rulesOf("omweso")).first());
    }

    void filesThatPlayDifferentlyReadDifferently() {
        Random lots(11);
        std::vector<RuleSet> sets;
        for (const RuleSet* rules : games()) {
            if (rules->description) {
                sets.push_back(*rules);
            }
        }
        std::generate_n(std::back_inserter(sets), 60, [&] { return randomRuleSet(lots); });
        Mutator mutator;
        for (const RuleSet& rules : sets) {
            mutator.learnFrom(playOfFile(rules));
        }
        int retold = 0;
        for (int attempt = 0; attempt < 6000; ++attempt) {
            const RuleSet& rules = sets[lots.below(sets.size())];
            const QByteArray file = QJsonDocument(mutator.mutated(playOfFile(rules)).toObject())
                                        .toJson(QJsonDocument::Compact);
            const Result<RuleSet> other =
                ruleSetFrom(file.toStdString(), {"changed.json", "changed", "standard"});
            if (!other || other->digest == rules.digest) {
                continue;
            }
            const QByteArray original =
                QJsonDocument(playOfFile(rules)).toJson(QJsonDocument::Compact);
            const RuleSet unworded = must(
                ruleSetFrom(original.toStdString(), {"original.json", "original", "standard"}));
            if (summaryOf(*other) != summaryOf(unworded)) {
                ++retold;
                QVERIFY2(textOf(*other) != textOf(unworded), file);
            } else if (courseOfPlay(*other) != courseOfPlay(unworded)) {
                qWarning("%s", original.constData());
                QFAIL(file);
            }
        }
        QVERIFY2(retold > 1000, qPrintable(QString::number(retold)));
    }

    void randomRulesGetWholeSentencesAndPlayableDiagrams() {
        Random lots(7);
        for (int count = 0; count < 400; ++count) {
            const RuleSet rules = randomRuleSet(lots);
            for (const Rule& rule :
                 count % 20 == 0 ? illustrated(rules) : paragraphsOf(ruleBookOf(rules))) {
                QVERIFY2(!rule.sentences.empty(), rules.file.c_str());
                for (const Rule::Sentence& sentence : rule.sentences) {
                    QVERIFY2(isWholeSentence(inEnglish(sentence.text)),
                             sentence.text.english().c_str());
                }
                if (rule.example) {
                    const auto game = must(rules.open(rule.example->position));
                    QVERIFY(rule.example->move.empty() || game->play(rule.example->move));
                    QVERIFY2(isWholeSentence(inEnglish(rule.example->caption)),
                             rule.example->caption.english().c_str());
                }
            }
        }
    }

    void everyRuleThatCanBeShownHasADiagramAndEveryGameALesson_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("id");
        for (const RuleSet& rules : ruleSetsForThisBuild()) {
            QTest::addRow("%s %s", rules.game.c_str(), rules.rules.c_str())
                << QString::fromStdString(rules.game) << QString::fromStdString(rules.rules);
        }
    }
    void everyRuleThatCanBeShownHasADiagramAndEveryGameALesson() {
        QFETCH(const QString, game);
        QFETCH(const QString, id);
        const RuleSet& rules = rulesOf(game.toStdString(), id.toStdString());
        const RuleBook book = illustratedBook(rules);
        const std::vector<Step> lesson = firstLesson(book, rules);
        const QStringList faults = faultsOfDiagrams(book, rules) + faultsOfLesson(lesson, rules) +
                                   untaughtCaptures(book, lesson);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
        QVERIFY(lesson.size() >= 3);
    }

    void randomRulesGetALessonThatCanBePlayed() {
        Random lots(13);
        for (int count = 0; count < 15; ++count) {
            const RuleSet rules = randomRuleSet(lots);
            const QStringList faults = faultsOfLesson(lessonOf(rules), rules);
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n') + rules.file.c_str()));
        }
    }

    void aLessonTakesTheRulesInTheOrderThatTheyAreNeeded() {
        QCOMPARE(titlesOf(lessonOf(rulesOf("kalah"))),
                 QStringList({"Your pits", "Sowing", "Your store", "Capturing", "How play ends"}));
        QCOMPARE(titlesOf(lessonOf(rulesOf("hus"))),
                 QStringList({"Your pits", "Sowing", "Sowing on", "Capturing", "How play ends"}));
    }

    void aStepTakesEveryMoveThatDoesItsTaskAndNoOther() {
        const RuleSet& rules = rulesOf("kalah");
        const Step store = lessonOf(rules).at(2);
        const auto game = must(rules.open(store.position));
        const std::vector<Seeds> seeds = game->view().seeds;
        std::vector<std::string> reaching;
        for (int pit = 0; pit < 6; ++pit) {
            if (seeds[pit] % 13 == 6 - pit) {
                reaching.emplace_back(1, static_cast<char>('A' + pit));
            }
        }
        QVERIFY(std::ranges::is_permutation(store.answers, reaching));
        QVERIFY(std::ssize(reaching) < std::ssize(game->legalMoves()));
    }

    void theDiagramOfARepetitionComesRound() {
        const RuleSet& rules = rulesOf("oware");
        const Example example = exampleFor(rules, "comes round again").value();
        const auto game = must(rules.open(example.position));
        static const QRegularExpression move(R"(\b[A-Fa-f]\b)");
        for (const auto& match : move.globalMatch(inEnglish(example.caption))) {
            QVERIFY(!game->outcome());
            QVERIFY(game->play(match.captured().toStdString()));
        }
        QCOMPARE(game->outcome().value().ending, Ending::Repetition);
    }

    void aDiagramShowsItsOwnCaptureAndNotTheOther() {
        const RuleSet& rules = rulesOf("mangala");
        const auto storesOwnSeed = [&](const Example& example) {
            const auto game = must(rules.open(example.position));
            const Turn turn = must(game->play(example.move));
            return std::ranges::any_of(turn.events, [&](const Event& event) {
                return event.kind == EventKind::Capture &&
                       game->geometry()[event.from].owner == turn.mover;
            });
        };
        QVERIFY(!storesOwnSeed(exampleFor(rules, "an even number").value()));
        QVERIFY(storesOwnSeed(exampleFor(rules, "an empty pit on your side").value()));
    }

    void theDiagramOfFeedingHasAStarvedOpponentAndAPitThatFallsShort() {
        const RuleSet& rules = rulesOf("oware");
        const Example example = exampleFor(rules, "you must feed").value();
        const auto game = must(rules.open(example.position));
        const std::vector<Seeds> seeds = game->view().seeds;
        const auto occupied = [&](int first) {
            return std::count_if(&seeds[first], &seeds[first + 6],
                                 [](Seeds count) { return count > 0; });
        };
        QCOMPARE(game->mover(), Side::South);
        QCOMPARE(occupied(6), 0);
        QVERIFY(occupied(0) > std::ssize(game->legalMoves()));
    }

    void diagramsAreTheSameEachTime() {
        const auto positions = [] {
            std::vector<std::string> all;
            for (const Rule& rule : illustrated(rulesOf("bao"))) {
                all.push_back(rule.example.value_or(Example()).position);
            }
            return all;
        };
        const std::vector<std::string> first = positions();
        QCOMPARE(positions(), first);
    }

    void aCancelledSearchFindsNothing() {
        const std::atomic cancelled = true;
        RuleBook book = ruleBookOf(rulesOf("oware"));
        illustrate(book, rulesOf("oware"), {.cancelled = &cancelled});
        const auto hasMove = [](const Rule& rule) {
            return rule.example && !rule.example->move.empty();
        };
        QVERIFY(std::ranges::none_of(paragraphsOf(book), hasMove));
    }
};

const mancala::test::Suite suite("rule_book_test", mancala::test::runTest<RuleBookTest>);

} // namespace rule_book_test

#include "rule_book_test.moc"
