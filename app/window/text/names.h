#pragma once

#include "app/window/text/seat.h"
#include "archive/qt_text.h"
#include "engine/game/rule_set.h"
#include "engine/match/statistics.h"

#include <QCoreApplication>
#include <QLocale>
#include <QString>

namespace mancala {

/// What the window calls the engine's things.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString side(Side side);
    static Seat you() { return {tr("You"), true}; }
    static Seat machine() { return {tr("The machine"), false, tr("Machine")}; }
    static BySide<QString> sides() { return {{side(Side::South), side(Side::North)}}; }
    static Seats seats() { return {{Seat{side(Side::South)}, Seat{side(Side::North)}}}; }
    static Seats youAs(Side side, const Seat& other) {
        return side == Side::South ? Seats{{you(), other}} : Seats{{other, you()}};
    }
    /// With its rule set, unless that is the usual one.
    static QString board(const RuleSet& board);
    /// The tag on a marked pit in a row of `owner`'s.
    static QString mark(Mark mark, Side owner, const Geometry& geometry,
                        const Seats& players = seats());
    /// A move by the name of its pit, where its own name is a notation that no pit bears.
    static QString move(const std::string& move, Pit origin, const Geometry& geometry);
    /// Likewise, for one that is legal in `game`.
    static QString move(const std::string& move, const Game& game);
    static QString level(Level level);
    static QString opponent(const Opponent& opponent);
    /// By its id, which is given as it stands if this version does not know it.
    static QString entrant(const QString& id);
    /// With its level, where it is one of the board's: "Hard · Alpha-beta 8". An id that this
    /// version does not know is given as it stands.
    static QString opponentOn(const RuleSet& board, const QString& id);
    static QString bestScore(Scoring scoring);
    /// A dash where there is none.
    static QString score(Scoring scoring, std::optional<int> score);
    static QString count(std::optional<int> count);
    static QString verdict(const Outcome& outcome, const Seats& players = seats());
    /// Who is to act in a game that is not over, and how.
    static QString awaited(const Game& game, const Seats& players = seats());
    /// What the rarer choices ask of the mover. Empty for the others.
    static QString request(Choice choice);
    static QString duration(double seconds);
    /// "A, B and C"
    static QString list(const QStringList& items) { return QLocale().createSeparatedList(items); }
    static QString elo(double elo);
    static QString eloRange(const Rating& rating);
    static QString whyUnbounded();
    /// How the saving of a file went.
    static QString saving(const QString& path, const std::optional<Phrase>& trouble);
};

} // namespace mancala
