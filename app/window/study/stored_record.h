#pragma once

#include "archive/store/records.h"
#include "engine/record/record.h"

namespace mancala {

/// A finished game with its tags. The error says why it cannot be replayed.
Result<Record> recordOf(const FinishedGame& result);

} // namespace mancala
