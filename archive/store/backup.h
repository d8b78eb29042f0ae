#pragma once

#include "archive/store/collection_file.h"
#include "archive/store/salvage.h"

#include <optional>

/// Whole copies of a store. Each function throws DatabaseError.
namespace mancala::backup {

/// The store as the bytes of a database file, with any collection.
QByteArray bytesOf(Database& store, CollectionFile* collection = nullptr);

struct Reading {
    std::unique_ptr<Database> contents;
    std::optional<SalvageCounts> salvaged; ///< if the backup is damaged
};

/// A backup, checked and upgraded, in memory; of a damaged one, what can be read, if anything can.
/// The file is not changed.
Reading read(const QString& path, const Schema& schema);

/// The caller holds the transaction on `store`.
void replaceContents(Database& store, Database& source);

} // namespace mancala::backup
