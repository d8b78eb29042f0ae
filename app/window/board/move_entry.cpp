#include "app/window/board/move_entry.h"

#include "app/window/board/choice_buttons.h"
#include "app/window/board/typed_pit.h"
#include "app/window/text/names.h"
#include "app/window/text/narrator.h"
#include "engine/game/refusals.h"
#include "engine/game/threats.h"

namespace mancala {

MoveEntry::MoveEntry(BoardScene& scene, QObject* parent) : QObject(parent), m_scene(scene) {
    connect(&scene, &BoardScene::settled, this, &MoveEntry::refresh);
}

void MoveEntry::open(const Game& game) {
    close();
    m_game = game.clone();
    m_moves = game.legalMoves();
    m_threatened = threatenedPits(game);
    const BoardView view = game.view();
    if (view.choice == Choice::FreeCapture) {
        m_pitsToCapture = std::min(view.freeCaptures, static_cast<int>(m_moves.size()));
    } else if (asksAtOnce(view.choice) && m_moves.size() > 1) {
        m_fork.emplace(turnsFrom(m_moves.front().origin), game.geometry());
    }
    refresh();
    if (!m_moves.empty() && m_moves.front().origin == m_moves.back().origin && !m_fork) {
        emit forced(firstPlayablePit());
    }
}

void MoveEntry::close(const QString& reason) {
    m_game.reset();
    m_moves.clear();
    m_warnedOf.clear();
    m_threatened.clear();
    m_fork.reset();
    m_suggested.reset();
    m_suggestion.clear();
    m_advisedPit.reset();
    m_eventsShown = 0;
    m_pitsToCapture = 0;
    m_pointedChoice = -1;
    m_typed.clear();
    m_closedReason = reason;
    m_refusal.clear();
    refresh();
}

void MoveEntry::suggest(const std::string& move, const QString& sentence) {
    pointAt(-1); // or the preview of the pit under the cursor would hide it
    setSuggestion(move, sentence);
}

void MoveEntry::setSuggestion(const std::string& move, const QString& sentence) {
    const auto legal = std::ranges::find(m_moves, move, &LegalMove::name);
    if (isOpen()) {
        m_suggested =
            legal == m_moves.end() ? std::nullopt : std::optional(m_game->preview(*legal));
        m_suggestion = sentence;
        m_refusal.clear();
        refresh();
    }
}

void MoveEntry::advise(const QString& sentence, std::optional<Pit> pit) {
    m_advisedPit = pit;
    setSuggestion({}, sentence);
}

void MoveEntry::pointAt(int pit) {
    if (std::exchange(m_pointedPit, pit) != pit) {
        m_typed.clear();
        if (pit >= 0) {
            m_refusal.clear();
        }
        refresh();
    }
}

void MoveEntry::press(int pit) {
    m_typed.clear();
    if (m_scene.sowing()) {
        m_scene.skip();
        return;
    }
    if (m_fork) {
        const auto& branches = m_fork->branches;
        const auto branch = std::ranges::find(branches, pitAt(pit), &MoveFork::Branch::shownAt);
        if (branch != branches.end()) {
            choose(static_cast<int>(branch - branches.begin()));
            return;
        }
        if (canTakeBack()) {
            cancel();
            return;
        }
    }
    if (!m_game) {
        m_refusal = m_closedReason;
    } else if (const std::optional<Phrase> refusal = refusalAt(*m_game, pitAt(pit))) {
        m_refusal = isOutOfReach(*m_game, pitAt(pit))
                        ? tr("That pit is on the other side. Choose one that is lit.")
                        : translated(*refusal);
    } else {
        m_refusal.clear();
        narrowTo(turnsFrom(pitAt(pit)));
    }
    refresh();
}

void MoveEntry::pointAtChoice(int choice) {
    if (std::exchange(m_pointedChoice, choice) != choice) {
        if (choice >= 0) {
            m_refusal.clear();
        }
        refresh();
    }
}

void MoveEntry::choose(int choice) {
    if (m_fork && choice >= 0 && choice < std::ssize(m_fork->branches)) {
        narrowTo(m_fork->branches[choice].turns);
        refresh();
    }
}

/// A choice that is asked at once follows a move that has been played, and only undo takes that
/// back.
bool MoveEntry::canTakeBack() const {
    return m_fork && !asksAtOnce(m_game->view().choice);
}

void MoveEntry::cancel() {
    m_typed.clear();
    if (canTakeBack()) {
        m_fork.reset();
        m_eventsShown = 0;
        m_scene.show(m_game->view());
        refresh();
    }
}

bool MoveEntry::type(const QString& key) {
    if (!m_game || key.size() != 1) {
        return false;
    }
    const QString text = TypedPit(m_typed + key, *m_game, m_moves).fits() ? m_typed + key : key;
    const TypedPit named(text, *m_game, m_moves);
    if (named.pit) {
        emit typed(static_cast<int>(*named.pit), named.mayGoOn);
    }
    m_typed = named.mayGoOn ? text : QString();
    if (named.pit && !named.mayGoOn) {
        press(static_cast<int>(*named.pit));
    }
    return named.fits();
}

int MoveEntry::firstPlayablePit() const {
    return m_moves.empty() ? -1 : static_cast<int>(m_moves.front().origin);
}

std::vector<Turn> MoveEntry::turnsFrom(Pit pit) const {
    std::vector<Turn> turns;
    for (const LegalMove& move : m_moves) {
        if (move.origin == pit) {
            turns.push_back(m_game->preview(move));
        }
    }
    return turns;
}

void MoveEntry::narrowTo(std::vector<Turn> turns) {
    const std::size_t shown = m_eventsShown;
    m_pointedChoice = -1;
    if (turns.size() == 1) {
        const Turn& turn = turns.front();
        if (turn.outcome == Outcome{!turn.mover, Ending::EndlessMove} &&
            std::exchange(m_warnedOf, turn.move) != turn.move) {
            m_refusal = tr("That move would never end, and an endless move loses the game. Press "
                           "it again to play it all the same.");
            return;
        }
        close();
        emit chosen(toQt(turns.front().move), shown);
        return;
    }
    m_fork.emplace(std::move(turns), m_game->geometry());
    m_eventsShown = m_fork->sharedEvents;
    const std::vector<Event>& events = m_fork->branches.front().turns.front().events;
    m_scene.sow(std::span(events).subspan(shown, m_eventsShown - shown), m_scene.marks());
}

void MoveEntry::refresh() {
    Highlights highlights;
    QList<ChoiceRow> choices;
    QString question;
    m_message.clear();
    if (!m_fork) {
        for (const LegalMove& move : m_moves) {
            highlights.playable.insert(move.origin);
        }
        highlights.capturing = m_pitsToCapture > 0;
        highlights.threatened = {m_threatened.begin(), m_threatened.end()};
    } else if (!m_scene.sowing()) {
        const ChoiceButtons buttons(*m_fork, m_game->geometry(), m_scene.layout());
        choices = buttons.rows();
        question = buttons.question();
        highlights.origin = m_fork->branches.front().turns.front().origin;
    }
    if (!m_fork || !m_scene.sowing()) {
        m_message = pointedPreview(highlights);
        if (m_message.isEmpty()) {
            m_message = canTakeBack() ? question : advice(highlights);
        }
    }
    if (refused()) {
        m_message = m_refusal;
    }
    m_scene.highlight(highlights);
    m_choices.assign(choices);
    emit changed();
}

QString MoveEntry::pointedPreview(Highlights& highlights) const {
    if (m_fork) {
        const bool pointed = m_pointedChoice >= 0 && m_pointedChoice < std::ssize(m_fork->branches);
        return pointed ? preview(m_fork->branches[m_pointedChoice].turns, highlights) : QString();
    }
    const bool pointed = m_pointedPit >= 0 && highlights.playable.contains(pitAt(m_pointedPit));
    return pointed ? preview(turnsFrom(pitAt(m_pointedPit)), highlights) : QString();
}

QString MoveEntry::advice(Highlights& highlights) const {
    if (m_suggested) {
        return m_suggestion + u' ' + preview({*m_suggested}, highlights);
    }
    if (m_advisedPit) {
        highlights.origin = m_advisedPit;
    }
    return m_suggestion;
}

QString MoveEntry::preview(const std::vector<Turn>& turns, Highlights& highlights) const {
    const Narrator narrator(m_game->geometry(), m_scene.players());
    if (turns.size() == 1) {
        highlights.preview(turns.front(), m_eventsShown);
        return narrator.preview(turns.front());
    }
    Seeds most = 0;
    for (const Turn& turn : turns) {
        Highlights one;
        one.preview(turn, m_eventsShown);
        highlights.origin = one.origin;
        highlights.landings += one.landings;
        most = std::max(most, Takings(turn, m_game->geometry()).captured);
    }
    const QString ways = tr("From here the move can go %n way(s). You choose as it is sown.",
                            nullptr, static_cast<int>(turns.size()));
    return most > 0 ? ways + u' ' + tr("It can capture %n seed(s).", nullptr, most) : ways;
}

} // namespace mancala
