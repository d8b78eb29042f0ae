#pragma once

#include "engine/endgame/endgame_table.h"
#include "engine/game/game.h"
#include "engine/game/rule_set.h"
#include "engine/master/backend.h"
#include "engine/master/master.h"
#include "engine/network/network.h"
#include "engine/opponents/choose.h"
#include "engine/search/prover.h"
#include "engine/search/table_prover.h"

namespace mancala {

/// The one place where a game's type is erased. Including this file compiles the textbook
/// opponents for those rules, so only a family's own source file does.
template <Rules R>
class TypedGame final : public Game {
public:
    using Position = typename R::Position;

    /// What all games of a rule set have in common.
    struct Shared {
        Geometry geometry;
        SharedBackend<Position> backend;
        RuleSet::Weights weights;
        std::shared_ptr<const LearnedWeights> learned;
        std::optional<Seeds> decidingTotal;
    };

    TypedGame(const R& rules, const Position& start, std::shared_ptr<const Shared> shared)
        : m_line(rules, start), m_shared(std::move(shared)) {}

    std::unique_ptr<Game> clone() const override { return std::make_unique<TypedGame>(*this); }

    const Geometry& geometry() const override { return m_shared->geometry; }
    std::string position() const override { return rules().format(shown()); }
    BoardView view() const override { return rules().view(shown()); }
    Side mover() const override { return m_line.mover(); }

    std::vector<LegalMove> legalMoves() const override {
        std::vector<LegalMove> moves;
        for (const auto move : m_line.legalMoves()) {
            moves.push_back({rules().name(now(), move), rules().origin(now(), move)});
        }
        return moves;
    }

    std::optional<Outcome> outcome() const override {
        return m_line.isOver() ? std::optional(m_line.conclusion().first) : std::nullopt;
    }

    Seeds score(Side side) const override { return rules().score(shown(), side); }
    std::optional<AgreedStop> agreedStop() const override {
        const auto stopped = m_line.conclusionIfStopped();
        if (!stopped) {
            return std::nullopt;
        }
        const auto& [outcome, last] = *stopped;
        return AgreedStop{outcome.winner,
                          {{rules().score(last, Side::South), rules().score(last, Side::North)}},
                          rules().view(last)};
    }

    bool mayStopRound() const override {
        return m_line.mayStopRound() && view().choice == Choice::Sowing;
    }

    Seeds lead() const override { return rules().evaluate(now()); }
    Features features() const override { return m_shared->backend->features(now()); }

    std::string start() const override { return rules().format(m_line.start()); }

    std::optional<Pit> pitNamedBy(std::string_view typed) const override {
        return rules().pitNamedBy(now(), typed);
    }
    Phrase refusalByRule(Pit pit) const override { return rules().refusal(now(), pit); }

    std::vector<Event> eventsIfPassed() const override {
        if (m_line.isOver()) {
            return {};
        }
        const Position passed = rules().passed(now());
        EventLog log;
        for (const auto move : rules().legalMoves(passed)) {
            Position position = passed;
            rules().play(position, move, log);
        }
        return std::move(log.events);
    }

    using Game::perft;
    std::optional<std::uint64_t> perft(int depth, const SearchControl& control,
                                       Path path) const override {
        if (m_line.isOver()) {
            return depth == 0 ? 1 : 0;
        }
        return m_shared->backend->perft(m_line.history(), depth, control, path);
    }

    std::optional<Proof> prove(const ProofRequest& request,
                               const SearchControl& control) const override {
        KnownResults<R> known{m_shared->decidingTotal};
        if (const EndgameTable* table = request.endgames) {
            known.marginOf = [&](const Position& position) {
                return m_shared->backend->margin(position, *request.endgames);
            };
            known.circlingDraws = table->rules().circlingDraws();
            if (auto proof = TableProver<R>(m_line, known, request.megabytes, control).run()) {
                return proof;
            }
        }
        return Prover<R>(m_line, known, request, control).run();
    }

protected:
    Turn playAt(std::size_t legalIndex) override {
        const auto move = m_line.legalMoves()[legalIndex];
        Turn turn{rules().name(now(), move), mover(), rules().origin(now(), move)};
        EventLog log;
        turn.gain = m_line.play(move, log).gain;
        if (m_line.isOver()) {
            turn.outcome = m_line.conclusion(log).first;
        }
        turn.events = std::move(log.events);
        return turn;
    }

    Turn stopRound() override {
        // It has no pit of its own, and is shown at the mover's store.
        const std::vector<Hollow>& hollows = geometry().hollows;
        const auto store = std::ranges::find_if(hollows, [&](const Hollow& hollow) {
            return !hollow.isPit() && hollow.owner == mover();
        });
        Turn turn{std::string(roundStop), mover(),
                  pitAt(static_cast<int>(store - hollows.begin()))};
        EventLog log;
        m_line.stopRound(log);
        turn.events = std::move(log.events);
        return turn;
    }

    void takeBack() override { m_line.undo(); }

    bool abbreviates(std::string_view typed, std::string_view name) const override {
        return rules().abbreviates(typed, name);
    }

    std::optional<Report> search(const Opponent& opponent, std::uint64_t seed,
                                 const SearchControl& control,
                                 const SearchOptions& options) const override {
        assert(!m_line.isOver());
        if (opponent.method != Method::Master && options.hooks.tree != nullptr) {
            Search<R, Recorder> work(m_line, seed, control, {*options.hooks.tree, m_line});
            return choose(work, opponent);
        }
        if (opponent.method != Method::Master) {
            Search<R> work(m_line, seed, control);
            return choose(work, opponent);
        }
        const Network* own = m_shared->weights ? m_shared->weights() : nullptr;
        const std::shared_ptr<const Network> learned =
            options.usesLearned || !opponent.isLimited() ? m_shared->learned->get() : nullptr;
        return chooseAsMaster(
            opponent, {options, control, own != nullptr ? own : learned.get(), seed},
            [&](const SearchRequest& request, TranspositionTable& transpositions) {
                return m_shared->backend->analyse(m_line.history(), request, transpositions);
            },
            [&](const std::vector<std::uint16_t>& line) { return namesOf(line); });
    }

private:
    const R& rules() const { return m_line.rules(); }
    const Position& now() const { return m_line.position(); }
    Position shown() const { return m_line.isOver() ? m_line.conclusion().second : now(); }

    /// In a match of rounds, a repetition changes the board that the rest of a line is played on.
    std::vector<std::string> namesOf(const std::vector<std::uint16_t>& places) const {
        std::vector<std::string> names;
        std::optional<Line<R>> ahead;
        for (const std::size_t place : places) {
            const Line<R>& line = ahead ? *ahead : m_line;
            const auto move = line.legalMoves()[place];
            names.push_back(rules().name(line.position(), move));
            if (names.size() < places.size()) {
                (ahead ? *ahead : ahead.emplace(m_line)).play(move);
            }
        }
        return names;
    }

    Line<R> m_line;
    std::shared_ptr<const Shared> m_shared;
};

/// Completes a description with the rules that play it.
template <Rules R>
RuleSet playedBy(const R& rules, SharedBackend<typename R::Position> backend, RuleSet description) {
    using Shared = typename TypedGame<R>::Shared;
    description.learned = std::make_shared<LearnedWeights>();
    const auto shared = std::make_shared<const Shared>(
        Shared{rules.geometry(), std::move(backend), description.weights, description.learned,
               description.decidingTotal});
    description.start = rules.format(rules.start());
    description.open = [rules, shared](std::string_view text) -> Result<std::unique_ptr<Game>> {
        const auto position = rules.parse(text);
        if (!position) {
            return position.error();
        }
        return std::unique_ptr<Game>(std::make_unique<TypedGame<R>>(rules, *position, shared));
    };
    return description;
}

} // namespace mancala
