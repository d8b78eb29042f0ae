// Has machines of five strengths stand in for people, and play Match me from their first game.
// Usage: match_me_benchmark GAME [CAREERS]
#include "app/session/board_id.h"
#include "archive/catalogue/made_for.h"
#include "engine/analysis/rated_career.h"
#include "engine/core/random.h"
#include "engine/match/match.h"

#include <QJsonArray>
#include <QTextStream>

namespace {

using namespace mancala;

constexpr int gamesInCareer = 20;
constexpr int gamesInColumn = 5;

std::vector<StrengthScale::Rung> shippedRatingsOf(const RuleSet& rules) {
    std::vector<StrengthScale::Rung> rated;
    const QJsonArray standings = ratingsFor(rules)["standings"].toArray();
    for (const auto& value : standings) {
        const QJsonValue one = value;
        rated.push_back(
            {*Opponent::parse(one["name"].toString().toStdString()), one["elo"].toDouble()});
    }
    return rated;
}

/// The person's score in each five games, in per cent.
QStringList scoresOf(const Opponent& person, const RuleSet& rules, const StrengthScale& scale,
                     int careers) {
    std::array<double, gamesInCareer / gamesInColumn> points{};
    for (int life = 0; life < careers; ++life) {
        RatedCareer career(scale);
        for (int game = 0; game < gamesInCareer; ++game) {
            const Opponent opponent = career.match();
            const Match match{&rules, person, opponent, 1, seedFor(life, game)};
            const double score = match.playGame(game + life)->halfPoints() / 2.0;
            career.add(opponent, score);
            points[game / gamesInColumn] += score;
        }
    }
    QStringList scores;
    for (const double sum : points) {
        scores.append(QString::number(qRound(100 * sum / (careers * gamesInColumn))));
    }
    return scores;
}

} // namespace

int main(int argc, char** argv) {
    const RuleSet& rules = boardNamed(argc > 1 ? argv[1] : "oware");
    const int careers = argc > 2 ? std::max(1, QString(argv[2]).toInt()) : 100;
    QTextStream out(stdout);
    const auto began = SearchControl::Clock::now();
    const StrengthScale scale = *StrengthScale::measure(rules, shippedRatingsOf(rules));
    out << "The scale took " << secondsSince(began) << " s:";
    for (const StrengthScale::Rung& rung : scale.rungs()) {
        out << ' ' << rung.opponent.id().c_str() << ' ' << qRound(rung.elo) << ';';
    }
    out << "\n\n| Player | Games 1-5 | 6-10 | 11-15 | 16-20 |\n|---|---|---|---|---|\n";
    for (const char* id : {"random", "greedy", "alphabeta-2", "alphabeta-4", "master-2k"}) {
        out << "| `" << id << "` | "
            << scoresOf(*Opponent::parse(id), rules, scale, careers).join(" | ") << " |"
            << Qt::endl;
    }
    return 0;
}
