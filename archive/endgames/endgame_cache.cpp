#include "archive/endgames/endgame_cache.h"

#include "archive/qt_text.h"
#include "archive/whole_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace mancala {
namespace {

/// A file is this, a byte for the rules, a byte for the seeds, the entries, and a sum of all that.
constexpr QByteArrayView tableMagic = "MancalaEndgames1";

QByteArray headingOf(const EndgameRules& rules, Seeds seeds) {
    return tableMagic.toByteArray() + static_cast<char>(rules.kind) + static_cast<char>(seeds);
}

QByteArrayView bytesOf(std::span<const EndgameTable::PackedMargin> entries) {
    return {reinterpret_cast<const char*>(entries.data()),
            static_cast<qsizetype>(entries.size_bytes())};
}

/// It guards against accidents, not forgery.
QByteArray checksumOf(const QByteArray& heading, QByteArrayView entries) {
    constexpr qsizetype piece = 1 << 24;
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(heading);
    for (qsizetype at = 0; at < entries.size(); at += piece) {
        hash.addData(entries.sliced(at, std::min(piece, entries.size() - at)));
    }
    return hash.result();
}

} // namespace

EndgameCache::EndgameCache(const QString& dataFolder)
    : m_folder(dataFolder.isEmpty()
                   ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                         "/mancala-archive"
                   : dataFolder + "/cache") {}

QString EndgameCache::pathOf(const EndgameRules& rules) const {
    return m_folder + '/' + toQt(rules.name()) + ".endgames";
}

std::shared_ptr<const EndgameTable> EndgameCache::load(const EndgameRules& rules) const {
    QFile file(pathOf(rules));
    if (!file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const QByteArray heading = file.read(headingOf(rules, 0).size());
    const Seeds seeds = heading.isEmpty() ? 0 : static_cast<std::uint8_t>(heading.back());
    if (heading != headingOf(rules, seeds) || seeds > rules.mostSeeds()) {
        return nullptr;
    }
    const std::uint64_t boards = rules.boardsUpTo(seeds);
    const auto size = static_cast<qint64>(boards) * qint64{sizeof(EndgameTable::PackedMargin)};
    if (file.size() !=
        heading.size() + size + QCryptographicHash::hashLength(QCryptographicHash::Md5)) {
        return nullptr;
    }
    LargeVector<EndgameTable::PackedMargin> entries(boards);
    if (file.read(reinterpret_cast<char*>(entries.data()), size) != size ||
        file.readAll() != checksumOf(heading, bytesOf(entries))) {
        return nullptr;
    }
    return std::make_shared<const EndgameTable>(rules, seeds, std::move(entries));
}

std::optional<Phrase> EndgameCache::save(const EndgameTable& table) const {
    const QByteArray heading = headingOf(table.rules(), table.seeds());
    const QByteArrayView entries = bytesOf(table.entries());
    QDir().mkpath(m_folder);
    WholeFile file(pathOf(table.rules()));
    file.write(heading);
    file.write(entries);
    file.write(checksumOf(heading, entries));
    if (const std::optional<Phrase> trouble = file.commit()) {
        return phrase("Endgames", "The endgame table could not be saved. %1")
            .with(translated(*trouble).toStdString());
    }
    return std::nullopt;
}

} // namespace mancala
