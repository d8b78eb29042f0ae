#include "engine/endgame/endgame_table.h"

#include "engine/endgame/layer.h"
#include "engine/sowing/description.h"

#include <thread>

namespace mancala {

std::optional<EndgameTable> EndgameTable::build(const EndgameRules& rules, Seeds seeds,
                                                const SearchControl& control, int threads) {
    return buildOn({}, rules, seeds, control, threads);
}

std::optional<EndgameTable> EndgameTable::extendedTo(Seeds seeds, const SearchControl& control,
                                                     int threads) const {
    assert(seeds >= m_seeds);
    return buildOn(m_entries, m_rules, seeds, control, threads);
}

std::optional<EndgameTable> EndgameTable::buildOn(std::span<const PackedMargin> smaller,
                                                  const EndgameRules& rules, Seeds seeds,
                                                  const SearchControl& control, int threads) {
    assert(seeds >= 0 && seeds <= rules.mostSeeds());
    if (threads == 0) {
        threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    }
    const auto solve = [&](endgame::Layer layer) {
        if (rules.kind == EndgameRules::Described) {
            return solveDescribed(layer, *rules.game);
        }
        return rules.kind == EndgameRules::Abapa
                   ? solveAbapa(layer)
                   : solveKalah(layer, rules.kind == EndgameRules::KalahEmptyCapture);
    };
    LargeVector<PackedMargin> entries(rules.boardsUpTo(seeds));
    std::ranges::copy(smaller, entries.begin());
    for (Seeds inPlay = 0; inPlay <= seeds; ++inPlay) {
        if (rules.boardsUpTo(inPlay) > smaller.size() &&
            !solve({entries, rules, inPlay, control, threads})) {
            return std::nullopt;
        }
    }
    return EndgameTable(rules, seeds, std::move(entries));
}

std::optional<Margin> EndgameTable::find(const sowing::Position& position) const {
    const sowing::Description& game = *m_rules.game;
    const Side mover = position.mover;
    const Seeds seeds = game.start.total - game.storedSeeds(position);
    if (seeds > m_seeds || position.outcome || position.stage != sowing::Stage::Play ||
        position.recall.phaseSteps[mover] + position.recall.phaseSteps[!mover] > 0) {
        return std::nullopt;
    }
    const std::uint64_t rank = endgame::rankOf(std::span(position.seeds).first(game.board.pits),
                                               mover == Side::South ? 0 : game.board.mirror(0));
    Margin margin = m_entries[rank].margin(seeds) + position.seeds[game.board.store(mover)] +
                    -position.seeds[game.board.store(!mover)];
    if (m_rules.circlingDraws() && margin.least <= 0 && margin.most >= 0) {
        margin.likely = 0; // neither can force a win
    }
    return margin;
}

} // namespace mancala
