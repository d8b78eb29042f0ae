#include "engine/core/random.h"
#include "tests/engine/random_rules.h"
#include "tests/engine/rule_text.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

namespace rule_file_test {

using namespace mancala;
using namespace mancala::test;

namespace {

const QString cleanFile = R"({
"format": 1,
"board": {"rows": 2, "columns": 6},
"start": {"each": 6},
"captures": [{"if": {"makes": [2, 4, 6]}, "take": ["landing-pit", "run-behind"]}],
"endings": [{"when": "mover-stuck", "rest": "other-side"},
            {"when": {"occurs": 3}, "rest": "owners"}]
})";

QString errorOf(const Result<RuleSet>& rules) {
    return rules ? "accepted" : rules.error().english().c_str();
}

Result<RuleSet> edited(QString file, const QString& old, const QString& fresh) {
    if (!file.contains(old)) {
        qFatal("No %s to edit", qPrintable(old));
    }
    return readRules(file.replace(old, fresh).toStdString());
}

} // namespace

class RuleFileTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipIsNamedWithItsFileLineAndPlace_data() {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("fresh");
        QTest::addColumn<QString>("message");
        QTest::newRow("a misspelt key")
            << "\"makes\"" << "\"make\""
            << "test.json, line 5, at captures[0].if.make: There is no such key.";
        QTest::newRow("a misspelt choice") << "run-behind" << "run-back"
                                           << "test.json, line 5, at captures[0].take[1]: This "
                                              "must be one of \"landing-pit\", \"run-behind\"";
        QTest::newRow("a number in quotation marks")
            << "\"each\": 6" << R"("each": "6")"
            << "test.json, line 4, at start.each: This must be a whole number from 1 to 5000, "
               "without";
        QTest::newRow("a number at the end of its line")
            << "\"format\": 1," << "\"format\": 0\n," << "test.json, line 2, at format: ";
        QTest::newRow("a fraction")
            << "\"rows\": 2" << "\"rows\": 2.5" << "test.json, line 3, at board.rows: ";
        QTest::newRow("a missing key")
            << "\"rows\": 2, " << "" << "test.json, line 3, at board: The key \"rows\" is missing.";
        QTest::newRow("a key twice")
            << "\"rows\": 2" << R"("rows": 2, "Rows": 4)"
            << "test.json, line 3, at board.Rows: This key is given twice.";
        QTest::newRow("a missing comma")
            << "{\"each\": 6}," << "{\"each\": 6}" << "test.json, line 5: This is not JSON: ";
        QTest::newRow("a later format") << "\"format\": 1" << R"("format": 2, "novel": 1)"
                                        << "test.json, line 2, at format: This file is in format 2";
        QTest::newRow("some other JSON")
            << "\"format\"" << "\"id\"" << "test.json, line 1: This is not a rule file";
        QTest::newRow("nested without end") << "[2, 4, 6]" << QString(10'000, u'[')
                                            << "test.json, line 5, at captures[0].if.makes[0]";
        QTest::newRow("too long") << "[2, 4, 6]" << QString(70'000, u' ')
                                  << "test.json is too large";
    }
    void aSlipIsNamedWithItsFileLineAndPlace() {
        QFETCH(const QString, old);
        QFETCH(const QString, fresh);
        QFETCH(const QString, message);
        QCOMPARE(errorOf(edited(cleanFile, old, fresh)).left(message.size()), message);
    }

    void whatIsSenselessOrPastALimitIsRefused_data() {
        QTest::addColumn<QByteArray>("parts");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* parts, const char* cause) {
            QTest::newRow(cause) << QByteArray(parts) << cause;
        };
        row("'board': {'rows': 2, 'columns': 65}", "at board: This board has 130 pits");
        row("'start': {'each': 834}", "at start: This start has 5004 seeds");
        row("'start': {'rows': [[0, 0, 0]]}", "at start: There are no seeds");
        row("'start': {'rows': [[1, 1]]}",
            "at start.rows[0]: This must be a list in [ ] of length 3");
        row("'board': {'rows': 6, 'columns': 2}", "at board: This board needs a \"track\"");
        row("'board': {'rows': 4, 'columns': 2, 'track': ['A1', 'A2', 'B1']}",
            "at board.track: A track lists all");
        row("'board': {'rows': 4, 'columns': 2, 'track': ['A1', 'A1']}",
            "at board.track[1]: This pit is on the track twice");
        row("'board': {'rows': 3, 'columns': 5}",
            "at board.columns: The sides share the middle row");
        row("'board': {'rows': 2, 'columns': 30, 'notation': 'letters'}",
            "at board.notation: This notation cannot");
        row("'lift': {'from': 'G'}",
            "at lift.from: There is no pit \"G\". The pits run from A to c");
        row("'lift': {'from': 'inner'}", "at lift.from: A side has no such row");
        row("'board': {'rows': 1, 'columns': 5}, 'lift': {'from': 'own'}",
            "at lift.from: The pits of a ring");
        row("'captures': [{'if': {'makes': 0}, 'take': 'facing-pit'}]",
            "at captures[0].if.makes: The count includes");
        row("'captures': [{'if': {'makes': 2}}]",
            R"(at captures[0]: Give either "take" or "claim")");
        row("'captures': [{'when': 'any-seed', 'take': 'landing-pit', 'free': 1}]",
            "at captures[0].free: This is possible only");
        row("'captures': [{'if': {'claimed-by': 'mover'}, 'take': 'landing-pit'}]",
            "at captures: No capture of this game claims");
        row("'lift': {'else': {'from': 'A'}}", "at lift.else: This can never have any effect");
        row("'sow': {'relay': {'from': 'landing-pit', 'makes': 1}}",
            "at sow.relay.makes: This can never");
        row("'captures': [{'if': {'next': 'empty'}, 'take': 'next-pit'}]",
            "at captures[0].take: This can never");
        row("'board': {'rows': 4, 'columns': 2}, 'captures': [{'if': {'in': 'opposing'}, 'take': "
            "'landing-pit'}]",
            "a side sows only its own pits");
        row("'last-seeds': 2", "at last-seeds: This can never have any effect: nothing is ever");
        row("'phases': [{'until': {'turns': 1}}]", "at phases[0]: This phase changes nothing");
        row("'phases': [{'until': {'captures': 1}, 'lift': {'from': 'A'}}]",
            "at phases[0].until: This phase has no captures");
        row("'endings': [{'when': 'mover-stuck', 'rest': 'owners'}]",
            "at endings: The seeds could circle for ever");
        row("'endings': [{'when': {'occurs': 3}, 'rest': 'owners'}]",
            "at endings: A side can be left with no move");
        row("'endings': [{'when': 'majority', 'rest': 'stuck-side'}]",
            "at endings[0]: Neither side is stuck");
        row("'rounds': {'pits': 'close'}", "at endings: In a match, every ending must give");
        row("'start': {'each': 2, 'opening': 'race'}, 'sow': {'direction': 'either'}",
            "at start.opening: A race needs plain moves");
        row("'lift': {'holding': {'least': 3}}",
            "at start: Play would be over before the first move");
        row("'start': {'each': 800}, 'endless': {'then': 'draws', 'laps': 2000}",
            "at endless.laps: This must be a whole number from 2 to 1041");
    }
    void whatIsSenselessOrPastALimitIsRefused() {
        QFETCH(const QByteArray, parts);
        QFETCH(const QString, cause);
        const QString error = errorOf(rulesWith(parts));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void theLargestBoardWithTheMostSeedsPlays() {
        const RuleSet rules = must(rulesWith(
            "'board': {'rows': 2, 'columns': 64}, 'start': {'each': 39, 'stores': [8, 0]}"));
        const std::unique_ptr<Game> game = rules.newGame();
        must(game->play("A64"));
        must(game->play("a39"));
        const BoardView view = must(rules.open(game->position()))->view();
        // North's fortieth seed goes 25 pits to the end of its row, and 15 along South's.
        QCOMPARE((std::array{view.seeds[14], view.seeds[15], view.seeds[63], view.seeds[64],
                             view.seeds[102], view.seeds[127], view.seeds[128]}),
                 (std::array{40, 39, 0, 40, 0, 40, 8}));
        QCOMPARE(rules.newGame()->perft(2), 64U * 64U);
    }

    void reversalsAreFewerWhereEachIsLongToPlayOut() {
        if (slowBuild) {
            QSKIP("It sows some millions of seeds.");
        }
        const RuleSet rules =
            must(rulesWith("'board': {'rows': 4, 'columns': 32}, 'start': {'each': 39},"
                           "'sow': {'relay': 'landing-pit', 'reverse-from': 'any'},"
                           "'captures': [{'if': {'in': 'inner'}, 'take': 'column', 'to': "
                           "'resown-from-lap-origin'}]"));
        const std::uint64_t moves = rules.newGame()->perft(1);
        QVERIFY2(moves > 64 && moves < 10'000, qPrintable(QString::number(moves)));
    }

    void aFileTypedAnotherWayGivesTheSameGame_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("sameDigest");
        QTest::newRow("Windows") << QChar(0xfeff) + QString(cleanFile).replace("\n", "\r\n")
                                 << true;
        QTest::newRow("comments") << "// Beans\n\n" +
                                         QString(cleanFile).replace("6},", "6}, /* six */")
                                  << true;
        QTest::newRow("a title") << QString(cleanFile).replace(
                                        "1,", R"(1, "name": "Beans", "look": {"counter": "bean"},)")
                                 << true;
        QTest::newRow("6.0") << QString(cleanFile).replace("6}", "6.0}") << true;
        QTest::newRow("capitals") << cleanFile.toUpper() << false;
        QTest::newRow("underscores") << QString(cleanFile).replace(u'-', u'_') << false;
    }
    void aFileTypedAnotherWayGivesTheSameGame() {
        QFETCH(const QString, text);
        QFETCH(const bool, sameDigest);
        const RuleSet typed = must(readRules(text.toStdString()));
        QCOMPARE(typed.newGame()->perft(6), rulesOf("bohnenspiel").newGame()->perft(6));
        QVERIFY(!sameDigest || typed.digest == rulesOf("bohnenspiel").digest);
    }

    void anyChangeToPlayChangesTheDigest() {
        const std::string clean = must(readRules(cleanFile.toStdString())).digest;
        QVERIFY(must(edited(cleanFile, "4, 6]", "4]")).digest != clean);
        QVERIFY(must(edited(cleanFile, "other-side", "stuck-side")).digest != clean);
    }

    void aKernelPlaysOnlyTheRulesThatItWasWrittenFor() {
        for (const char* game : {"oware", "kalah", "toguz-kumalak"}) {
            const QString file = rulesOf(game).file.c_str();
            QVERIFY(rulesOf(game).tuned);
            QVERIFY(must(edited(file, R"("name": ")", R"("name": "My )")).tuned);
            const RuleSet changed = must(edited(file, R"("in": ")", R"("lap": "odd", "in": ")"));
            QVERIFY(!changed.tuned);
            QVERIFY(!changed.endgames || changed.endgames->kind == EndgameRules::Described);
        }
        QVERIFY(!must(edited(rulesOf("oware").file.c_str(), "\"each\": 4", "\"each\": 5")).tuned);
        QVERIFY(!must(edited(rulesOf("kalah").file.c_str(), "\"each\": 4", "\"each\": 7")).tuned);
    }

    void aDamagedFileIsRefusedByNameOrPlays() {
        Random lots(1);
        int refused = 0;
        for (int attempt = 0; attempt < (slowBuild ? 300 : 3000); ++attempt) {
            std::string file = randomRuleFile(lots);
            const std::size_t from = lots.below(file.size());
            file.replace(lots.below(file.size()), lots.below(3), file.substr(from, lots.below(3)));
            if (const Result<RuleSet> rules = readRules(file)) {
                QVERIFY(rules->newGame()->perft(1) > 0);
            } else {
                QVERIFY(rules.error().english().starts_with("test.json, line 1"));
                ++refused;
            }
        }
        QVERIFY(refused > 0);
    }
};

const mancala::test::Suite suite("rule_file_test", mancala::test::runTest<RuleFileTest>);

} // namespace rule_file_test

#include "rule_file_test.moc"
