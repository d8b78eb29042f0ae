#pragma once

#include "engine/network/network.h"
#include "tests/engine/sample_positions.h"

#include <QFile>

namespace mancala::test {

/// What the first release shipped for a game whose weights have been replaced; otherwise null.
inline std::shared_ptr<const Network> firstWeightsOf(const std::string& game) {
    QFile file(MANCALA_SOURCE_DIR "/tests/data/first-weights/" + QString::fromStdString(game) +
               ".net");
    if (!file.open(QIODevice::ReadOnly)) {
        return nullptr;
    }
    const QByteArray bytes = file.readAll();
    return std::make_shared<const Network>(
        must(Network::from(std::vector<std::uint8_t>(bytes.begin(), bytes.end()))));
}

} // namespace mancala::test
