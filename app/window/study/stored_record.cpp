#include "app/window/study/stored_record.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "engine/record/clock_notes.h"
#include "engine/record/writer.h"

namespace mancala {
namespace {

/// The result among them names only the winner, since no rules are needed for that.
std::vector<Tag> tagsOf(const FinishedGame& result, const BySide<QString>& names) {
    const SavedGame& saved = result.game;
    BySide<QString> players = Names::sides();
    if (saved.mode != PlayMode::TwoPeople) {
        players[saved.player] = nameOfPlayer();
        players[!saved.player] = Names::entrant(saved.opponent);
    }
    for (const Side side : bothSides) {
        players[side] = names[side].isEmpty() ? players[side] : names[side];
    }
    const bool southWon = (result.verdict == Verdict::Win) == (saved.player == Side::South);
    const char* const decisive = southWon ? "1-0" : "0-1";
    std::vector<Tag> tags{
        {"Event", eventOfOwnGames},
        {"Date", result.finishedAt.toLocalTime().toString("yyyy.MM.dd").toStdString()},
        {"South", players[Side::South].toStdString()},
        {"North", players[Side::North].toStdString()},
        {"Result", result.verdict == Verdict::Draw ? "1/2-1/2" : decisive}};
    if (result.finish != Finish::PlayedOut) {
        constexpr std::array terminations{
            "", "resigned", "abandoned", "forfeited", "time forfeit", "agreed", "agreed"};
        tags.push_back({"Termination", terminations[static_cast<std::size_t>(result.finish)]});
    }
    return tags;
}

std::string unplayedText(const FinishedGame& result, const BySide<QString>& names) {
    const SavedGame& saved = result.game;
    ogn::UnplayedGame game{.game = saved.board.game.toStdString(),
                           .rules = saved.board.rules.toStdString(),
                           .digest = saved.rules.digest.toStdString(),
                           .file = saved.rules.file.toStdString(),
                           .start = saved.start.toStdString(),
                           .tags = tagsOf(result, names)};
    std::ranges::transform(saved.moves, std::back_inserter(game.moves), &QString::toStdString);
    return ogn::writeUnplayed(game);
}

} // namespace

BySide<QString> namesIn(const FinishedGame& result, const Players* household) {
    BySide<QString> names;
    if (const Meeting* meeting =
            household == nullptr ? nullptr : household->meetingOf(result.game.id)) {
        for (const Side side : bothSides) {
            const QString name = household->nameOf(meeting->players[side]);
            names[side] = name.isEmpty() ? QCoreApplication::translate("Record", "Guest") : name;
        }
    } else if (household != nullptr && result.game.mode != PlayMode::TwoPeople) {
        names[result.game.player] = household->ownName();
    }
    return names;
}

QString nameOfPlayer() {
    return QCoreApplication::translate("Record", "Player");
}

Result<Record> recordOf(const FinishedGame& result, const BySide<QString>& names) {
    const SavedGame& saved = result.game;
    const auto rules = rulesOf(saved);
    if (!rules) {
        return rules.error();
    }
    Result<std::unique_ptr<Game>> opened = (*rules)->open(saved.start.toStdString());
    if (!opened) {
        return opened.error();
    }
    Game& game = **opened;
    Record record(**rules, game.start());
    Record::Place place = Record::root;
    for (const QString& move : saved.moves) {
        const Result<Turn> turn = game.play(move.toStdString());
        if (!turn) {
            return turn.error();
        }
        place = record.add(place, *turn, game);
    }

    record.tags = tagsOf(result, names);
    const auto stop =
        result.finish == Finish::AgreedStop && !game.outcome() ? game.agreedStop() : std::nullopt;
    if (game.outcome()) {
        record.setTag("Result", resultOf(**rules, game));
    } else if (stop && stop->winner && result.scoreKind == ScoreKind::MostSeeds) {
        record.setTag("Result", std::to_string(stop->scores[Side::South]) + '-' +
                                    std::to_string(stop->scores[Side::North]));
    }
    if (const Result<TimeControls> controls =
            parseTimeControls(saved.clock.control.toStdString())) {
        std::vector<TimeControl::Time> spent;
        for (const int milliseconds : saved.clock.spent) {
            spent.emplace_back(std::chrono::milliseconds(milliseconds));
        }
        noteClocks(record, *controls, spent);
    }
    return record;
}

Result<std::string> fileTextOf(const FinishedGame& result) {
    if (!rulesOf(result.game)) {
        return unplayedText(result, {});
    }
    const Result<Record> record = recordOf(result);
    return record ? Result<std::string>(ogn::write(*record)) : record.error();
}

NewGame collectedOf(const FinishedGame& result, const BySide<QString>& names) {
    const Result<Record> record = recordOf(result, names);
    NewGame game = record ? NewGame(*record) : NewGame();
    if (!record) {
        game.text = unplayedText(result, names);
        game.summary.board = result.game.board;
        game.summary.players = names;
        game.summary.date = result.finishedAt.toLocalTime().date().toString(Qt::ISODate);
    }
    game.summary.ownId = result.game.id;
    if (result.game.mode != PlayMode::TwoPeople) {
        game.summary.ownSide = result.game.player;
    }
    return game;
}

} // namespace mancala
