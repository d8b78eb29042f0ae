#include "engine/boards/ladders.h"

#include "engine/opponents/levels.h"

#include <map>

namespace mancala {
namespace {

constexpr std::string_view unmeasured = "any other";

/// Chosen so that each step beats the last about as surely, as `ladder_benchmark` measures. Monte
/// Carlo and `five-replies` fill the gaps where one more move of depth would win nearly every game.
std::map<std::string_view, std::vector<Opponent>> measuredLadders() {
    const auto ab = alphaBetaAt;
    const auto md = [](int depth) { return Opponent{Method::Master, depth}; };
    const auto mk = [](int thousands) { return Opponent{Method::Master, 0, thousands}; };
    const auto mc = [](int thousands) { return Opponent{Method::MonteCarlo, 0, thousands}; };
    const Opponent random{Method::Random};
    const Opponent five{Method::FiveReplies};
    return {
        {"oware",
         {ab(1), mc(8), ab(2), ab(3), ab(4), ab(5), ab(7), ab(8), md(2), md(3), md(5), mk(2), mk(4),
          mk(8), mk(24), mk(80), mk(400)}},
        {"bao-simple", {random, ab(1), ab(2), ab(3), ab(4), mk(8), mk(64)}},
        {"bao",
         {random, ab(1), mc(1), ab(2), ab(3), ab(4), ab(6), md(5), mk(2), mk(4), mk(16), mk(40),
          mk(200)}},
        {"kalah", {ab(1), ab(2), ab(3), ab(5), mk(1), mk(16)}},
        {"toguz-kumalak",
         {ab(1), five, md(1), md(2), md(3), md(5), mk(4), mk(24), mk(160), mk(1200)}},
        {"bestemshe", {ab(1), mc(3), ab(2), ab(6), mk(1), mk(8), mk(64), mk(600)}},
        {"mangala", {ab(1), ab(3), mk(2), mk(8), mk(64)}},
        {"bohnenspiel", {ab(1), ab(2), ab(4), ab(6), mk(4), mk(12), mk(60), mk(500)}},
        {"ayoayo", {random, ab(1), ab(2), ab(4), mk(1), mk(16)}},
        {"nam-nam", {random, ab(1), ab(2), ab(5), mk(2), mk(24), mk(300)}},
        {"congkak", {random, ab(1), mc(1), ab(2), ab(3), mk(16)}},
        {"dakon", {random, ab(1), ab(2), ab(5)}},
        {"pallanguzhi", {random, ab(1), ab(4)}},
        {"o-an-quan", {random, ab(1), ab(2), ab(4), mk(32)}},
        {"gabata", {random, ab(1), ab(2), ab(5), mk(64)}},
        {"omweso", {random, ab(1), ab(2), ab(4)}},
        {"hus",
         {random, mc(1), mc(4), mc(16), ab(1), five, ab(2), ab(3), ab(4), mk(4), mk(16), mk(200)}},
        {"hawalis", {random, ab(1), mc(8), ab(2), ab(3), mk(1), mk(4), mk(32), mk(400)}},
        {unmeasured, {random, ab(1), ab(2), ab(4), mk(4), mk(32), mk(256)}},
    };
}

} // namespace

std::vector<Opponent> ladderOf(std::string_view game) {
    static const auto ladders = measuredLadders();
    std::vector<Opponent> steps = ladders.at(ladders.contains(game) ? game : unmeasured);
    steps.push_back({Method::Master});
    return steps;
}

} // namespace mancala
