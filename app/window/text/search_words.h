#pragma once

#include "engine/opponents/opponent.h"
#include "engine/search/report.h"

#include <QCoreApplication>

namespace mancala {

/// The parts of a search's report, as a person reads them.
class SearchWords {
    Q_DECLARE_TR_FUNCTIONS(SearchWords)

public:
    static QString score(int score, Bound bound = Bound::Exact,
                         ScoreUnit unit = ScoreUnit::SeedLead);
    /// Of a candidate that has been proved, in a few words.
    static QString proof(const Candidate& candidate);
    /// What an appraisal makes of one of its moves.
    static QString verdict(const Report& appraisal, const std::string& move);
    static QString line(const std::vector<std::string>& line);
    static QString positions(std::uint64_t positions);
};

} // namespace mancala
