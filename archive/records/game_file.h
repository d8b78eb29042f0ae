#pragma once

#include "engine/record/reader.h"

#include <QString>

namespace mancala {

/// Reads a file in any encoding that `utf8From` knows. Progress counts per cent.
Result<Collection> readGameFile(const QString& path, const RuleSet* likely = nullptr,
                                const SearchControl& control = {});

/// Replaces a file in one step, or leaves it as it was and says why.
std::optional<Phrase> saveWhole(const QString& path, QByteArrayView bytes);

} // namespace mancala
