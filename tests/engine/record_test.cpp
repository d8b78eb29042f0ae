#include "engine/record/comment.h"
#include "engine/record/notations/auale.h"
#include "engine/record/variant.h"
#include "engine/record/writer.h"
#include "tests/engine/read_games.h"
#include "tests/suite.h"

#include <QRegularExpression>

namespace record_test {

using namespace mancala;
using namespace mancala::test;

namespace {

const std::string heading = "[Variant \"Oware Abapa\"]\n[Event \"Club night\"]\n\n";

std::string awkwardText(Random& lots) {
    constexpr std::array pieces{
        "}",  "{", "(", ")",     "[Event \"x\"]", "\"",  "\\", "\"]", ";",   "&#125;",
        "&#", "%", "#", "Ɔware", "awalé",         "F f", "1.", "*",   "<b>", " ",
        "]",  "’", "…", "26-22"};
    std::string text = "a";
    for (std::size_t left = lots.below(30); left > 0; --left) {
        text += pieces[lots.below(pieces.size())];
    }
    return tidied(text);
}

Record randomRecord(const RuleSet& rules, Random& lots) {
    const std::unique_ptr<Game> opening = rules.newGame();
    for (std::size_t left = lots.below(3); left > 0 && !opening->outcome(); --left) {
        playByLot(*opening, lots);
    }
    Record record(rules, opening->outcome() ? rules.start : opening->position());
    record.tags = {{"Event", awkwardText(lots)}, {"X_Own", awkwardText(lots)}, {"X_Own", ""}};
    record.notesAt(Record::root).assign(lots.below(3), {Note::Kind::After, awkwardText(lots)});
    std::vector<Record::Place> places{Record::root};
    for (std::size_t lines = 1 + lots.below(6); lines > 0; --lines) {
        Record::Place place = places[lots.below(places.size())];
        const std::unique_ptr<Game> game = record.gameAt(place);
        for (std::size_t left = lots.below(40); left > 0 && !game->outcome(); --left) {
            const bool branches = record[place].next != Record::nowhere;
            place = record.add(place, playByLot(*game, lots), *game);
            places.push_back(place);
            std::vector<Note>& notes = record.notesAt(place);
            notes.insert(notes.end(), branches ? lots.below(2) : 0,
                         {Note::Kind::Before, awkwardText(lots)});
            notes.insert(notes.end(), lots.below(9) / 7,
                         {Note::Kind::Mark, lots.below(2) == 0 ? "!?" : "$14"});
            notes.insert(notes.end(), lots.below(12) / 5 % 3,
                         {Note::Kind::After, awkwardText(lots)});
        }
    }
    return record;
}

void verifyRoundTrip(const RuleSet& rules, const std::string& start,
                     std::span<const std::string> moves, std::size_t most) {
    const std::unique_ptr<Game> game = must(rules.open(start));
    Record record(rules, game->start());
    Record::Place place = Record::root;
    for (const std::string& move : moves.first(std::min(most, moves.size()))) {
        if (const Result<Turn> turn = game->play(move)) { // a position has no history to repeat
            place = record.add(place, *turn, *game);
        }
    }
    const std::string text = ogn::write(record);
    const std::vector<FiledGame> read = gamesIn(text);
    QVERIFY2(read.size() == 1 && read[0].record && read[0].remarks.empty() &&
                 read[0].record->mainLine() == record.mainLine(),
             qPrintable(text.c_str() + gist(text)));
    QCOMPARE(read[0].position, game->position());
}

/// Aualé's reading: tags for as long as they have its form, and then every pit's letter outside
/// braces is a move.
std::string asAualeReads(const std::string& text) {
    static const QRegularExpression tags(R"(\A(\s*\[\s*\w+\s+"(?:[^"]|\\")*"\s*\])*)");
    QString moves = QString::fromStdString(text).remove(tags);
    if (moves.trimmed().startsWith('{')) {
        return "fails";
    }
    moves.remove(QRegularExpression(R"(\{[^}]*\}|\([^)]*\))"));
    return moves.remove(QRegularExpression("[^A-Fa-f]")).toStdString();
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsReadAsPeopleTypeIt_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("no tags", "1. F f 2. B d");
        row("no numbers", "F f B d\n");
        row("run together", "FfBd");
        row("tight", heading + "1.F f 2.B d *");
        row("numbers of every form", heading + "1 . F 1… f\n2) B 2 ... d");
        row("bare numbers", heading + "1 F f\n2 B d");
        row("commas and tabs", heading + "1.\tF,\tf,\n\n2.\u00a0B, d.");
        row("marks", heading + "1. F!? f ?? 2. B $1 d+0!");
        row("old Mac line ends", "[Variant \"Oware Abapa\"]\r\r1. F f ; nice\r2. B d\r");
        row("a title", "Club night: a decaf game\n==========\n\n" + heading + "1. F f 2. B d");
        row("a title and no tags", "Bad face\n1. F f 2. B d");
        row("a title and no numbers", "Club night\n\nF f B d");
        row("a result in the title", "Club night\nResult: 1-0\n1. F f 2. B d");
        row("a season in the title", "2025 - 2026\n1. F f 2. B d");
        row("numbers left out", heading + "1. F f B 2... d");
        row("a dated title", "25.12.2026 Club night\n" + heading + "1. F f 2. B d");
        row("a numbered title", "1. Club night\n" + heading + "1. F f 2. B d");
        row("a title of one letter", "A\n" + heading + "1. F f 2. B d");
        row("a title under the tags", heading + "Moves:\n1. F f 2. B d");
        row("every move numbered", heading + "1. F 2. f 3. B 4. d");
        row("a footer", heading + "1. F f 2. B d *\n\nPage 1 of 1\n");
        row("tags in any case", "[ VARIANT   \"oware  abapa\" ] [event 'Club']\n1. F f 2. B d");
        row("curly quotes", "[Variant “Oware Abapa”]\n\n1. F f 2. B d");
        row("no quotes", "[Variant: Oware]\n\n[Event \"The \"big\" one\"] 1. F f 2. B d");
        row("a typed position", "[fen \" 4–4–4–4–4–4 - 4-4-4-4-4-4-0-0-s\"]\n1. F f 2. B d");
        row("remarks on lines of their own",
            "% exported\n" + heading + "1. F f\n# aside\n2. B d\x1a");
    }
    void aGameIsReadAsPeopleTypeIt() {
        QFETCH(const QByteArray, text);
        QCOMPARE(gist(text.toStdString()), "oware: F f B d");
    }

    void printedBaoAndToguzKumalakAreKnownByTheirMoves() {
        QCOMPARE(gist("1: A7L* a5R; the usual reply\n"), "bao: A7L* a5R");
        QCOMPARE(gist("Zanzibar, 1994\n1: 7l * 5r ;\n"), "bao: A7L* a5R");
        QCOMPARE(only("1: 7L 5R; the usual reply")[2].notes.front().text, "the usual reply");
        QCOMPARE(gist("1. 76 98"), "toguz-kumalak: 76 98");
        QCOMPARE(gist("1. 76(10) 98 1-0"), "toguz-kumalak: 76 98");
        QVERIFY(gist("1. 76(10) 98(10)").endsWith("making the store 10, but makes it 0."));
    }

    void whatIsWrongIsNamedWithItsLine_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* moves, const char* expected) {
            QTest::newRow(moves) << QString(moves) << QString(expected);
        };
        row("1. F f 2. B f", "line 4, move 2... f: f is empty.");
        row("1. F f\n2. b", "line 5, move 2. b: b is North's pit");
        row("1. F (1. A A) f", "oware: F f ? line 4, move 1... A: This cannot be played");
        row("1. F (1. A A f", "line 4: This variation is never closed.");
        row("1. F 2. f 3. B 4. f", "line 4, move 4. f: f is empty.");
        row("7. F f 8. B f", "line 4, move 8... f: f is empty.");
        row("FfBf", "line 4, move 2... f: f is empty.");
        row("1. F -- 2. B", "line 4, move 1... --: \"--\" is not a move");
        row("1. F+ f", "oware: F f ? line 4, move 1. F+: It is written as a capture");
        row("1. F + 2 f", "oware: F f ? line 4, move 1. F: It is written as taking 2");
        row("1. F f\n\n2. Bad", "line 6, move 2. Bad: \"Bad\" is not a move");
        row("1. F f (1... a\n2. C", "line 4: This variation is never closed.");
        row("1. F f) 2. B", "line 4: This bracket closes no variation.");
        row("(1. A) 1. F", "line 4: A variation must follow");
        row("1. F { so\n f", "line 4: This comment is never closed.");
        row("1. F f * 2. B", "line 4, move 2. B: It comes after the result");
        row("1. F { so f 2. B { good } d", "oware: F d ? line 4: This comment holds a second");
        row("1. F f 3. B d", "oware: F f B d ? line 4: Move 3 comes after move 1");
        row("1. F f\n\n2. Bq d\n\n[Variant \"Oware\"]\n1. A", "line 6, move 2. Bq:");
        row("1. F f\n\nthen 2. B d\n\n[Variant \"Oware\"]\n1. A", "line 6, move 2. then:");
        row("F f\n\nB d Cq a\n\n[Variant \"Oware\"]\nA", "line 6, move 3. Cq:");
        row("1. F f; 2. B d", "oware: F f ? line 4: The rest of this line is a comment");
        row("5. F f 6. B d", "oware: F f B d ? line 4: The first move is numbered 5");
        row("1. F f 2. B 3. d A", "oware: F f B d A ? line 4: Move 3 comes after move 2");
        row("[Result \"25-23\"]\n1. F f 0-1", "oware: F f ? line 5: The result is given both as");
        row("1. F f+3",
            "oware: F f ? line 4, move 1... f: It is written as taking 3, but takes 0.");
        row("1. F f\n\nB dee", "oware: F f ? line 6: This is not read as moves");
    }
    void whatIsWrongIsNamedWithItsLine() {
        QFETCH(const QString, moves);
        QFETCH(const QString, expected);
        QCOMPARE(gist(heading + moves.toStdString()).left(expected.size()), expected);
    }

    void aHeadingThatLeavesTheGameInDoubtIsRefused() {
        QVERIFY(
            gist("[Variant \"Chess\"]\n1. F").startsWith("line 1: There is no variant \"Chess\""));
        QVERIFY(gist("[Variant \"Kalah\"]\n[Variant \"Oware\"]\n1. F")
                    .startsWith("line 2: The Variant tag is given twice"));
        QVERIFY(gist("[Event \"Club\n\n1. F").startsWith("line 1: [Event \"Club is not a tag"));
        QVERIFY(
            gist("[Round \"?\"]\n[Variant \"Oware Abapa\"]\n1. F F").contains("needs a FEN tag"));
        QCOMPARE(gist(" \n"), "There is no game in it.");
    }

    void aVariantIsNeverLostToTheLayoutOfItsTags() {
        for (const std::string between : {"; one\n; two\n", "; one\n\n", "Club night\n"}) {
            QCOMPARE(gist("[Variant \"Kalah\"]\n" + between + "[South \"x\"]\n\n1. A a"),
                     "kalah: A a");
        }
        for (const std::string tag : {"Variant \"Kalah\"]", "variant: Kalah", "FEN \"0-0\"]"}) {
            QVERIFY(gist(tag + "\n[South \"x\"]\n\n1. A a").contains("is not a tag of the form"));
        }
    }

    void movesAfterTheEndAreKeptAsAComment() {
        const std::string text =
            "[FEN \"1-0-2-0-0-1-1-0-3-0-2-0-23-15-S\"]\n[Result \"0-1\"]\n1. F c 2. A";
        QVERIFY(gist(text).contains("The game was already over"));
        QVERIFY(gist(text).contains("The result is given as 0-1, but the moves end in 28-20."));
        QCOMPARE(shapeOf(only(text)), "(F<2c A>)");
    }

    void notesAndVariationsAfterTheEndStayInTheirOrder() {
        const Record record =
            only("[FEN \"0-0-0-0-0-1-1-0-0-0-0-2-24-20-S\"]\n1. F {won} f {of f} 2. A (2. B) *");
        QCOMPARE(shapeOf(record), "(F<2won><2f><2of f><2A ( B )>)");
    }

    void anEmptyCommentChangesNothingAfterIt() {
        QCOMPARE(gist("1. A ;\n{ 2 more } a"), "oware: A a");
    }

    void aDebtNeverGrowsPastWhatAPositionCanHold() {
        const Record record =
            only("[Variant \"O An Quan\"]\n[FEN \"0-0-0-0-0-0-9-9-9-9-9-0-0-5-S-B-B-999-0\"]\n*");
        QVERIFY(record.gameAt(Record::root)->position().ends_with("-999-0"));
    }

    void theOtherGamesOfAFileStillOpenAndAreAllSavedAgain() {
        const std::string text = heading + "1. F { open\n\n" + heading +
                                 "1. A a\n\n1. B b *\n\nRound two\n" + heading + "1. C C";
        const QString expected = "line 4: This comment is never closed. | oware: A a | oware: B b "
                                 "| line 17, move 1... C:";
        QCOMPARE(gist(text).left(expected.size()), expected);
        const FiledGames again = must(FiledGames::index(savedAgain(text)));
        QCOMPARE(again.size(), 4);
        QCOMPARE(std::string(again.textOf(0)), heading + "1. F { open");
        QCOMPARE(std::string(again.textOf(3)), "Round two\n" + heading + "1. C C");
    }

    void nestedVariationsAndEveryCommentAreKept() {
        const Record record = only(
            heading +
            "{First.} 1. F {one} {two} f! ({Or} 1... a (1... b) 2. C c (2... d)) ; Best\n2. B");
        QCOMPARE(shapeOf(record), "<2First.>(F<2one><2two>(f<1!><2Best>(B))(a<0Or>(C(c)(d)))(b))");
        QCOMPARE(shapeOf(only(ogn::write(record))), shapeOf(record));
        QCOMPARE(shapeOf(record.plain()), "<2First.>(F<2one><2two>(f<2Best>(B)))");
        QVERIFY(ogn::troubleForAuale(record));
    }

    void aFirstLineThatOpensAVariationIsNoTitle() {
        const Record record =
            only("[Variant \"Um El Bagara Standard\"]\n\n1. CL (\n1. B cR ) 1... b *");
        QCOMPARE(shapeOf(record), "(CL(b))(B(cR))");
    }

    void aVariationIsPromotedAndRemoved() {
        Record record = only("1. F f (1... a 2. C (2. B))");
        const Record::Place a = record.find(record.find(Record::root, "F"), "a");
        record.promote(record.find(a, "B"));
        QCOMPARE(shapeOf(record), "(F(a(B)(C))(f))");
        record.remove(a);
        QCOMPARE(shapeOf(record), "(F(f))");

        record = only("1. F ({Better} 1. A) ({Or} 1. B)");
        record.promote(record.find(Record::root, "A"));
        QCOMPARE(shapeOf(record), "(A<2Better>)(F)(B<0Or>)");
        record.remove(record.find(Record::root, "A"));
        record.remove(record.find(Record::root, "F"));
        QCOMPARE(shapeOf(record), "(B<2Or>)");
    }

    void theLimitsRefuse() {
        std::string nested = "1. F ";
        for (int depth = 0; depth <= 200; ++depth) {
            nested += "(A ";
        }
        QVERIFY(gist(nested).contains("no more than 200 deep"));
        QVERIFY(gist(std::string(300'000, 'F')).startsWith("Game 1 is too long"));
        QVERIFY(gist(std::string(300'000, '(')).startsWith("Game 1 is too long"));
        QVERIFY(gist(std::string((FiledGames::mostMegabytes << 20U) + 1, ' ')).contains("64 MB"));
    }

    void everyRuleSetIsFoundByItsVariant() {
        for (const RuleSet& rules : ruleSets()) {
            QCOMPARE(findVariant(variantOf(rules)), &rules);
        }
        QCOMPARE(variantOf(rulesOf("oware")), "Oware Abapa");
    }

    void anyRecordsSurviveARoundTrip() {
        for (std::uint64_t seed = 0; seed < (slowBuild ? 2U : 12U); ++seed) {
            Random lots(seed);
            std::vector<Record> games;
            std::string text;
            for (const RuleSet& rules : ruleSets()) {
                text += ogn::write(games.emplace_back(randomRecord(rules, lots))) + '\n';
            }
            const std::vector<FiledGame> again = gamesIn(text);
            QCOMPARE(again.size(), games.size());
            for (std::size_t index = 0; index < games.size(); ++index) {
                const Record& written = games[index];
                QVERIFY2(again[index].remarks.empty(), qPrintable(gist(ogn::write(written))));
                Record read = *again[index].record;
                QCOMPARE(&read.rules(), &written.rules());
                QCOMPARE(read.start(), written.start());
                QCOMPARE(shapeOf(read), shapeOf(written));
                read.setTag("Variant", {});
                read.setTag("FEN", {});
                QVERIFY(read.tags == written.tags);
            }
        }
    }

    /// Choices within a turn and the later fields of a position come only late in some games.
    void wholeGamesSurviveARoundTripFromAnyOfTheirPositions() {
        constexpr std::size_t longest = 300;
        for (const RuleSet& rules : ruleSets()) {
            for (std::uint64_t seed = 0; seed < (slowBuild ? 1U : 4U); ++seed) {
                Random lots(seed);
                const std::unique_ptr<Game> whole = rules.newGame();
                while (!whole->outcome() && whole->moves().size() < longest) {
                    playByLot(*whole, lots);
                }
                std::unique_ptr<Game> game = rules.newGame();
                for (std::size_t from = 0; from < whole->moves().size(); ++from) {
                    const std::string& first = whole->moves()[from];
                    if (from == 0 || first.size() != whole->moves()[from - 1].size()) {
                        const std::size_t count = from == 0 ? longest : 3;
                        verifyRoundTrip(rules, game->position(),
                                        std::span(whole->moves()).subspan(from), count);
                        QVERIFY(!QTest::currentTestFailed());
                    }
                    must(game->play(first));
                }
            }
        }
    }

    void aualeReadsAnyPlainOwareGameRightly() {
        Random lots(1);
        for (int round = 0; round < 100; ++round) {
            Record record = randomRecord(rulesOf("oware"), lots);
            record.tags.push_back({lots.below(2) == 0 ? "Time-Control" : "Échéance", "a face"});
            QVERIFY(ogn::troubleForAuale(record.plain()));
            const Record plain = ogn::forAuale(record);
            std::string letters;
            for (const std::string& move : plain.mainLine()) {
                letters += move;
            }
            QVERIFY(!ogn::troubleForAuale(plain));
            QCOMPARE(asAualeReads(ogn::write(plain)), letters);
        }
    }

    void aPlainExportNamesThePlayersAndJoinsCommentsForAuale() {
        const Record record = only("[White \"Ama\"]\n[Time-Control \"5\"]\n1. F {one} {two} f");
        QCOMPARE(ogn::write(ogn::forAuale(record)),
                 "[Variant \"Oware Abapa\"]\n[White \"Ama\"]\n[Time_Control \"5\"]\n"
                 "[South \"Ama\"]\n\n1. F { one two } 1... f *\n");
    }

    void thePlayersGoByAnyOfTheirTags() {
        for (const auto& [south, north] :
             {std::pair("South", "North"), {"white", "BLACK"}, {"P1", "P2"}}) {
            const Record record = only(fillIn("[%1 \"Ama\"]\n[%2 \"Kofi\"]\n1. F", {south, north}));
            QCOMPARE(record.player(Side::South) + record.player(Side::North), "AmaKofi");
        }
        const Record unknown = only("[South \"?\"]\n[White \"Ama\"]\n[North \"?\"]\n1. F");
        QCOMPARE(unknown.player(Side::South), "Ama");
        QCOMPARE(unknown.player(Side::North), "");
    }

    void aClockIsKeptButIsNoProse() {
        const Record record = only("1. F { [%clk 0:05:00] Quick [%eval 1] } f [%clk 0:04:56] 2. B");
        QCOMPARE(shapeOf(record), "(F<2[%clk 0:05:00] Quick [%eval 1]>(f<2[%clk 0:04:56]>(B)))");
        QCOMPARE(proseOf(record[1].notes.front().text), "Quick");
        QCOMPARE(commandsOf(record[1].notes.front().text), "[%clk 0:05:00] [%eval 1]");
    }

    void aGameKeepsTheNumberThatItBeginsWith() {
        const std::string north = "[FEN \"1-4-9-0-3-3-8-1-4-3-2-10-0-0-N\"]\n";
        for (const std::string moves :
             {"12... b 13. E d", "1... b 2. E d", "1. b E 2. d", "7. b E 8. d"}) {
            QCOMPARE(gist(north + moves), "oware: b E d");
            QVERIFY(savedAgain(north + moves).ends_with("\n\n" + moves + "+2 *\n\n"));
        }
    }

    void anyResultThatAualeWritesAfterTheMovesIsTheResult() {
        for (const std::string result :
             {"South won", "30 - 18", "1/2", "1", "A", "a face", "?", "draw (agreed)", "(draw)",
              "{x", "1. South", "; won", "[no show]", "[x]", "1:0", "Ama 30, Kofi 18", "½", "Fd"}) {
            for (const std::string gap : {" ", "\n"}) {
                const std::string game =
                    fillIn("[Variant \"Oware Abapa\"]\n[Result \"%1\"]\n\n1. F f 2. B d%2%1\n",
                           {result, gap});
                QCOMPARE(gist(fillIn("%1\n%1", {game})), "oware: F f B d | oware: F f B d");
                const Record saved = only(savedAgain(game));
                QCOMPARE(saved.tag("Result"), result);
                QCOMPARE(shapeOf(saved), "(F(f(B(d))))");
            }
        }
    }

    void aTypedResultEndsItsGameInAnyLayoutButIsNeverANumberedMove() {
        const std::string game = "[Result \" South won\"]\n1. F f South won";
        for (const std::string& after :
             {"\n\ufeff" + game, "\r\r" + game, std::string("\n; a note"), std::string("\x1a")}) {
            QCOMPARE(gist(game + after),
                     after.size() > 20 ? "oware: F f | oware: F f" : "oware: F f");
        }
        QCOMPARE(gist("[Variant \"Oware Abapa\"]\n[Result \"A\"]\n\n1. F f 2. A\n"),
                 "oware: F f A");
    }

    void aRemarkInSquareBracketsIsAComment() {
        QCOMPARE(shapeOf(only("1. F [good move] f\n\n[Diagram]\n\n2. B")),
                 "(F<2[good move]>(f<2[Diagram]>(B)))");
        QCOMPARE(gist("1. F f\n[Event Club]\n1. A"), "oware: F f | oware: A");
    }

    void aResultIsReadAsBulletinsPrintIt() {
        for (const auto& [printed, result] : {std::pair("Result 1 - 0", "1-0"),
                                              {"Result 0- 1", "0-1"},
                                              {"result: 1:0", "1-0"},
                                              {"Result 0,5 - 0,5", "1/2-1/2"},
                                              {"30 – 18", "30-18"},
                                              {"1/2", "1/2-1/2"}}) {
            QCOMPARE(only(std::string("1.\t76\t98\n") + printed).tag("Result"), result);
        }
    }

    void aSignOfEvaluationStandsAloneWhenSaved() {
        const Record record = only("1. F? ∓ f± 2. B +/- d =");
        QCOMPARE(shapeOf(record), "(F<1?><1∓>(f<1±>(B<1+/->(d<1=>))))");
        QVERIFY(ogn::write(record).ends_with("1. F? ∓ f ± 2. B +/- d = *\n"));
    }

    void aSideLineIsKeptAsACommentFromItsFaultOn() {
        QCOMPARE(shapeOf(only("1. E b 2. D (2. A Z0 3. B, (3. C)) e (the usual reply)")),
                 "(E(b(D(e<2the usual reply>))(A<2Z0 3. B, (3. C)>)))");
    }

    void eachLineOfAPositionAndItsMovesIsAGame() {
        QCOMPARE(
            gist("# a suite\n4-4-4-4-4-4-4-4-4-4-4-4-0-0-N moves fF\nposition startpos moves F f\n"
                 "position fen 0-0-0-0-0-1-1-0-0-0-0-2-24-20-S moves F\nposition startpos\n"),
            "oware: f F | oware: F f | oware: F | oware:");
    }

    void whatIsOnlyProseOrCommentsIsNoGame() {
        for (const char* text : {"{ a comment }", "Dear Ama,\n\nSee you at 5. Bring the board.\n",
                                 "index,first,second\n0,random,greedy\n"}) {
            QCOMPARE(gist(text), "There is no game in it.");
        }
    }

    /// Words and numbers that mean nothing are put anywhere, in any wrapping.
    void noTextOfAFileVanishesOnSaving() {
        constexpr std::array wrappings{" %1 ",        "\n%1\n",
                                       "\n\n%1\n\n",  " {%1} ",
                                       " (%1) ",      " ; %1\n",
                                       " %1. ",       " +%1 ",
                                       " $%1 ",       " %1-0 ",
                                       " (%1. %1) ",  "\n% %1\n",
                                       " [%clk %1] ", "\n[Note \"%1\"]\n",
                                       " + %1 ",      " %1... ",
                                       "(%1) ",       "+%1 "};
        Random lots(3);
        int opened = 0;
        const int rounds = slowBuild ? 300 : 4000;
        for (int round = 0; round < rounds; ++round) {
            std::string text = ogn::write(
                randomRecord(ruleSetsOfEachKind()[lots.below(ruleSetsOfEachKind().size())], lots));
            std::vector<std::string> strays;
            for (std::size_t left = 1 + lots.below(3); left > 0; --left) {
                strays.push_back((lots.below(3) == 0 ? "stray" : "") +
                                 std::to_string(70'000 + 1000 * left + lots.below(999)));
                const std::size_t gap =
                    std::min(text.find_first_of(" \n", lots.below(text.size())), text.size());
                text.insert(gap, fillIn(wrappings[lots.below(wrappings.size())], {strays.back()}));
            }
            opened +=
                std::ranges::all_of(gamesIn(text),
                                    [](const FiledGame& game) { return game.record.has_value(); })
                    ? 1
                    : 0;
            const std::string saved = savedAgain(text);
            for (const std::string& stray : strays) {
                QVERIFY2(saved.find(stray) != std::string::npos,
                         fillIn("%1 of\n%2", {stray, text}).c_str());
            }
        }
        QVERIFY(opened > rounds / 3); // or it would try only the games that are saved as they stand
    }

    void veryManySiblingVariationsKeepTheirOrder() {
        std::string text = "1. F";
        for (int sibling = 0; sibling < 30'000; ++sibling) {
            text += std::string(" (") + "ABCDE"[sibling % 5] + ')';
        }
        const Record record = only(text);
        int sibling = 0;
        for (auto place = record[1].alternative; place != Record::nowhere;
             place = record[place].alternative) {
            QCOMPARE(record[place].move.front(), "ABCDE"[sibling++ % 5]);
        }
        QCOMPARE(sibling, 30'000);
    }

    void aCancelledReadingStopsAtItsNextMove() {
        const FiledGames games = must(FiledGames::index("1. F f 2. B d"));
        const std::atomic<bool> cancelled = true;
        const FiledGame game = games.game(0, {.cancelled = &cancelled});
        QVERIFY(!game.record && game.moves == 0);
        QVERIFY(!FiledGames::index("1. F f", {}, {.cancelled = &cancelled}));
    }

    void aDamagedFileIsRefusedOrSavesAsItWasRead() {
        Random lots(2);
        for (int round = 0; round < (slowBuild ? 100 : 1500); ++round) {
            std::string text = ogn::write(
                randomRecord(ruleSetsOfEachKind()[lots.below(ruleSetsOfEachKind().size())], lots));
            for (int hit = 0; hit < 3; ++hit) {
                text[lots.below(text.size())] = "{}()[]\"\n;.*1F \xff"[lots.below(15)];
            }
            for (const FiledGame& game : gamesIn(text)) {
                QVERIFY(game.record || !game.remarks.empty());
                if (game.record) {
                    QCOMPARE(only(ogn::write(*game.record)).mainLine(), game.record->mainLine());
                }
            }
        }
    }
};

const mancala::test::Suite suite("record_test", mancala::test::runTest<RecordTest>);

} // namespace record_test

#include "record_test.moc"
