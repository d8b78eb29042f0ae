#include "archive/weights/weights_cache.h"

#include "archive/qt_text.h"
#include "archive/whole_file.h"
#include "engine/network/network.h"

#include <QCborMap>
#include <QCryptographicHash>
#include <QDir>

namespace mancala {
namespace {

constexpr qint64 largestCached = 64 << 20;

/// It guards against accidents, not forgery.
QByteArray sumOfWeights(const QByteArray& weights) {
    return QCryptographicHash::hash(weights, QCryptographicHash::Md5);
}

} // namespace

QString WeightsCache::pathOf(const RuleSet& rules) const {
    return m_folder + '/' + toQt(rules.digest) + ".learned";
}

std::optional<Taught> WeightsCache::load(const RuleSet& rules) const {
    QFile file(pathOf(rules));
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    QCborParserError fault;
    const QCborMap kept = QCborValue::fromCbor(file.read(largestCached), &fault).toMap();
    if (fault.error != QCborError::NoError) {
        return std::nullopt;
    }
    const auto field = [&](const char* name) { return kept.value(QLatin1String(name)); };
    const QByteArray weights = field("weights").toByteArray();
    if (field("sum").toByteArray() != sumOfWeights(weights)) {
        return std::nullopt;
    }
    Taught taught{static_cast<std::uint64_t>(field("positions").toInteger()),
                  field("seconds").toDouble(), static_cast<int>(field("games").toInteger()),
                  field("score").toDouble()};
    if (!weights.isEmpty()) {
        Result<Network> network =
            Network::from({reinterpret_cast<const std::uint8_t*>(weights.data()),
                           static_cast<std::size_t>(weights.size())});
        if (!network || network->shape.slotCount != rules.newGame()->features().size) {
            return std::nullopt;
        }
        taught.network = std::make_shared<const Network>(std::move(*network));
    }
    return taught;
}

std::optional<Taught> WeightsCache::apply(const RuleSet& rules) const {
    std::optional<Taught> taught = rules.weights ? std::nullopt : load(rules);
    rules.learned->set(taught ? taught->network : nullptr);
    return taught;
}

std::optional<Phrase> WeightsCache::save(const RuleSet& rules, const Taught& taught) const {
    const std::vector<std::uint8_t> bytes =
        taught.network ? taught.network->bytes() : std::vector<std::uint8_t>();
    const QByteArray weights(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    const QCborMap kept{{"positions", static_cast<qint64>(taught.positions)},
                        {"seconds", taught.seconds},
                        {"games", taught.games},
                        {"score", taught.score},
                        {"weights", weights},
                        {"sum", sumOfWeights(weights)}};
    QDir().mkpath(m_folder);
    WholeFile file(pathOf(rules));
    file.write(kept.toCborValue().toCbor());
    if (const std::optional<Phrase> trouble = file.commit()) {
        return phrase("Learning", "What Master learned could not be saved. %1")
            .with(translated(*trouble).toStdString());
    }
    return std::nullopt;
}

} // namespace mancala
