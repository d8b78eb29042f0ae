#pragma once

#include "engine/analysis/review.h"
#include "engine/record/record.h"

#include <QString>

namespace mancala {

/// The appraisals of a review, as JSON. Its grades follow from them.
QString textOfReview(const std::vector<ReviewedMove>& moves);

/// Empty unless the text is a sound review of the whole of the record's main line.
std::vector<ReviewedMove> reviewIn(const QString& text, const Record& record);

} // namespace mancala
