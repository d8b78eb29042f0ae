#include "archive/catalogue/catalogue.h"
#include "archive/catalogue/made_for.h"
#include "archive/qt_text.h"
#include "engine/analysis/level_search.h"
#include "engine/library/levels_file.h"
#include "engine/library/library.h"
#include "engine/library/shipped_files.h"
#include "engine/record/variant.h"
#include "tests/archive/catalogue/own_games.h"
#include "tests/engine/read_games.h"
#include "tests/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <future>

namespace library_test {

using namespace mancala;
using namespace mancala::test;

namespace {

QString faultsNow() {
    QStringList faults;
    for (const Phrase& fault : Catalogue::all().faults()) {
        faults.append(toQt(fault.english()));
    }
    return faults.join('\n');
}

void copyShipped(const std::string& game, const QString& id, const OwnGames& own) {
    const std::string prefix = "games/" + game + '/';
    for (const ShippedFile& file : shippedFiles()) {
        const QString name = toQt(file.path).mid(std::ssize(prefix));
        if (file.path.starts_with(prefix) &&
            !name.contains(QRegularExpression("^(page|lessons|entry)"))) {
            own.write(id + '/' + name, QByteArray::fromStdString(std::string(file.bytes)));
        }
    }
    own.write(id + "/entry.json", R"({"name": "A copy"})");
}

std::string writtenGameOf(const RuleSet& rules) {
    const std::unique_ptr<Game> game = rules.newGame();
    Record record(rules, rules.start);
    Random lots(1);
    for (Record::Place place = Record::root; game->moves().size() < 4;) {
        place = record.add(place, playByLot(*game, lots), *game);
    }
    return ogn::write(record);
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    // First, while nothing is loaded.
    void onlyTheGamesAskedForAreRead() {
        const OwnGames own;
        own.add("mine");
        QCOMPARE(library::gamesRead(), 0U);
        QCOMPARE(firstGame().game, "oware");
        QCOMPARE(gist("1. F f"), "oware: F f");
        QCOMPARE(gist("[Variant \"Oware Abapa\"]\n1. F f"), "oware: F f");
        QVERIFY(Catalogue::entry("hus") && Catalogue::hasPage("hus"));
        QCOMPARE(library::gamesRead(), 1U);
        QCOMPARE(gist("[Variant \"Kalah 6-seeds\"]\n1. A"), "kalah: A");
        QVERIFY(findRuleSet("mine") && !findRuleSet("none"));
        QCOMPARE(library::gamesRead(), 3U);
        QVERIFY(!gamesIn("5 6 2 3 4 5").front().choices.empty());
        QCOMPARE(library::gamesRead(), 19U);
    }

    void threadsThatAskTogetherGetOneGame() {
        const OwnGames own;
        own.add("mine");
        std::array<std::future<const RuleSet*>, 8> asked;
        for (auto& one : asked) {
            one = std::async(std::launch::async, [] { return *findRuleSet("mine"); });
        }
        for (auto& one : asked) {
            QCOMPARE(one.get(), &rulesOf("mine"));
        }
    }

    /// If this fails, keep the old rule file as resources/first-release.txt says.
    void theRulesOfTheFirstReleaseAreAllStillHere() {
        QCOMPARE(firstRelease().size(), 38U);
        QCOMPARE(firstReleaseRuleSets().size(), 38U);
        for (const FirstRules& first : firstRelease()) {
            QCOMPARE(must(ruleSetFrom(first.file(), {})).digest, std::string(first.digest));
        }
    }

    /// If this fails, run `mancala-engine levels GAME --output resources/games/GAME/levels.json`.
    void shippedLevelsAreForThePresentRules() {
        for (const RuleSet& rules : ruleSets()) {
            if (const auto file = shippedFile("games/" + rules.game + "/levels.json")) {
                const std::optional<Levels> levels = must(levelsIn(*file, {}, rules));
                QVERIFY2(levels && levels->cost > 0, qPrintable(toQt(variantOf(rules))));
            }
        }
    }

    void aNameAndOneRuleFileMakeAGame() {
        const OwnGames own;
        own.add("mine");
        const RuleSet& rules = rulesOf("mine");
        QCOMPARE(rules.name, "My game");
        QCOMPARE(rules.start, "3-3-3-3-3-3-3-3-0-0-S");
        QCOMPARE(games().back(), &rules);
        QCOMPARE(faultsNow(), "");
        const GameEntry& entry = Catalogue::all().entries().last();
        QVERIFY(entry.id == "mine" && !entry.shipped && !entry.difficulty);
        QVERIFY(!Catalogue::hasPage("mine") && !Catalogue::hasLessons("mine"));
        QVERIFY(!hasPuzzles(rules) && ratingsFor(rules).isEmpty() && rules.network() == nullptr);
        for (const Opponent& level : rules.levels.named) {
            QVERIFY(rules.newGame()->think(level, 1));
        }
    }

    void aGameWithNoBoardIsListedAndSaysWhyItCannotBePlayed() {
        const std::size_t playable = games().size();
        const OwnGames own;
        own.write("three/entry.json", R"({"name": "Three", "noBoard": "It is for three."})");
        QCOMPARE(faultsNow(), "");
        QVERIFY(!Catalogue::all().find("three")->hasBoard());
        QCOMPARE(games().size(), playable);
        QCOMPARE(findRuleSet("three").error().english(),
                 "Three has a page, but no board. It is for three.");
        QVERIFY(!ruleSetsOf("three") && gamesIn("[Variant \"Three\"]\n1. A").size() == 1);
    }

    void filesAsNotepadSavesThemAreRead() {
        const OwnGames own;
        const auto wide = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        own.write("mine/entry.json", wide(R"({"name": "Ɔware"})"));
        own.write("mine/rules/standard.json", wide(smallRules().replace("\n", "\r\n")));
        own.write("mine/rules/wider.json", "\xef\xbb\xbf" + smallRules(4));
        QCOMPARE(faultsNow(), "");
        QCOMPARE(rulesOf("mine", "wider").name, "Ɔware");
    }

    void aBadFolderCostsOnlyItself_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* file, const QByteArray& bytes, const char* cause) {
            QTest::addRow("%s %s", file, cause) << bytes << cause;
        };
        row("entry.json", "{\n\"name\": 3}", ", line 2, at name: This must be one line");
        row("entry.json", R"({"name": "A", "colour": 1})", ", line 1, at colour: There is no such");
        row("entry.json", QByteArray("\x89PNG\0\0\0\1\2\3\4\5\6\7", 14), " is not a text file");
        row("entry.json", R"({"name": "A", "ludii": {"a": "b"}})", ", at ludii: This game has no");
        row("entry.json", R"({"name": "A", "examples": [{"title": "T", "position": "1-S"}]})",
            ", at the position 1-S: ");
        row("entry.json", R"({"name": "A", "countries": ["Atlantis"]})", ", at countries: The map");
        row("entry.json", R"({"name": "A", "accounts": [{"id": "a", "name": "A", "rules": "b"}]})",
            ", at accounts: This game has no");
        row("entry.json", R"({"name": "A", "noBoard": "Why."})", R"( gives "noBoard", but)");
        row("entry.fr.json", "{", ", line 1: This is not JSON");
        row("rules/standard.json", smallRules(-1), ", line 2, at start.each: This must be a whole");
        row("rules/other.json", QByteArray(300'000, ' '),
            " is too large: it may have at most 65536");
        row("rules/Other.json", smallRules(), " needs another name");
        row("levels.json", R"({"named": ["random"], "ladder": []})",
            ", line 1, at named: This must");
        row("levels.json", R"({"ladder": ["uci:rm"]})", ", line 1, at ladder[0]: A level must be");
        row("levels.json", R"({"ladder": ["random"]})", ", line 1: The key \"named\" is missing");
        row("page.en.md", "Hello", ", line 1: text comes before the first section");
        row("lessons.en.json",
            R"({"lessons": [{"title": "L", "steps": [{"id": "a", "title": "T", "text": "T",
                "position": "3-3-3-3-3-3-3-3-0-0-S", "task": "T", "answers": ["a"], "done": "D"}]}]})",
            ", at the position 3-3-3-3-3-3-3-3-0-0-S: a is North's");
        row("puzzles/standard.json", "{}", ", line 1: The key \"digest\" is missing");
    }
    void aBadFolderCostsOnlyItself() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString file = "bad/" + QString(QTest::currentDataTag()).section(' ', 0, 0);
        const std::size_t shipped = games().size();
        const OwnGames own;
        own.add("bad");
        own.add("good");
        own.write(file, bytes);
        QVERIFY2(faultsNow().startsWith(own.pathOf(file) + cause), qPrintable(faultsNow()));
        QCOMPARE(toQt(findRuleSet("bad").error().english()), faultsNow());
        QCOMPARE(games().size(), shipped + 1);
        QVERIFY(Catalogue::all().find("good") && !Catalogue::all().find("bad"));
    }

    void aFolderThatLacksAPartOrIsMisnamedSaysSo() {
        const OwnGames own;
        own.write("a/rules/standard.json", smallRules());
        own.write("b/entry.json", R"({"name": "B"})");
        own.add("My Game");
        own.add("kalah");
        own.write("notes.txt", "");
        own.write(".git/config", "");
        const QStringList faults = faultsNow().remove(own.pathOf("")).split('\n');
        QCOMPARE(faults.size(), 4);
        QVERIFY(faults[0].startsWith("a/entry.json cannot be read"));
        QVERIFY(faults[1].startsWith("b/rules must hold from 1 to 64 rule files"));
        QVERIFY(faults[2].startsWith("My Game needs another name"));
        QVERIFY(faults[3].startsWith("kalah is left out, because the program has a game"));
        QCOMPARE(rulesOf("kalah").rules, "4-seeds");
        QVERIFY(!findRuleSet("../games/kalah"));
    }

    void entriesComeInTheirOrderAndARelationIsGivenToBothGames() {
        const OwnGames own;
        own.add("a");
        own.add("b");
        own.write("b/entry.json",
                  R"({"name": "B", "order": 1, "related": [{"game": "a", "reason": "Alike."}]})");
        const QList<GameEntry> last = Catalogue::all().entries().last(2);
        QCOMPARE(last[0].id + last[1].id, "ba");
        QCOMPARE(last[1].related.value(0).game + last[1].related.value(0).reason, "bAlike.");
    }

    void whatWasMadeForRulesIsNotUsedWithOthers() {
        const OwnGames own;
        copyShipped("kalah", "copy", own);
        const RuleSet& same = rulesOf("copy");
        QVERIFY(same.network() != nullptr && hasPuzzles(same) && !ratingsFor(same).isEmpty());
        QVERIFY(same.levels.named == rulesOf("kalah").levels.named);

        own.write("copy/rules/4-seeds.json",
                  QByteArray::fromStdString(rulesOf("kalah", "4-seeds-empty-capture").file));
        const RuleSet& changed = rulesOf("copy", "4-seeds");
        QVERIFY(changed.network() == nullptr && !hasPuzzles(changed));
        QVERIFY(ratingsFor(changed).isEmpty());
        QVERIFY(changed.levels.named != same.levels.named);
    }

    void estimatedLevelsDoLessWhereAMoveCostsMore() {
        const Levels cheap = estimatedLevels({.work = 10, .choices = 5});
        const Levels dear = estimatedLevels({.work = 100'000, .choices = 300});
        QVERIFY(cheap[Level::Expert].thousands >= 100);
        QCOMPARE(dear[Level::Expert].id(), "master-2k");
        QCOMPARE(dear[Level::Hard].id(), "master-1k");
        QCOMPARE(dear[Level::Normal].id(), "alphabeta-1");
        QVERIFY(MoveCost::of(rulesOf("hus"), 200).work >
                2 * MoveCost::of(rulesOf("kalah"), 200).work);
    }

    void foundLevelsBeatTheOnesBelowAndSurviveTheirFile() {
        if (slowBuild) {
            QSKIP("It searches some millions of positions.");
        }
        const OwnGames own;
        own.add("mine");
        RuleSet rules = rulesOf("mine");
        const LevelSearch::Found found = LevelSearch{&rules}.run().value();
        QVERIFY(found.steps.size() >= 4 && found.steps[1].score >= 0.6);
        rules.levels = found.levels;
        own.write("mine/levels.json", QByteArray::fromStdString(levelsFileOf({&rules, 1})));
        const Levels& read = rulesOf("mine").levels;
        QVERIFY(read.named == found.levels.named && read.ladder == found.levels.ladder);
        QCOMPARE(read.cost, found.levels.cost);
    }

    void aGameFileIsReplayedByTheRulesThatItWasWrittenUnder() {
        const OwnGames own;
        own.add("mine", smallRules(3));
        const std::string text = writtenGameOf(rulesOf("mine"));
        own.add("mine", smallRules(5));
        const std::string without = QString::fromStdString(text)
                                        .remove(QRegularExpression(R"(\[RuleFile .*\n)"))
                                        .toStdString();
        QVERIFY2(gist(without).contains("played under other rules"), qPrintable(gist(without)));
        const Record read = only(text);
        QCOMPARE(read.start(), "3-3-3-3-3-3-3-3-0-0-S");
        QVERIFY(read.rules().digest != rulesOf("mine").digest);
        QCOMPARE(ogn::write(read), text);
    }

    void supersededRulesAreFoundInTheGamesFolder() {
        const OwnGames own;
        own.add("other", smallRules(6));
        const std::string digest = rulesOf("other").digest;
        own.add("other", smallRules(7));
        QVERIFY(!findRuleSetAsPlayed("other", "standard", digest, smallRules(8).toStdString()));
        own.write("other/superseded/" + toQt(digest) + ".json", smallRules(6));
        QCOMPARE(must(findRuleSetAsPlayed("other", "standard", digest))->start,
                 "6-6-6-6-6-6-6-6-0-0-S");
    }

    void aGameOfAnUnknownBoardIsUnavailableAndSavedWhole() {
        const OwnGames own;
        own.add("mine");
        std::string text = writtenGameOf(rulesOf("mine"));
        const RuleSet played = rulesOf("mine");
        const std::vector<std::string> moves = only(text).mainLine();
        const std::size_t rules = text.find("[RuleFile ");
        text.erase(rules, text.find('\n', rules) + 1 - rules);
        own.remove("mine");
        QVERIFY(gamesIn(text).at(0).unavailable && gist(text).contains("unavailable"));
        QCOMPARE(savedAgain(text), text + '\n');
        const std::string exported = ogn::writeUnplayed({"mine",
                                                         "standard",
                                                         played.digest,
                                                         played.file,
                                                         played.start,
                                                         moves,
                                                         {{"Result", "0-1"}}});
        own.add("mine");
        QCOMPARE(only(exported).mainLine(), moves);
    }

    void aGameThatCarriesItsRulesOpensWithoutTheirFolder() {
        const OwnGames own;
        own.add("my-game");
        const std::string text = writtenGameOf(rulesOf("my-game"));
        const std::string digest = rulesOf("my-game").digest;
        own.remove("my-game");
        QCOMPARE(only(text).rules().digest, digest);
        QCOMPARE(savedAgain(text), text + '\n');
        QVERIFY(!findRuleSet("my-game"));

        std::string forged = text;
        forged.replace(forged.find(digest), digest.size(), std::string(digest.size(), '0'));
        QVERIFY(gamesIn(forged).at(0).unavailable);
    }

    void aNewGameChangesTheMeaningOfNoOldFile() {
        const std::array<std::string, 3> texts{"[Variant \"Awale\"]\n1. F", "5 6 2 3 4 5", "1 2 1"};
        QStringList before;
        std::ranges::transform(texts, std::back_inserter(before),
                               [](const auto& text) { return gist(text); });
        const OwnGames own;
        own.add("awale");
        for (std::size_t index = 0; index < texts.size(); ++index) {
            QCOMPARE(gist(texts[index]), before[static_cast<qsizetype>(index)]);
        }
        QCOMPARE(before[0], "oware: F");
        QCOMPARE(&only(writtenGameOf(rulesOf("awale"))).rules(), &rulesOf("awale"));
        QVERIFY(writtenGameOf(rulesOf("oware")).starts_with("[Variant \"Oware Abapa\"]\n\n1. "));
    }
};

const mancala::test::Suite suite("library_test", mancala::test::runTest<LibraryTest>);

} // namespace library_test

#include "library_test.moc"
