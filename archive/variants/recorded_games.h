#pragma once

#include "engine/analysis/likeness.h"

#include <QMap>
#include <QStringList>

/// Which of the recorded games some rules come nearest to. Each function loads every shipped game,
/// and gives each by the best of its rule sets.
namespace mancala {

struct NearGame {
    const RuleSet* rules = nullptr;
    std::vector<RuleDifference> differences; ///< with the recorded game second
};

NearGame nearestRecordedTo(const RuleSet& rules);

struct Guess {
    const RuleSet* rules = nullptr;
    int weightMissed = 0;
    QMap<QString, QString> otherwise; ///< its own answers, where they are not those given
};

/// `answers` has an answer's id for each question's that was answered. The best come first.
QList<Guess> guessGame(const QMap<QString, QString>& answers);

} // namespace mancala
