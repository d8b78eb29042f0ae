#pragma once

#include "tests/engine/sample_positions.h"

namespace mancala::test {

/// Every legal move is listed, and at least `lines` of them with an exact score and a legal line.
inline void verifyReport(const Game& game, const Report& report, int lines) {
    std::vector<std::string> listed;
    int exact = 0;
    for (const Candidate& candidate : report.candidates) {
        listed.push_back(candidate.move);
        exact += candidate.bound == Bound::Exact ? 1 : 0;
        QCOMPARE(candidate.line.empty(), candidate.bound != Bound::Exact);
        QVERIFY(candidate.depth < report.depth || candidate.score <= report.chosen().score);
        const auto ahead = game.clone();
        for (const std::string& move : candidate.line) {
            QVERIFY2(ahead->play(move), move.c_str());
        }
    }
    QCOMPARE(listed, legalNames(game));
    QCOMPARE(report.chosen().line.front(), report.move);
    QVERIFY(exact >= std::min<int>(lines, std::ssize(listed)));
}

} // namespace mancala::test
