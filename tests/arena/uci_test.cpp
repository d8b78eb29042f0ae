// Our engine's end of the UCI dialect.

#include "engine/uci/session.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QRegularExpression>

#include <set>

namespace uci_test {

using namespace mancala;
using namespace mancala::test;

namespace {

class Talk {
public:
    explicit Talk(const char* game = "oware")
        : m_session(rulesOf(game), "Test", [this](const std::string& line) {
              const std::scoped_lock lock(m_lock);
              m_heard.append(QString::fromStdString(line));
          }) {
        m_session.obey("setoption name Hash value 1");
    }

    /// Says each of the lines, and returns what has been heard by then.
    QStringList say(const QString& lines) {
        for (const QString& line : lines.split(';')) {
            m_session.obey(line.toStdString());
        }
        const std::scoped_lock lock(m_lock);
        return m_heard;
    }

    QStringList sayAndWait(const QString& lines) {
        say(lines);
        m_session.finish();
        return std::exchange(m_heard, {});
    }

private:
    std::mutex m_lock;
    QStringList m_heard;
    uci::Session m_session;
};

bool matches(const QString& text, const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch();
}

/// Whether South can force a win within so many plies. It tries everything.
bool southWinsWithin(Game& game, int plies) {
    if (const std::optional<Outcome> outcome = game.outcome(); outcome || plies == 0) {
        return outcome && outcome->winner == Side::South;
    }
    const auto wins = [&](const LegalMove& move) {
        must(game.play(move.name));
        const bool won = southWinsWithin(game, plies - 1);
        game.undo();
        return won;
    };
    const std::vector<LegalMove> moves = game.legalMoves();
    return game.mover() == Side::South ? std::ranges::any_of(moves, wins)
                                       : std::ranges::all_of(moves, wins);
}

} // namespace

class UciTest : public QObject {
    Q_OBJECT

private slots:
    void itIntroducesItselfAndToleratesUnknownOptions() {
        const QStringList heard =
            Talk().sayAndWait("uci;setoption name OwnBook value true;;setoption name threads value "
                              "2;ucinewgame;isready");
        QCOMPARE(heard.first(), "id name Test");
        QCOMPARE(heard.filter("option name Hash type spin default 64").size(), 1);
        QCOMPARE(heard.filter("option name Threads").size(), 1);
        QCOMPARE(heard.last(2), (QStringList{"uciok", "readyok"}));
    }

    void withOwnBookItOpensWithoutASearch() {
        const QString go = "position startpos;go movetime 5";
        QVERIFY(Talk().sayAndWait(go).filter("nodes 0 ").isEmpty());
        const QStringList heard = Talk().sayAndWait("setoption name OwnBook value True;" + go);
        QCOMPARE(heard.filter("nodes 0 ").size(), 1);
    }

    void owareMovesAreReadEitherWayAndWrittenWithoutSpaces() {
        const QStringList joined = Talk().sayAndWait("position startpos moves FfB;go depth 6");
        const QStringList spaced =
            Talk().sayAndWait("position  startpos moves F f\tB\r;go depth 6");
        QVERIFY2(matches(joined.last(), "bestmove [a-f] ponder [A-F]"), qPrintable(joined.last()));
        QCOMPARE(spaced.last(), joined.last());
        QVERIFY(matches(joined.last(2).first(),
                        "info depth 6 .*score cp -?\\d+ .* pv ([a-f][A-F]){3}"));
    }

    void otherGamesKeepTheirSpaces() {
        const QStringList heard =
            Talk("bao").sayAndWait("position startpos moves A7L* a5R;go depth 2");
        QVERIFY(matches(heard.last(2).first(), "info depth 2 .* pv A\\S+ a\\S+.*"));
    }

    void aForcedResultIsTwentyFiveSeeds() {
        const QStringList heard = Talk().sayAndWait(
            "position fen 1-0-0-0-0-1-1-1-0-0-0-0-23-21-S;go depth 4 movetime 600");
        QVERIFY(heard.last(2).first().contains("score cp 2500 "));
        QCOMPARE(heard.last(), "bestmove F");
    }

    void severalLinesComeWithTheBestLast() {
        const QStringList heard = Talk().sayAndWait("setoption name MultiPV value 3;go depth 3");
        for (int place = 1; place <= 3; ++place) {
            QVERIFY(heard[heard.size() - 1 - place].contains(QString("multipv %1 ").arg(place)));
        }
    }

    void aPonderedMoveIsHeldUntilAskedFor() {
        for (const char* release : {"stop", "ponderhit"}) {
            Talk talk;
            talk.say("position startpos moves F;go ponder depth 2");
            QTRY_VERIFY(!talk.say("").filter("info depth 2").isEmpty());
            QCOMPARE(talk.say("isready").last(), "readyok");
            QVERIFY(talk.say("").filter("bestmove").isEmpty());
            talk.say(release);
            QTRY_COMPARE(talk.say("").filter("bestmove").size(), 1);
        }
    }

    void anEndlessSearchStops() {
        QVERIFY(Talk().say("go infinite;stop").last().startsWith("bestmove "));
        QVERIFY(Talk().sayAndWait("go ponder movetime 1;ponderhit").last().startsWith("bestmove "));
    }

    void unknownWordsBeforeACommandAreSkipped() {
        QCOMPARE(Talk().say("joho debug on;register later;joho 7 isready"), QStringList{"readyok"});
        QVERIFY(matches(Talk().sayAndWait("a position startpos moves F;b go depth 1").last(),
                        "bestmove [a-f]"));
    }

    void searchmovesLimitsTheChoice_data() {
        QTest::addColumn<QString>("go");
        QTest::addColumn<QString>("moves");
        QTest::newRow("one") << "go depth 6 searchmoves A" << "A";
        QTest::newRow("before a limit") << "go searchmoves B A depth 6" << "AB";
        QTest::newRow("joined") << "go searchmoves CA depth 6" << "AC";
        QTest::newRow("one illegal") << "go searchmoves a B depth 6" << "B";
        QTest::newRow("none legal") << "go searchmoves a depth 6" << "ABCDEF";
        QTest::newRow("not kept") << "go searchmoves A depth 1;go depth 6" << "ABCDEF";
    }
    void searchmovesLimitsTheChoice() {
        QFETCH(const QString, go);
        QFETCH(const QString, moves);
        const QStringList heard = Talk().sayAndWait(
            "setoption name MultiPV value 6;setoption name Threads value 2;" + go);
        std::set<QChar> searched;
        for (const QString& line : heard.filter("info depth 6 ")) {
            searched.insert(line.section(" pv ", 1).front());
        }
        QVERIFY(searched == std::set<QChar>(moves.begin(), moves.end()));
        QVERIFY(moves.contains(heard.last().section(' ', 1, 1)));
        QCOMPARE(heard.filter("info string a is North's").size(), go.contains(" a ") ? 1 : 0);
    }

    void searchmovesTakesTheMovesOfAnyBoard() {
        QVERIFY(
            Talk("bao").sayAndWait("go searchmoves 7L depth 3").last().startsWith("bestmove A7L*"));
    }

    void goMateFindsAWinWhereverTryingEverythingDoes() {
        constexpr int mostMoves = 3;
        std::set<int> distances;
        for (const char* name : {"oware", "bao", "kalah"}) {
            for (int seed = 0; seed < (slowBuild ? 12 : 40); ++seed) {
                Random lots(seed);
                const std::unique_ptr<Game> played = rulesOf(name).newGame();
                while (!played->outcome()) {
                    playByLot(*played, lots);
                }
                for (int back = 0; back <= seed % 6 || played->mover() != Side::South; ++back) {
                    played->undo();
                }
                const std::unique_ptr<Game> game = gameAt(name, played->position());
                int moves = 1;
                while (moves <= mostMoves && !southWinsWithin(*game, 2 * moves)) {
                    ++moves;
                }
                const QStringList heard =
                    Talk(name).sayAndWait(QString("position fen %1;go mate %2")
                                              .arg(game->position().c_str())
                                              .arg(mostMoves));
                const int claimed =
                    heard.last(2).first().section("score mate ", 1).section(' ', 0, 0).toInt();
                const bool found = claimed > 0 && claimed <= mostMoves;
                QVERIFY2(found == (moves <= mostMoves) && (!found || claimed >= moves),
                         qPrintable(game->position().c_str() + heard.join('\n')));
                distances.insert(moves);
            }
        }
        QCOMPARE(distances, (std::set{1, 2, 3, 4}));
    }

    void goMateEndsAtItsDepthIfThereIsNoWin() {
        QVERIFY(Talk().sayAndWait("go mate 2").last(2).first().startsWith("info depth 5 "));
    }

    void aClockIsSharedOutAndNeverOverdrawn() {
        const auto budget = [](const QString& line, Side side) {
            std::vector<std::string> words;
            for (const QString& word : line.split(' ')) {
                words.push_back(word.toStdString());
            }
            return uci::readGo(words, side)->movetime->count();
        };
        QCOMPARE(budget("wtime 60000 btime 3000 winc 400", Side::South), 2300);
        QCOMPARE(budget("wtime 60000 btime 3000 winc 400", Side::North), 100);
        QCOMPARE(budget("wtime 1000 winc 5000 movestogo 1", Side::South), 780);
        QCOMPARE(budget("wtime -5", Side::South), 1);
    }

    void aBadLineIsAnsweredWithItsCause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "dance" << "no command \"dance\"";
        QTest::newRow("no position") << "position" << "startpos";
        QTest::newRow("fields") << "position fen 4-4-S" << "15";
        QTest::newRow("move") << "position startpos moves FfF" << "Move 3: F is empty";
        QTest::newRow("option") << "setoption name Hash value 0" << "Hash is \"0\"";
        QTest::newRow("number") << "go depth deep" << "depth is \"deep\"";
    }
    void aBadLineIsAnsweredWithItsCause() {
        QFETCH(const QString, line);
        QFETCH(const QString, cause);
        const QString answer = Talk().say(line).value(0);
        QVERIFY2(answer.startsWith("info string ") && answer.contains(cause), qPrintable(answer));
    }

    void thereIsNoMoveAfterARefusedPositionOrAFinishedGame() {
        QCOMPARE(Talk().sayAndWait("position startpos moves Z;go").last(), "bestmove 0000");
        QCOMPARE(Talk().sayAndWait("position fen 0-0-0-0-0-0-0-0-0-0-0-0-26-22-S;go").last(),
                 "bestmove 0000");
    }

    void scrambledCommandsNeverGiveABlankLineOrLoseAnAnswer() {
        const QStringList words =
            QString("go go stop position startpos fen moves F f Ff depth 2 -1 "
                    "ponder ponderhit infinite movetime nodes wtime isready "
                    "searchmoves mate setoption name MultiPV value 99999999999999999999 é")
                .split(' ');
        const QRegularExpression command("^(go|stop|position|ponderhit|isready|setoption)$");
        Random lots(1);
        Talk talk;
        qsizetype searches = 0;
        for (int count = 0; count < 1000; ++count) {
            QStringList line(1 + static_cast<qsizetype>(lots.below(5)));
            std::ranges::generate(
                line, [&] { return words[static_cast<qsizetype>(lots.below(words.size()))]; });
            searches += line.filter(command).value(0) == "go" ? 1 : 0;
            talk.say(line.join(' '));
        }
        const QStringList heard = talk.say("stop");
        QCOMPARE(heard.filter(QRegularExpression("^bestmove")).size(), searches);
        QVERIFY(!heard.contains(""));
    }
};

const mancala::test::Suite suite("uci_test", mancala::test::runTest<UciTest>);

} // namespace uci_test

#include "uci_test.moc"
