#pragma once

#include "archive/store/database.h"

namespace mancala {

/// The part of the store that holds the collection. It is a file of its own, so that its size adds
/// nothing to start-up. Each function throws DatabaseError.
class CollectionFile {
public:
    using Work = std::function<void(Database&)>;
    /// Is given a notice for the player.
    using RepairHandler = std::function<void(const QString&)>;

    CollectionFile(const QString& folder, RepairHandler onRepair);

    const QString& path() const { return m_path; }
    /// Does `work` in one transaction. A file that is not there reads as empty, and is made by the
    /// first write. A damaged one is kept aside and replaced by what can be read of it, and then
    /// `work` is begun again.
    void transact(Access access, const Work& work);

    /// Adds its tables to a backup.
    void copyInto(Database& backup);
    /// Takes the backup's collection, or none if it has none, unless `alongside` throws. False,
    /// with the collection left as it was, if the backup's cannot be read whole.
    bool restoreFrom(const QString& backup, const std::function<void()>& alongside);

private:
    void attempt(Access access, const Work& work);
    void repair();

    QString m_path;
    RepairHandler m_onRepair;
};

} // namespace mancala
