#pragma once

#include "archive/store/schema.h"

#include <functional>
#include <memory>

namespace mancala {

/// The store on disk. It is opened for each transaction and closed again, which costs little beside
/// the sync and lets another running copy upgrade the file or set it aside at any time.
class StoreFile {
public:
    using Work = std::function<void(Database&)>;
    using SetAsideHandler = std::function<void(const QString& newPath)>;

    StoreFile(const QString& folder, Schema schema, std::chrono::milliseconds patience,
              SetAsideHandler onSetAside);

    const QString& path() const { return m_path; }
    /// Beside the file, with the date and time in its name.
    QString unusedPath(const QString& prefix) const;

    /// Does `work` in one transaction, after creating or upgrading the file. A damaged file is set
    /// aside and the work is done on a fresh one; any other fault is thrown.
    void transact(Access access, const Work& work);

    /// The file's contents in the current schema. It needs no right to write.
    std::unique_ptr<Database> copyToMemory() const;

private:
    void attempt(Access access, const Work& work);
    bool succeedsUndamaged(Access access, const Work& work);
    void checkHeader() const;
    void setAside();
    std::chrono::milliseconds patience() const;

    QString m_folder;
    QString m_path;
    Schema m_schema;
    std::chrono::milliseconds m_patience;
    SetAsideHandler m_onSetAside;
    bool m_integrityChecked = false;
    bool m_waitedInVain = false;
};

} // namespace mancala
