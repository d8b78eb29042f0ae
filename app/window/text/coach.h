#pragma once

#include "engine/analysis/odds.h"

#include <QCoreApplication>

namespace mancala {

/// Puts `master`'s lines into a teacher's words. Every fact in them comes from playing the line.
class Coach {
    Q_DECLARE_TR_FUNCTIONS(Coach)

public:
    /// Its figures are for the scores of that report.
    Coach(const RuleSet& rules, const Report& report) : m_odds(rules, report) {}

    /// What to look for, without naming the move.
    static QString idea(const Game& game, const Candidate& best);
    /// What is wrong with a move that is not the appraisal's choice.
    static QString fault(const Game& game, const Report& appraisal, const std::string& move);
    /// As much of a move's line as shows what comes of it.
    static std::vector<std::string> consequences(const Game& game, const Candidate& played);

    /// What a move gives up, in a sentence and in a few signs.
    QString cost(const Report& appraisal, const std::string& move) const;
    QString briefCost(const Report& appraisal, const std::string& move) const;
    /// As winning chances where the board has them, and otherwise in seeds.
    QString score(int score) const;
    QString scale() const;

    static QString nameOf(Grade grade);
    static QString markOf(Grade grade);

private:
    static QString provedResultOf(const Candidate& candidate);
    static QString ideaWithinTurn(const Game& game, Seeds gain);
    static QString exposure(const Game& after, const Turn& reply);
    int perCent(int score) const { return qRound(100 * m_odds.chanceOf(score)); }

    Odds m_odds;
};

} // namespace mancala
