#pragma once

#include "archive/store/salvage.h"

#include <atomic>
#include <functional>
#include <memory>

namespace mancala {

struct StoreOptions {
    Schema schema = currentSchema();
    /// How long to wait for another program's lock on the file.
    std::chrono::milliseconds patience = std::chrono::seconds(15);
    /// Set from any thread, it cuts that wait short.
    const std::atomic<bool>* quitting = nullptr;
    /// Where unwritten requests are kept when the store's own folder is full or read-only.
    QStringList spareFolders;
    /// A file of more bytes is read before it has been checked: see `Store::finishOpening`.
    qint64 largestCheckedFirst = std::numeric_limits<qint64>::max();
};

/// The store on disk. It is opened for each transaction and closed again, which costs little beside
/// the sync and lets another running copy upgrade the file or repair it at any time.
class StoreFile {
public:
    using Work = std::function<void(Database&)>;
    using RepairHandler = std::function<void(const QString& keptPath, const SalvageCounts&)>;

    StoreFile(const QString& folder, StoreOptions options, RepairHandler onRepair);

    const QString& path() const { return m_path; }
    /// Beside the file, with the date and time in its name.
    QString unusedPath(const QString& prefix) const;

    /// Does `work` in one transaction, after creating or upgrading the file. A damaged file is
    /// first replaced by what can be read of it; any other fault is thrown. `work` may be begun
    /// more than once.
    void transact(Access access, const Work& work);

    /// The file's contents in the current schema. It needs no right to write.
    std::unique_ptr<Database> copyToMemory() const;
    bool isCheckPutOff() const { return m_checkPutOff; }
    void checkNextTime() { m_checkPutOff = false; }
    /// Why the last transaction failed, if it did.
    std::optional<Fault> lastFault() const { return m_lastFault; }
    /// The last transaction met damage that could not be repaired, so a copy may be incomplete.
    bool isDamaged() const { return m_lastFault == Fault::Damaged; }

private:
    void attemptOrRepair(Access access, const Work& work);
    void attempt(Access access, const Work& work);
    bool succeedsUndamaged(Access access, const Work& work);
    std::unique_ptr<Database> copySoundFile() const;
    void checkHeader() const;
    QByteArray bytes() const;
    Salvage salvageFrom(QByteArray damaged) const;
    void repair();

    void retryWhileLocked(const std::function<void()>& action) const;
    std::chrono::milliseconds patience() const;
    std::chrono::milliseconds oneWait() const;

    QString m_folder;
    QString m_path;
    StoreOptions m_options;
    RepairHandler m_onRepair;
    bool m_checkPutOff;
    bool m_integrityChecked = false;
    std::optional<Fault> m_lastFault;
};

} // namespace mancala
