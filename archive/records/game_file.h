#pragma once

#include "engine/record/reader.h"

#include <QString>

namespace mancala {

/// Reads a file in any encoding that `utf8From` knows. Progress counts per cent.
Result<Collection> readGameFile(const QString& path, const RuleSet* likely = nullptr,
                                const SearchControl& control = {});

} // namespace mancala
