#pragma once

#include "archive/store/database.h"
#include "archive/store/schema.h"

#include <memory>

/// Whole copies of a store. Each function throws DatabaseError.
namespace mancala::backup {

/// The store as the bytes of a database file.
QByteArray bytesOf(Database& store);

/// The whole of a backup, checked and upgraded, in memory. The file is not changed.
std::unique_ptr<Database> read(const QString& path, const Schema& schema);

/// The caller holds the transaction on `store`.
void replaceContents(Database& store, Database& source);

} // namespace mancala::backup
