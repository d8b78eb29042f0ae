#include "engine/master/master.h"

#include "engine/master/transposition_table.h"
#include "engine/network/network.h"

#include <algorithm>

namespace mancala {
namespace {

Report reportFrom(Analysis analysis, const Namer& namer, const Network* network) {
    const auto nameOf = [&](const Analysis::Move& move) {
        return namer({static_cast<std::uint16_t>(move.place)}).front();
    };
    Report report{.move = nameOf(analysis.moves.front()),
                  .depth = analysis.moves.front().depth,
                  .positions = analysis.positions,
                  .spread = network == nullptr ? 0 : network->shape.spread};
    std::ranges::sort(analysis.moves, {}, &Analysis::Move::place);
    for (const Analysis::Move& move : analysis.moves) {
        report.candidates.push_back({.move = nameOf(move),
                                     .score = move.score,
                                     .bound = move.bound,
                                     .depth = move.depth,
                                     .line = namer(move.line),
                                     .table = move.table});
    }
    return report;
}

/// No more than the search can fill, since clearing it would take longer than a short turn.
std::size_t bytesForOneTurn(const Opponent& opponent, const SearchOptions& options) {
    constexpr std::uint64_t bytesEachMillisecond = 32'768;
    std::uint64_t bytes = SearchResources::usualMegabytes << 20U;
    if (opponent.thousands > 0) {
        bytes = std::min(bytes, 2 * opponent.positionLimit());
    }
    if (opponent.depth > 0) {
        bytes = std::min(bytes, std::uint64_t{8192} << std::min(opponent.depth / 2, 20));
    }
    if (options.movetime) {
        bytes =
            std::min<std::uint64_t>(bytes, bytesEachMillisecond * (options.movetime->count() + 1));
    }
    return bytes;
}

std::uint64_t likelyPositionsOf(const Opponent& opponent, const SearchOptions& options) {
    constexpr std::uint64_t eachMillisecond = 8192;
    const std::uint64_t byTime =
        eachMillisecond * options.movetime.value_or(SearchOptions::usualMovetime).count();
    const std::uint64_t byDepth = std::uint64_t{128} << std::min(opponent.depth / 2, 20);
    return std::min({byTime, opponent.positionLimit(), opponent.depth > 0 ? byDepth : byTime});
}

} // namespace

Report chooseAsMaster(const Opponent& opponent, SearchRequest request, const Analyst& analyst,
                      const Namer& namer) {
    const auto began = SearchControl::Clock::now();
    const SearchOptions& options = request.options;
    request.network =
        options.resources.network ? options.resources.network->get() : request.network;
    request.depth = opponent.depth > 0 ? opponent.depth : longestLine - 1;
    request.positions = opponent.positionLimit();
    request.likelyPositions = likelyPositionsOf(opponent, options);
    request.strides = request.network != nullptr && !request.network->threats.empty() &&
                      opponent.depth == 0 && options.lines == 1;
    // A `master` with a limit is the measure of ratings, books and training, and keeps its play.
    request.mayBeFractional =
        request.network != nullptr && !opponent.isLimited() && !options.exhaustive;
    if (options.movetime || !opponent.isLimited()) {
        request.deadline = began + options.movetime.value_or(SearchOptions::usualMovetime);
    }
    if (options.hooks.onDepth) {
        request.onDepth = [&](const Analysis& soFar) {
            Report report = reportFrom(soFar, namer, request.network);
            report.opponent = opponent.id();
            report.seconds = secondsSince(began);
            options.hooks.onDepth(report);
        };
    }
    const std::shared_ptr<TranspositionTable> transpositions =
        options.resources.transpositions
            ? options.resources.transpositions
            : std::make_shared<TranspositionTable>(bytesForOneTurn(opponent, options));
    return reportFrom(analyst(request, *transpositions), namer, request.network);
}

} // namespace mancala
