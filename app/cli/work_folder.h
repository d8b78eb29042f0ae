#pragma once

#include "app/cli/commands.h"
#include "engine/core/checkpoint.h"

#include <QDeadlineTimer>
#include <QDir>

#include <memory>

namespace mancala::cli {

/// The folder of `--work`. A checkpoint that is damaged or cannot be written costs only the time to
/// do its work again, so it is a warning.
class WorkFolder : public CheckpointStore {
public:
    /// Null if none is asked for.
    static Result<std::shared_ptr<WorkFolder>, Stop> of(const Request& request);

    explicit WorkFolder(const QString& path) : m_folder(path) {}

    std::string load(std::uint64_t key) const override;
    void save(std::uint64_t key, std::string_view bytes) override;
    bool isDue() const override { return m_nextSave.hasExpired(); }

    /// Something has been saved, and nothing has failed to be.
    bool isUpToDate() const { return m_hasSaved && !m_hasFailed; }

private:
    static constexpr std::chrono::seconds betweenSaves{30};

    QString pathOf(std::uint64_t key) const;

    QDir m_folder;
    QDeadlineTimer m_nextSave{betweenSaves};
    bool m_hasSaved = false;
    bool m_hasFailed = false;
};

} // namespace mancala::cli
