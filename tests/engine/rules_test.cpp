#include "engine/bao/bao.h"
#include "engine/game/refusals.h"
#include "engine/game/threats.h"
#include "engine/kernels/oware.h"
#include "engine/rules/line.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rules_test {

using namespace mancala;
using namespace mancala::test;

namespace {

QFileInfoList vectorFiles(const QString& pattern) {
    return QDir(MANCALA_SOURCE_DIR "/tests/data/vectors").entryInfoList({pattern}, QDir::Files);
}

QByteArray contentsOf(const QFileInfo& file) {
    QFile opened(file.filePath());
    return opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
}

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

/// Files are named for a game, or for a game and one of its other rule sets.
const RuleSet& rulesOfFile(const QFileInfo& file) {
    const QString stem = file.fileName().remove(".perft.json");
    return *must(
        findRuleSet(stem.section('.', 0, 0).toStdString(), stem.section('.', 1).toStdString()));
}

void addVectors(const QFileInfoList& files) {
    QTest::addColumn<QJsonObject>("vector");
    for (const QFileInfo& file : files) {
        const QByteArrayList lines = contentsOf(file).trimmed().split('\n');
        for (const QByteArray& line : lines) {
            const QJsonObject vector = QJsonDocument::fromJson(line).object();
            QTest::newRow(qUtf8Printable(file.baseName() + ": " + vector["name"].toString()))
                << vector;
        }
    }
}

QJsonValue winnerOf(const Game& game) {
    const std::optional<Outcome> outcome = game.outcome();
    if (!outcome) {
        return QJsonValue::Null;
    }
    return outcome->winner ? QString(QLatin1Char(letterOf(*outcome->winner))) : QString("draw");
}

void checkVector() {
    QFETCH(const QJsonObject, vector);
    const RuleSet* rules = must(findRuleSet(textOf(vector["game"]), textOf(vector["rules"])));
    const auto game = must(rules->open(textOf(vector["position"])));
    const QJsonArray moves = vector["moves"].toArray();
    for (const auto& move : moves) {
        const auto turn = game->play(textOf(move));
        QVERIFY2(turn, turn ? "" : turn.error().english().c_str());
    }

    const QJsonObject expect = vector["expect"].toObject();
    QCOMPARE(game->outcome().has_value(), expect["over"].toBool());
    QCOMPARE(winnerOf(*game), expect["winner"]);
    QJsonArray legal;
    for (const std::string& name : legalNames(*game)) {
        legal.append(name.c_str());
    }
    QCOMPARE(legal, expect["legal"].toArray());
    // A finished game is compared on pits and stores alone.
    const int lastField = game->outcome() ? static_cast<int>(game->view().seeds.size()) - 1 : -1;
    QCOMPARE(QString::fromStdString(game->position()).section('-', 0, lastField),
             expect["position"].toString().section('-', 0, lastField));
}

std::string refusalOf(const Game& game, std::string_view typed) {
    const auto turn = game.clone()->play(typed);
    return turn ? "played " + turn->move : turn.error().english();
}

std::string refusalText(const Game& game, int hollow) {
    return refusalAt(game, pitAt(hollow)).value_or(Phrase{}).english();
}

std::string flawOf(std::string_view game, std::string_view position) {
    const auto opened = rulesOf(game).open(position);
    return opened ? "accepted" : opened.error().english();
}

std::string threatsIn(const Game& game) {
    QStringList names;
    for (const Pit pit : threatenedPits(game)) {
        names.append(game.geometry()[pit].name.c_str());
    }
    names.sort();
    return names.join(' ').toStdString();
}

/// A position of either Bao board from its four rows and the fields that follow them.
std::string baoText(const QString& south, const QString& north, const QString& rest) {
    return (south + ' ' + north + ' ' + rest).simplified().replace(' ', '-').toStdString();
}

std::unique_ptr<Game> baoAt(const char* south, const char* north, const char* rest) {
    return gameAt("bao", baoText(south, north, rest));
}

constexpr const char* startingRows = "0 0 0 0 6 2 2 0  0 0 0 0 0 0 0 0";
constexpr const char* blockingRows = "1 1 1 10 0 3 1 2  3 1 8 4 2 5 1 1";
constexpr const char* blockedRows = "0 0 0 0 1 3 3 0  3 0 5 1 2 0 2 0";

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void everyVectorHolds_data() { addVectors(vectorFiles("*.jsonl")); }
    void everyVectorHolds() { checkVector(); }

    void publishedBaoReplays_data() {
        if (!QFile::exists(MANCALA_OUTSIDE_SAMPLES "/vectors/bao-published.jsonl")) {
            QSKIP("The published Bao vectors are not under MANCALA_OUTSIDE_SAMPLES.");
        }
        addVectors({QFileInfo(MANCALA_OUTSIDE_SAMPLES "/vectors/bao-published.jsonl")});
    }
    void publishedBaoReplays() { checkVector(); }

    void everyGameOfTheFirstReleaseHasVectorsAndPerftCounts() {
        for (const RuleSet* rules : firstGames()) {
            const QString id = rules->game.c_str();
            QVERIFY2(!vectorFiles(id + ".jsonl").empty(), qPrintable(id));
            QVERIFY2(!vectorFiles(id + ".perft.json").empty(), qPrintable(id));
        }
    }

    void everyPerftCountHolds_data() {
        QTest::addColumn<QFileInfo>("file");
        QTest::addColumn<QJsonObject>("count");
        for (const QFileInfo& file : vectorFiles("*.perft.json")) {
            const QJsonArray counts = QJsonDocument::fromJson(contentsOf(file)).array();
            QVERIFY2(!counts.empty(), qPrintable(file.fileName()));
            for (int row = 0; row < counts.size(); ++row) {
                QTest::addRow("%s %d", qPrintable(file.fileName()), row + 1)
                    << file << counts[row].toObject();
            }
        }
    }
    void everyPerftCountHolds() {
        QFETCH(const QFileInfo, file);
        QFETCH(const QJsonObject, count);
        const auto leaves = static_cast<std::uint64_t>(count["leaves"].toInteger());
        if (slowBuild && leaves > 1'000'000) {
            QSKIP("Counts of over a million are left to optimised builds.");
        }
        const auto game = must(rulesOfFile(file).open(textOf(count["position"])));
        QCOMPARE(game->perft(count["depth"].toInt()), leaves);
    }

    void owareSaysWhyAPitCannotBePlayed() {
        const auto start = rulesOf("oware").newGame();
        QCOMPARE(refusalOf(*start, "a"), "a is North's pit, and South is to move.");
        QCOMPARE(refusalOf(*start, "AB"),
                 "\"AB\" is not a move of this game. The legal moves are A, B, C, D, E, F.");
        QCOMPARE(refusalText(*start, 12), "That is a store: its seeds stay where they are.");
        must(start->play("A"));
        QCOMPARE(refusalOf(*start, "B"), "B is South's pit, and North is to move.");

        const auto south = gameAt("oware", "1-0-0-0-0-3-0-0-0-0-0-0-22-22-S");
        QCOMPARE(refusalOf(*south, "B"), "B is empty.");
        QCOMPARE(refusalOf(*south, "A"),
                 "The other side has no seeds: you must feed, and A does not reach.");
        QCOMPARE(refusalOf(*gameAt("oware", "0-0-0-0-0-0-1-0-0-0-0-3-22-22-N"), "a"),
                 "The other side has no seeds: you must feed, and a does not reach.");

        const auto over = gameAt("oware", "1-0-0-0-0-0-1-0-0-0-0-0-25-21-S");
        QCOMPARE(refusalOf(*over, "A"), "The game is over.");
        QCOMPARE(refusalText(*over, 0), "The game is over.");
    }

    void namuaSaysWhyAPitCannotBePlayed() {
        const auto start = rulesOf("bao").newGame();
        QCOMPARE(refusalText(*start, 32),
                 "These seeds come in one a move: choose the pit that gets one.");
        QCOMPARE(refusalOf(*start, "A5L"), "A5 is your house: a takata starts there only when the "
                                           "rest of your front row is empty.");
        must(start->play("A7L*"));
        QCOMPARE(refusalOf(*start, "a6L"),
                 "You can capture, so you must, and a6 does not start a capture.");

        const auto houseless = baoAt("0 0 0 0 1 0 14 2  1 0 1 1 1 2 3 1",
                                     "0 0 0 0 1 0 10 3  1 0 0 0 1 1 2 2", "8 8 S 0 0 0");
        QCOMPARE(refusalOf(*houseless, "A5L"), "A5 holds a single seed: without a house, a takata "
                                               "starts from two or more if it can.");
        QCOMPARE(refusalOf(*houseless, "B7L"),
                 "B7 is in the back row: in namua your seed goes into the front.");

        const auto loneKichwa = baoAt("0 0 0 0 0 0 0 2  1 1 1 4 4 0 2 10",
                                      "0 0 0 2 10 2 0 0  0 1 2 0 3 4 0 1", "7 7 S 0 1 0");
        QCOMPARE(refusalOf(*loneKichwa, "A8R"), "From A8 you can play only A8L*.");
    }

    void mtajiSaysWhyAPitCannotBePlayed() {
        const auto blocked = baoAt(blockingRows, blockedRows, "0 0 N 0 0 6");
        QCOMPARE(refusalOf(*blocked, "a6L"), "a6 is blocked for this move (takasia).");
        QCOMPARE(refusalOf(*blocked, "a5L"), "a5 holds a single seed: a move needs two or more.");
        QCOMPARE(refusalOf(*blocked, "b1L"),
                 "b1 is in the back row: a takata starts in front if it can.");
    }

    void aNeverEndingMoveIsRefused() {
        const auto game = baoAt("2 3 4 3 4 7 2 3  3 2 3 4 5 2 1 4",
                                "0 0 1 0 0 0 1 0  0 0 0 10 0 0 0 0", "0 0 S 0 0 0");
        QCOMPARE(refusalOf(*game, "A1L"), "A move from A1 would never end, so it is not allowed.");
    }

    void simpleBaoRefusesASingleSeed() {
        const auto game = gameAt("bao-simple", baoText(blockingRows, blockedRows, "0 0 S 0"));
        QCOMPARE(refusalOf(*game, "A1R"), "A1 holds a single seed: a move needs two or more.");
    }

    void baoAcceptsTheShortFormsOfPrint() {
        const auto start = rulesOf("bao").newGame();
        for (const char* typed : {"A7L*", "A7L", "7L", "7l*", "a7l"}) {
            QCOMPARE(refusalOf(*start, typed), "played A7L*");
        }
        QCOMPARE(refusalOf(*start, "7"), "\"7\" could be any of A7L*, A7R*.");
        QCOMPARE(refusalOf(*start, "7L**"), "From A7 you can play only A7L*, A7R*.");
        QCOMPARE(refusalOf(*start, "7L>"), "From A7 you can play only A7L*, A7R*.");

        const auto safari = baoAt("0 2 1 0 8 0 3 4  0 0 0 0 0 0 0 0",
                                  "6 5 2 0 8 4 3 0  0 0 0 2 0 0 0 0", "8 8 S 1 1 0");
        QCOMPARE(refusalOf(*safari, "8"), "played A8R");
        QCOMPARE(refusalOf(*safari, "8>"), "played A8R>");
        QCOMPARE(refusalOf(*safari, "8*"), "From A8 you can play only A8R, A8R>.");

        const auto blocked = baoAt(blockingRows, blockedRows, "0 0 N 0 0 6");
        for (const char* typed : {"a7R**", "7R*", "A7r"}) {
            QCOMPARE(refusalOf(*blocked, typed), "played a7R**");
        }
    }

    void aMalformedPositionIsRejectedWithItsCause() {
        const auto flaw = [](const std::string& first, const std::string& last) {
            return flawOf("oware", first + "-4-4-4-4-4-4-4-4-4-4-4-0-0-" + last);
        };
        QCOMPARE(flaw("4", "N"), "accepted");
        QCOMPARE(flawOf("oware", ""),
                 "A position of this game has 15 fields joined by hyphens; this one has 0.");
        QCOMPARE(flaw("4", "S-0"),
                 "A position of this game has 15 fields joined by hyphens; this one has 16.");
        QCOMPARE(flaw("260", "S"), "The position holds 304 seeds, not 48.");
        QCOMPARE(flaw("4", "s"), "The side to move is \"s\", but must be S or N.");
        for (const std::string field : {"04", " 4", "4 ", "+4", "4.0", "", "%1", "4294967300"}) {
            QCOMPARE(flaw(field, "S"),
                     "Field 1 of the position is \"" + field +
                         "\", but must be a whole number from 0 to 9999, without spaces or "
                         "leading zeros.");
        }
        QCOMPARE(flawOf("bao-simple", baoText(blockingRows, blockedRows, "0 0 S 40")), "accepted");
        QVERIFY(flawOf("bao-simple", baoText(blockingRows, blockedRows, "0 0 S 41"))
                    .starts_with("Field 36 of the position is \"41\""));
    }

    void anImpossibleBaoPositionIsRejectedWithItsCause() {
        const auto flaw = [](const char* south, const char* north, const char* rest) {
            return flawOf("bao", baoText(south, north, rest));
        };
        const char* const frontless = "0 0 0 0 0 0 0 0  0 0 0 0 6 2 2 0";
        QCOMPARE(flaw(startingRows, startingRows, "21 23 N 1 1 0"),
                 "A hand holds at most 22 seeds.");
        QVERIFY(flaw(startingRows, startingRows, "22 22 N 1 1 0")
                    .starts_with("The hands do not fit the side to move"));
        QCOMPARE(flaw(frontless, frontless, "22 22 S 0 0 0"), "Both front rows are empty.");
        QCOMPARE(flaw(startingRows, "0 0 0 0 4 4 2 0  0 0 0 0 0 0 0 0", "22 22 S 1 1 0"),
                 "The house at a5 is owned but holds fewer than 5 seeds.");
        QCOMPARE(flaw(blockingRows, blockedRows, "0 0 N 0 0 7"),
                 "a7 is marked as blocked, but takasia does not apply to it.");
        QCOMPARE(flaw(startingRows, startingRows, "22 22 S 1 1 6"),
                 "A6 is marked as blocked, but takasia does not apply to it.");
        QVERIFY(flaw(startingRows, startingRows, "22 22 S 2 1 0").starts_with("Field 36 "));
        QVERIFY(flaw(startingRows, startingRows, "22 22 S 1 1 9").starts_with("Field 38 "));
    }

    void eachEndingIsNamed() {
        const auto ends = [](const std::unique_ptr<Game>& game, std::optional<Side> winner,
                             Ending ending) { return game->outcome() == Outcome{winner, ending}; };
        QVERIFY(ends(gameAt("oware", "1-0-0-0-0-0-1-0-0-0-0-0-21-25-S"), Side::North,
                     Ending::Majority));
        QVERIFY(ends(gameAt("oware", "1-1-1-0-0-0-0-0-0-0-0-0-22-23-S"), Side::South,
                     Ending::CannotFeed));
        QVERIFY(ends(gameAt("oware", "0-0-0-0-0-0-1-0-0-0-0-0-24-23-S"), {}, Ending::NoMove));
        QVERIFY(ends(gameAt("bao-simple", baoText(blockingRows, blockedRows, "0 0 S 40")), {},
                     Ending::QuietLimit));
        QVERIFY(ends(baoAt("0 0 0 0 0 0 0 0  0 0 0 0 6 2 2 0", startingRows, "22 22 S 0 1 0"),
                     Side::North, Ending::FrontRowEmpty));
    }

    void baosRepetitionRuleDrawsAtTheThirdOccurrence() {
        // No cycle is known in Bao, so its rule is tried on two Oware seeds that chase each other.
        struct Chase : Oware {
            RepetitionRule repetition() const { return Bao{}.repetition(); }
        };
        Line line(Chase{}, must(Oware{}.parse("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S")));
        for (int ply = 0; ply < 2 * 12; ++ply) {
            QVERIFY(!line.isOver());
            line.play(line.legalMoves()[0]);
        }
        QVERIFY(line.isOver() && line.legalMoves().empty());
        line.undo();
        QVERIFY(!line.isOver());

        const Line playable(Bao{}, Bao{}.start());
        QVERIFY((playable.conclusion().first == Outcome{std::nullopt, Ending::Repetition}));
    }

    /// A few seeds chase each other for long, and moves are taken back as a search takes them back.
    void aRepetitionIsFoundHoweverLongAgoThePositionStood() {
        Random lots(5);
        int longAgo = 0;
        Line line(Oware{}, must(Oware{}.parse("1-0-1-0-1-0-0-1-0-0-1-0-21-22-S")));
        std::vector<Oware::Position> earlier;
        for (int step = 0; step < (slowBuild ? 3000 : 60'000); ++step) {
            const auto same = std::ranges::find(earlier, line.position());
            QCOMPARE(line.isOver(), same != earlier.end() || Oware{}.isOver(line.position()));
            longAgo += earlier.end() - same > 64 ? 1 : 0;
            const bool captured = line.position().stores != line.start().stores;
            if (line.isOver() || captured) {
                for (auto back =
                         std::min(earlier.size(), lots.below(200) == 0 ? 150 : 1 + lots.below(3));
                     back > 0; --back) {
                    line.undo();
                    earlier.pop_back();
                }
            } else {
                earlier.push_back(line.position());
                line.play(line.legalMoves()[lots.below(line.legalMoves().size())]);
            }
        }
        QVERIFY(longAgo > 0);
    }

    void threatenedPitsAreThoseThatTheOtherSideCouldTake() {
        QCOMPARE(threatsIn(*rulesOf("oware").newGame()), "");
        // North's f would make a two and a three of A and B.
        QCOMPARE(threatsIn(*gameAt("oware", "1-2-0-0-0-5-0-0-0-0-0-2-19-19-S")), "A B");
        // Without F, that would be a grand slam.
        QCOMPARE(threatsIn(*gameAt("oware", "1-2-0-0-0-0-0-0-0-0-0-2-22-21-S")), "");
        // North's a4 faces A5.
        QCOMPARE(threatsIn(*baoAt("0 0 0 0 6 0 0 0  0 0 0 0 0 0 0 4",
                                  "0 0 0 1 0 0 0 0  0 0 0 0 0 0 0 9", "22 22 S 1 0 0")),
                 "A5");
    }

    void nothingIsThreatenedInAFinishedGame() {
        const auto game = baoAt("0 0 0 0 1 0 0 0  0 0 0 0 0 0 0 1",
                                "0 2 0 1 0 0 0 0  0 0 0 0 0 0 0 59", "0 0 S 0 0 0");
        QVERIFY(game->outcome());
        QCOMPARE(threatsIn(*game), "");
    }
};

const mancala::test::Suite suite("rules_test", mancala::test::runTest<RulesTest>);

} // namespace rules_test

#include "rules_test.moc"
