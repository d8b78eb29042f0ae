#pragma once

#include "engine/core/checkpoint.h"
#include "engine/core/effort_tally.h"
#include "engine/rules/rules.h"

#include <algorithm>
#include <sstream>

namespace mancala {

/// A Prover's transposition table. It holds whole positions, so a match is never a coincidence.
template <Rules R>
class ProofTable {
public:
    using Position = typename R::Position;

    struct Entry {
        Position position{};
        std::uint8_t question = 0; ///< 0 in an unused entry
        bool isProved = false;
        std::int16_t turnsInVain = 0;
        std::uint16_t move = 0; ///< that last decided it
        std::uint8_t effort = 0;
    };

    ProofTable(const R& rules, std::size_t megabytes, const Checkpoint& checkpoint)
        : m_rules(rules),
          m_most(std::max<std::size_t>(1, (megabytes << 20U) / sizeof(Entry))),
          m_checkpoint(checkpoint) {}

    /// It grows with the work, so that an easy proof needs little memory. It then holds only what
    /// was last saved.
    void makeRoomFor(std::uint64_t positions) {
        const std::size_t wanted =
            std::min<std::size_t>(m_most, std::max<std::uint64_t>(4096, 4 * positions));
        if (wanted >= 4 * m_entries.size() || (wanted == m_most && m_entries.size() < m_most)) {
            m_entries = {};
            m_entries.resize(wanted);
            restore();
        }
    }

    /// The one place for this question, which another may hold.
    Entry& placeOf(const Position& position, std::uint8_t question) {
        const std::uint64_t hash = m_rules.hash(position);
        return m_entries[((hash ^ hash >> 32U) + question) % m_entries.size()];
    }

    /// The entries that were the most work, in notation, which does not depend on the compiler.
    void save() const {
        constexpr std::size_t mostSaved = 250'000;
        if (m_checkpoint.store == nullptr) {
            return;
        }
        EffortTally tally;
        for (const Entry& entry : m_entries) {
            tally.add(entry.effort);
        }
        const std::size_t threshold = tally.thresholdFor(mostSaved);
        std::ostringstream lines;
        for (const Entry& entry : m_entries) {
            if (entry.effort < threshold) {
                continue;
            }
            const std::string text = m_rules.format(entry.position);
            // Notation need not tell all of a position that only a search meets.
            if (const Result<Position> read = m_rules.parse(text);
                read && *read == entry.position) {
                lines << +entry.question << ' ' << entry.isProved << ' ' << entry.turnsInVain << ' '
                      << entry.move << ' ' << +entry.effort << ' ' << text << '\n';
            }
        }
        m_checkpoint.store->save(m_checkpoint.key, lines.str());
    }

private:
    void restore() {
        if (m_checkpoint.store == nullptr) {
            return;
        }
        std::istringstream lines(m_checkpoint.store->load(m_checkpoint.key));
        Entry entry;
        unsigned question = 0;
        unsigned effort = 0;
        for (std::string text; lines >> question >> entry.isProved >> entry.turnsInVain >>
                               entry.move >> effort >> text;) {
            if (const Result<Position> position = m_rules.parse(text)) {
                entry.position = *position;
                entry.question = static_cast<std::uint8_t>(question);
                entry.effort = static_cast<std::uint8_t>(effort);
                placeOf(entry.position, entry.question) = entry;
            }
        }
    }

    const R& m_rules;
    std::size_t m_most;
    Checkpoint m_checkpoint;
    std::vector<Entry> m_entries;
};

} // namespace mancala
