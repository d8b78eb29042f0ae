#include "app/cli/layout.h"

#include "archive/qt_text.h"
#include "engine/rulebook/grammar.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace mancala::cli {
namespace {

constexpr int mostUnfolded = 12; // columns

Phrase noteOnMark(Mark mark, const std::string& pit, const Words& words) {
    const Phrase isA = phrase("TextBoard", "%1 is a %2.").with(pit);
    switch (mark) {
    case Mark::House:
        return phrase("TextBoard", "%1 is a house.").with(pit);
    case Mark::Blocked:
        return phrase("TextBoard", "%1 is blocked.").with(pit);
    case Mark::FullLap:
        return isA.with(*words.fullLap);
    case Mark::SouthsClaim:
    case Mark::NorthsClaim:
        return isA.with(words.claim);
    case Mark::Closed:
        return phrase("TextBoard", "%1 is closed.").with(pit);
    case Mark::Annexed:
        return phrase("TextBoard", "%1 belongs to the other side.").with(pit);
    case Mark::Sold:
        return phrase("TextBoard", "%1 is sold.").with(pit);
    case Mark::HalfSold:
        return phrase("TextBoard", "%1 is half sold.").with(pit);
    case Mark::Chosen:
        return phrase("TextBoard", "%1 is marked.").with(pit);
    case Mark::Resting:
        return phrase("TextBoard", "%1 is resting.").with(pit);
    case Mark::Dormant:
        return phrase("TextBoard", "%1 has yet to fill up.").with(pit);
    case Mark::None:
        break;
    }
    return {};
}

/// A claim is told by the game's word for it, and by whose it is unless its seeds show that.
void addNotesOnMark(std::vector<Phrase>& notes, Mark mark, const std::string& pit,
                    const Geometry& geometry) {
    const bool claimed = mark == Mark::SouthsClaim || mark == Mark::NorthsClaim;
    const bool wordless = claimed && geometry.words.claim.english() == Words().claim.english();
    if (mark != Mark::None && !wordless) {
        notes.push_back(noteOnMark(mark, pit, geometry.words));
    }
    if (wordless || (claimed && !geometry.claimsDrain)) {
        const Side claimant = mark == Mark::SouthsClaim ? Side::South : Side::North;
        notes.push_back(
            phrase("TextBoard", "%1 has claimed %2.").with(rulebook::nameOf(claimant)).with(pit));
    }
}

/// The pits of the rows. A ring runs along the bottom and comes back along the top.
Table gridOf(const Geometry& geometry, const BoardView& view) {
    const int columns = geometry.ring ? (geometry.columns + 1) / 2 : geometry.columns;
    std::size_t nameWidth = 0;
    for (const Hollow& hollow : geometry.hollows) {
        nameWidth = std::max(nameWidth, hollow.name.size());
    }
    Table pits(geometry.ring ? 2 : geometry.rows, std::vector<std::string>(columns));
    for (std::size_t index = 0; index < geometry.hollows.size(); ++index) {
        const Hollow& hollow = geometry.hollows[index];
        if (!hollow.isPit() || hollow.kind == HollowKind::End) {
            continue;
        }
        std::ostringstream cell;
        cell << std::setw(geometry.columns > mostUnfolded ? static_cast<int>(nameWidth) : 0)
             << hollow.name << '[' << std::setw(2) << view.seeds[index] << ']';
        if (hollow.column >= columns) {
            pits[0][2 * columns - 1 - hollow.column] = cell.str();
        } else {
            pits[geometry.ring ? 1 : hollow.row][hollow.column] = cell.str();
        }
    }
    return pits;
}

/// Terminals give one cell to a character, however many bytes UTF-8 takes for it.
std::size_t widthOf(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; }));
}

/// Large counters, debts and the round.
void addNotesOnStakes(std::vector<Phrase>& notes, const Geometry& geometry, const BoardView& view) {
    for (const Pit place : view.largeCounters) {
        const Hollow& hollow = geometry[place];
        notes.push_back(
            phrase("TextBoard", "%1 has a %2.")
                .with(hollow.isPit() ? verbatim(hollow.name) : rulebook::nameOf(hollow.owner))
                .with(geometry.words.largeCounter));
    }
    if (view.southOwes != 0) {
        notes.push_back(phrase("TextBoard", "%1 owes %2.")
                            .with(rulebook::nameOf(view.southOwes > 0 ? Side::South : Side::North))
                            .with(std::abs(view.southOwes)));
    }
    if (view.round > 0) {
        notes.push_back(phrase("TextBoard", "This is round %1.").with(view.round));
    }
}

} // namespace

std::string tabulate(const Table& rows) {
    constexpr std::size_t gap = 2;
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            text += row[column];
            text.append(widths[column] + gap - widthOf(row[column]), ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

std::string drawPits(const Geometry& geometry, const BoardView& view) {
    constexpr std::ptrdiff_t mostInBand = 7; // which fit in 80 columns
    const Table pits = gridOf(geometry, view);
    const std::ptrdiff_t columns = std::ssize(pits.front());
    if (columns <= mostUnfolded) {
        return tabulate(pits);
    }
    const std::ptrdiff_t bands = (columns + mostInBand - 1) / mostInBand;
    const std::ptrdiff_t inBand = (columns + bands - 1) / bands;
    Table folded;
    for (std::ptrdiff_t first = 0; first < columns; first += inBand) {
        const std::ptrdiff_t end = std::min(first + inBand, columns);
        for (const std::vector<std::string>& row : pits) {
            folded.push_back({first > 0 ? "..." : ""});
            folded.back().insert(folded.back().end(), row.begin() + first, row.begin() + end);
            folded.back().emplace_back(end < columns ? "..." : "");
        }
        folded.emplace_back();
    }
    folded.pop_back();
    return tabulate(folded);
}

std::string notesOnBoard(const Geometry& geometry, const BoardView& view, const Voice& say) {
    std::vector<Phrase> notes;
    if (geometry.ring) {
        notes.push_back(phrase("TextBoard", "The pits form one ring, and belong to nobody."));
    }
    for (std::size_t index = 0; index < geometry.hollows.size(); ++index) {
        const Hollow& hollow = geometry.hollows[index];
        const std::string seeds = std::to_string(view.seeds[index]);
        if (hollow.kind == HollowKind::End) {
            notes.push_back(
                phrase("TextBoard", "The end %1 holds %2.").with(hollow.name).with(seeds));
        } else if (hollow.kind == HollowKind::Store || hollow.kind == HollowKind::Reserve ||
                   (!hollow.isPit() && view.seeds[index] > 0)) {
            notes.push_back((hollow.kind == HollowKind::Store
                                 ? phrase("TextBoard", "%1 has %2 in store.")
                                 : phrase("TextBoard", "%1 has %2 in hand."))
                                .with(rulebook::nameOf(hollow.owner))
                                .with(seeds));
        }
        addNotesOnMark(notes, view.marks[index], hollow.name, geometry);
    }
    addNotesOnStakes(notes, geometry, view);
    if (view.choice == Choice::FreeCapture) {
        notes.push_back(phrase("TextBoard", "Pits still to capture: %1.").with(view.freeCaptures));
    } else if (view.choice == Choice::StopOrGoOn) {
        notes.push_back(phrase("TextBoard", "The move may stop, or sow on."));
    } else if (view.choice == Choice::TakeOrGoOn) {
        notes.push_back(phrase("TextBoard", "The move may capture, or sow on."));
    } else if (view.choice == Choice::TurnBoard) {
        notes.push_back(phrase("TextBoard", "The board may be turned round."));
    }
    if (view.points != BySide<int>()) {
        notes.push_back(phrase("TextBoard", "Points: South %1, North %2.")
                            .with(view.points[Side::South])
                            .with(view.points[Side::North]));
    }
    return notes.empty() ? "" : say(rulebook::inARow(std::move(notes)));
}

std::string drawBoard(const Geometry& geometry, const BoardView& view) {
    const std::string notes = notesOnBoard(geometry, view, &Phrase::english);
    return drawPits(geometry, view) + notes + (notes.empty() ? "" : "\n");
}

std::string sideName(Side side) {
    return side == Side::South ? "South" : "North";
}

std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string counted(std::uint64_t number, std::string_view noun) {
    return grouped(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

std::string decimal(double number, int places) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(places)
         << (std::abs(number) < 0.5 * std::pow(10, -places) ? 0 : number); // never "-0"
    return text.str();
}

std::string intervalOf(const Rating& rating) {
    const std::string low = decimal(rating.interval.low, 0);
    const std::string high = decimal(rating.interval.high, 0);
    if (rating.unboundedAbove) {
        return rating.unboundedBelow ? "unbounded" : low + " or more (unbounded)";
    }
    return rating.unboundedBelow ? high + " or less (unbounded)" : low + " to " + high;
}

std::string wrapped(const std::string& paragraph, const std::string& indent) {
    constexpr qsizetype lineWidth = 76;
    QString text;
    QString line;
    for (const QString& word : toQt(paragraph).split(u' ', Qt::SkipEmptyParts)) {
        if (!line.isEmpty() && line.size() + 1 + word.size() > lineWidth) {
            text += std::exchange(line, {}) + u'\n';
        }
        line += line.isEmpty() ? toQt(indent) : " ";
        line += word;
    }
    return (text + line + u'\n').toStdString();
}

void tellUser(const std::string& news) {
    std::cerr << oneLine("mancala-engine: " + news) + '\n';
}

std::string oneLine(std::string_view text) {
    std::ostringstream line;
    line << std::hex << std::setfill('0');
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (code < ' ' || code == 0x7f) {
            line << "\\x" << std::setw(2) << static_cast<int>(code);
        } else {
            line << character;
        }
    }
    return line.str();
}

void tellOfForfeit(const MatchGame& game, const Entrant& first, const Entrant& second) {
    if (!game.forfeit.empty()) {
        std::cerr << oneLine(fillIn("Game %1: %2 forfeits after %3. %4",
                                    {std::to_string(game.index + 1),
                                     (game.halfPoints() == 0 ? first : second).name,
                                     counted(game.moves.size(), "move"), game.forfeit})) +
                         '\n';
    }
}

void warnOfFewDistinctGames(const MatchTally& tally, const Entrant& first, const Entrant& second) {
    if (tally.hasFewDistinctGames()) {
        std::cerr << oneLine(fillIn(
                         "Warning: %1 and %2 played only %3 in %4, so the result is less "
                         "sure than it seems. A longer --opening varies the games.",
                         {first.name, second.name, counted(tally.distinctGames(), "distinct game"),
                          grouped(tally.games())})) +
                         '\n';
    }
}

} // namespace mancala::cli
