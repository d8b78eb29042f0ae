#include "tests/engine/first_weights.h"
#include "tests/engine/sample_positions.h"
#include "tests/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace released_answers_test {

using namespace mancala;
using namespace mancala::test;

namespace {

std::string textAt(const QJsonValue& list, int index) {
    return list[index].toString().toStdString();
}

std::string legalMovesOf(const Game& game) {
    std::string names;
    for (const std::string& name : legalNames(game)) {
        names.append(names.empty() ? 0 : 1, ' ') += name;
    }
    return names;
}

QJsonValue winnerOf(const Game& game) {
    if (!game.outcome()) {
        return {};
    }
    const std::optional<Side> winner = game.outcome()->winner;
    if (!winner) {
        return "draw";
    }
    return winner == Side::South ? "S" : "N";
}

/// Perft counts from the position alone. An opponent's answer is its move and its positions.
void checkProbe(const RuleSet& rules, const Game& game, const QJsonValue& probe, int seed) {
    QCOMPARE(must(rules.open(game.position()))->perft(3),
             static_cast<std::uint64_t>(probe["perft"].toInteger()));
    // With the weights that it had then: Kalah's are the same, and most boards had none.
    SearchOptions options;
    if (rules.game != "kalah") {
        options.resources.network = rules.weights ? firstWeightsOf(rules.game) : nullptr;
    }
    const QJsonObject answers = probe["think"].toObject();
    for (const QString& id : slowBuild ? QStringList{"greedy", "minimax-2"} : answers.keys()) {
        const Report report =
            *game.think(must(Opponent::parse(id.toStdString())), seed, {}, options);
        QCOMPARE(QString("%1: %2 %3").arg(id, report.move.c_str()).arg(report.positions),
                 id + ": " + answers[id].toString());
    }
}

} // namespace

/// What the released mancala-engine answered on two seeded games of each rule set. Players' files
/// and scripts rest on these answers.
class ReleasedAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleSetAnswersAsItDid_data() {
        QTest::addColumn<QJsonValue>("released");
        QFile file(MANCALA_SOURCE_DIR "/tests/data/released-answers.jsonl");
        QVERIFY(file.open(QIODevice::ReadOnly));
        while (!file.atEnd()) {
            const QJsonValue game = QJsonDocument::fromJson(file.readLine()).object();
            QTest::addRow("%s %s %d", qPrintable(game["game"].toString()),
                          qPrintable(game["rules"].toString()), game["seed"].toInt())
                << game;
        }
    }
    void everyRuleSetAnswersAsItDid() {
        QFETCH(const QJsonValue, released);
        const RuleSet& rules = rulesOf(released["game"].toString().toStdString(),
                                       released["rules"].toString().toStdString());
        const std::unique_ptr<Game> game = rules.newGame();
        const QJsonArray moves = released["moves"].toArray();
        QJsonArray probes = released["probes"].toArray();
        for (int ply = 0; ply <= moves.size(); ++ply) {
            QCOMPARE(game->position(), textAt(released["positions"], ply));
            QCOMPARE(legalMovesOf(*game), textAt(released["legal"], ply));
            if (!probes.isEmpty() && probes.at(0)["after"].toInt() == ply) {
                checkProbe(rules, *game, probes.takeAt(0), released["seed"].toInt());
            }
            QVERIFY(ply == moves.size() || game->play(textAt(moves, ply)));
        }
        QVERIFY(probes.isEmpty());
        QCOMPARE(winnerOf(*game), released["winner"]);
    }
};

const mancala::test::Suite suite("released_answers_test",
                                 mancala::test::runTest<ReleasedAnswersTest>);

} // namespace released_answers_test

#include "released_answers_test.moc"
