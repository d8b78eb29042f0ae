#include "app/cli/work_folder.h"

#include "app/cli/layout.h"
#include "archive/qt_text.h"
#include "archive/whole_file.h"

#include <QCryptographicHash>

namespace mancala::cli {
namespace {

constexpr QCryptographicHash::Algorithm checksumKind = QCryptographicHash::Sha256;

/// It covers the key, so that a renamed file proves nothing of another position, and the program's
/// version, which may search in another order.
QByteArray checksumOf(std::uint64_t key, QByteArrayView bytes) {
    QCryptographicHash hash(checksumKind);
    hash.addData(QByteArray::number(static_cast<quint64>(key)) + " " MANCALA_VERSION " ");
    hash.addData(bytes);
    return hash.result();
}

} // namespace

Result<std::shared_ptr<WorkFolder>, Stop> WorkFolder::of(const Request& request) {
    if (request.workFolder.empty()) {
        return std::shared_ptr<WorkFolder>();
    }
    if (!QDir().mkpath(toQt(request.workFolder))) {
        return Stop{Stop::BadInput, "The folder " + request.workFolder + " cannot be made."};
    }
    return std::make_shared<WorkFolder>(toQt(request.workFolder));
}

std::string WorkFolder::load(std::uint64_t key) const {
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray checksum = file.read(QCryptographicHash::hashLength(checksumKind));
    const QByteArray bytes = file.readAll();
    if (checksum != checksumOf(key, bytes)) {
        tellUser(file.fileName().toStdString() +
                 " is damaged or from another version, so its work is done again.");
        return {};
    }
    return bytes.toStdString();
}

void WorkFolder::save(std::uint64_t key, std::string_view bytes) {
    WholeFile file(pathOf(key));
    file.write(checksumOf(key, bytes));
    file.write(bytes);
    const std::optional<Phrase> trouble = file.commit();
    if (trouble && !std::exchange(m_hasFailed, true)) {
        tellUser(trouble->english());
    }
    m_hasSaved = true;
    m_nextSave.setRemainingTime(betweenSaves);
}

QString WorkFolder::pathOf(std::uint64_t key) const {
    return m_folder.filePath(QString::number(key, 16) + ".checkpoint");
}

} // namespace mancala::cli
