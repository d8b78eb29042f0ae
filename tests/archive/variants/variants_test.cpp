#include "archive/variants/plain_causes.h"
#include "archive/variants/recorded_games.h"
#include "archive/variants/variant_folder.h"
#include "archive/variants/variant_trial.h"
#include "engine/core/random.h"
#include "tests/archive/catalogue/own_games.h"
#include "tests/engine/read_games.h"
#include "tests/suite.h"

namespace variants_test {

using namespace mancala;
using namespace mancala::test;

namespace {

using Answers = QList<std::pair<QString, QString>>;

RuleDraft draftOf(const char* game, const Answers& answers = {}) {
    RuleDraft draft(rulesOf(game));
    for (const auto& [question, answer] : answers) {
        draft.answer(ruleQuestion(question), answer);
    }
    return draft;
}

} // namespace

class VariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aDraftOfAnyGameBeginsWithItsVeryRules() {
        for (const RuleSet& rules : ruleSets()) {
            const RuleSet drafted = must(ruleSetFrom(RuleDraft(rules).file(), {rules.game}));
            QVERIFY2(!rules.description || drafted.digest == rules.digest, rules.game.c_str());
        }
    }

    void anAnswerIsKeptAndEitherPlaysOrSaysWhyNotInPlainWords() {
        Random lots(1);
        for (const RuleSet& rules : firstReleaseRuleSets()) {
            RuleDraft draft(rules);
            for (int step = 0; step < 20; ++step) {
                const RuleQuestion& question =
                    ruleQuestions()[static_cast<int>(lots.below(ruleQuestions().size()))];
                if (!draft.asks(question)) {
                    continue;
                }
                const RuleDraft before = draft;
                const QString answer =
                    question.answers[static_cast<int>(lots.below(question.answers.size()))].id;
                draft.answer(question, answer);
                QCOMPARE(draft.answerTo(question), answer);
                const Result<RuleSet> made = ruleSetFrom(draft.file(), {});
                const std::string cause = made ? "" : plainCauseOf(made.error()).english();
                QVERIFY2(cause.find_first_of("\"{[") == std::string::npos, cause.c_str());
                QVERIFY(!made || !made->newGame()->legalMoves().empty());
                draft = made ? draft : before;
            }
        }
    }

    void answersTurnOwareIntoKalah() {
        const RuleDraft draft = draftOf("oware", {{"stores", "sown"},
                                                  {"origin", "sown"},
                                                  {"capture", "facing"},
                                                  {"feed", "never"},
                                                  {"majority", "no"},
                                                  {"stuck", "row-empty"},
                                                  {"circling", "none"}});
        const RuleSet& made = *must(draft.rules());
        QCOMPARE(made.newGame()->perft(6), rulesOf("kalah").newGame()->perft(6));
        QCOMPARE(nearestRecordedTo(made).rules->game, "kalah");
    }

    void goingBackOnAnAnswerGivesTheOriginalAgain() {
        QCOMPARE(draftOf("hus", {{"columns", "8"}, {"columns", "12"}}).file(),
                 draftOf("hus").file());
        QCOMPARE(draftOf("toguz-kumalak",
                         {{"capture", "gap"},
                          {"capture",
                           RuleDraft(rulesOf("toguz-kumalak")).answerTo(ruleQuestion("capture"))}})
                     .file(),
                 draftOf("toguz-kumalak").file());
    }

    void aClashNamesTheQuestionThatItIsWith() {
        QCOMPARE(draftOf("oware", {{"circling", "none"}}).rules().error().english(),
                 "The seeds could go round for ever, and nothing would end the game. "
                 "See “What if the seeds only go round and round?”");
    }

    void aTrialSaysWhetherPlayCanGoOnForEver() {
        const Answers small{{"columns", "3"}, {"seeds", "2"}};
        QCOMPARE(tryOut(draftOf("kalah", small))->findings.back().figure.english(), "No");
        QCOMPARE(tryOut(draftOf("oware", small + Answers{{"capture", "none"}}))
                     ->findings.back()
                     .figure.english(),
                 "Yes");
    }

    void aFewAnswersLeadToTheGame() {
        const auto guessed = [](const QMap<QString, QString>& answers) {
            return guessGame(answers).first();
        };
        QCOMPARE(
            guessed({{"rows", "2"}, {"stores", "sown"}, {"relay", "none"}, {"capture", "facing"}})
                .rules->game,
            "kalah");
        QCOMPARE(guessed({{"columns", "9"}, {"seeds", "9"}}).rules->game, "toguz-kumalak");
        QCOMPARE(guessed({{"rows", "4"}, {"direction", "either"}, {"capture", "column-resown"}})
                     .rules->game,
                 "bao");
        const Guess nearest = guessed(
            {{"rows", "2"}, {"columns", "9"}, {"seeds", "9"}, {"direction", "chosen-once"}});
        QCOMPARE(nearest.otherwise.keys(), QStringList{"direction"});
    }

    void aSavedVariantIsAGameAndChangingItSparesEarlierGames() {
        const OwnGames own;
        const QString id = must(
            saveVariant(own.dataFolder(), "Mémé’s game", draftOf("oware", {{"columns", "4"}})));
        QCOMPARE(id, "meme-s-game");
        const RuleSet& first = rulesOf("meme-s-game");
        QCOMPARE(first.name, "Mémé’s game");
        const std::string played = ogn::write(Record(first, first.start));

        QCOMPARE(must(saveVariant(own.dataFolder(), "Mémé’s game",
                                  draftOf("oware", {{"columns", "5"}}))),
                 id);
        QCOMPARE(rulesOf("meme-s-game").newGame()->geometry().columns, 5);
        QCOMPARE(only(played).rules().newGame()->geometry().columns, 4);
    }

    void savingReplacesNoOtherGame() {
        const OwnGames own;
        own.add("mine");
        own.write("mine/entry.json", R"({"name": "Mine", "tagline": "Written by hand."})");
        QCOMPARE(must(saveVariant(own.dataFolder(), "Mine", draftOf("kalah"))), "mine-2");
        QCOMPARE(must(saveVariant(own.dataFolder(), "Oware", draftOf("kalah"))), "oware-2");
        QCOMPARE(must(saveVariant(own.dataFolder(), "../Тоғыз", draftOf("kalah"))), "game");
        QVERIFY(!saveVariant(own.dataFolder(), "", draftOf("kalah")));
        QVERIFY(
            !saveVariant(own.dataFolder(), "Senseless", draftOf("oware", {{"circling", "none"}})));
        QCOMPARE(savedVariants().size(), 3);
    }
};

const mancala::test::Suite suite("variants_test", mancala::test::runTest<VariantsTest>);

} // namespace variants_test

#include "variants_test.moc"
