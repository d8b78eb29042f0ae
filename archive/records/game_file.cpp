#include "archive/records/game_file.h"

#include "archive/records/encoding.h"

#include <QFile>
#include <QFileInfo>

namespace mancala {

Result<Collection> readGameFile(const QString& path, const RuleSet* likely,
                                const SearchControl& control) {
    constexpr qint64 mostBytes = ogn::mostMegabytes << 20U;
    QFile file(path);
    if (QFileInfo(path).isDir()) {
        return phrase("Record", "It is a folder, not a game file.");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return phrase("Record", "It cannot be read: %1.").with(file.errorString().toStdString());
    }
    QByteArray bytes;
    while (file.size() <= mostBytes && bytes.size() <= mostBytes) { // a pipe has no size
        const QByteArray more = file.read(1 << 20);
        if (more.isEmpty()) {
            break;
        }
        bytes += more;
    }
    if (std::max<qint64>(file.size(), bytes.size()) > mostBytes) {
        return ogn::tooLarge();
    }
    const std::optional<std::string> text = utf8From(bytes);
    if (!text || file.error() != QFile::NoError) {
        return text ? phrase("Record", "It cannot be read: %1.")
                          .with(file.errorString().toStdString())
                    : phrase("Record",
                             "It is not a text file. Save it as plain text, and open that.");
    }
    SearchControl inPerCent = control;
    inPerCent.onProgress = [&](const Progress& read) {
        if (control.onProgress) {
            control.onProgress({100 * read.positions / text->size()});
        }
    };
    return ogn::read(*text, likely, inPerCent);
}

} // namespace mancala
