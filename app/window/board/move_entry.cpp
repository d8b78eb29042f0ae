#include "app/window/board/move_entry.h"

#include "app/window/text/names.h"
#include "app/window/text/narrator.h"

#include <QLineF>

namespace mancala {

MoveEntry::MoveEntry(BoardScene& scene, QObject* parent) : QObject(parent), m_scene(scene) {
    connect(&scene, &BoardScene::settled, this, &MoveEntry::refresh);
}

void MoveEntry::open(const Game& game) {
    close();
    m_game = game.clone();
    m_moves = game.legalMoves();
    m_threatened = game.threatenedPits();
    refresh();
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
    m_closedReason = reason;
    m_refusal.clear();
    refresh();
}

void MoveEntry::suggest(const std::string& move, const QString& sentence) {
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
    suggest({}, sentence);
}

void MoveEntry::pointAt(int pit) {
    if (std::exchange(m_pointedPit, pit) != pit) {
        if (pit >= 0) {
            m_refusal.clear();
        }
        refresh();
    }
}

void MoveEntry::press(int pit) {
    if (m_scene.sowing()) {
        m_scene.skip();
        return;
    }
    if (m_fork) {
        const auto& branches = m_fork->branches;
        const auto branch = std::ranges::find(branches, pitAt(pit), &MoveFork::Branch::shownAt);
        if (branch != branches.end()) {
            choose(static_cast<int>(branch - branches.begin()));
        } else {
            cancel();
        }
        return;
    }
    if (!m_game) {
        m_refusal = m_closedReason;
    } else if (const std::optional<Phrase> refusal = m_game->refusal(pitAt(pit))) {
        m_refusal = translated(*refusal);
    } else {
        m_refusal.clear();
        narrowTo(turnsFrom(pitAt(pit)));
    }
    refresh();
}

void MoveEntry::pointAtChoice(int choice) {
    if (std::exchange(m_pointedChoice, choice) != choice) {
        refresh();
    }
}

void MoveEntry::choose(int choice) {
    if (m_fork && choice >= 0 && choice < std::ssize(m_fork->branches)) {
        const std::vector<Turn> turns = m_fork->branches[choice].turns; // outlives the fork
        narrowTo(turns);
        refresh();
    }
}

void MoveEntry::cancel() {
    if (m_fork) {
        m_fork.reset();
        m_eventsShown = 0;
        m_scene.show(m_game->view());
        refresh();
    }
}

int MoveEntry::pitForKey(const QString& key) const {
    if (!m_game || key.size() != 1) {
        return -1;
    }
    const std::vector<Hollow>& hollows = m_game->geometry().hollows;
    for (int pit = 0, place = 0; pit < std::ssize(hollows); ++pit) {
        if (hollows[pit].isPit() && hollows[pit].owner == m_game->mover() &&
            (key == QString::number(++place) ||
             key.compare(toQt(hollows[pit].name), Qt::CaseInsensitive) == 0)) {
            return place <= m_game->geometry().columns || key.front().isLetter() ? pit : -1;
        }
    }
    return -1;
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

void MoveEntry::narrowTo(const std::vector<Turn>& turns) {
    const std::size_t shown = m_eventsShown;
    m_pointedChoice = -1;
    if (turns.size() == 1) {
        const Turn& turn = turns.front();
        if (turn.outcome == Outcome{!turn.mover, Ending::EndlessMove} &&
            std::exchange(m_warnedOf, turn.move) != turn.move) {
            m_refusal = tr("%1 would never end, and an endless move loses the game. Press it again "
                           "to play it all the same.")
                            .arg(toQt(turn.move));
            return;
        }
        close();
        emit chosen(toQt(turns.front().move), shown);
        return;
    }
    m_fork.emplace(turns);
    m_eventsShown = m_fork->sharedEvents;
    m_scene.sow(std::span(turns.front().events).subspan(shown, m_eventsShown - shown),
                m_scene.marks());
}

void MoveEntry::refresh() {
    Highlights highlights;
    QList<QVariantMap> choices;
    m_message.clear();
    if (m_fork && !m_scene.sowing()) {
        for (const MoveFork::Branch& branch : m_fork->branches) {
            choices.append(choiceRow(branch));
        }
        highlights.origin = m_fork->branches.front().turns.front().origin;
        m_message = m_pointedChoice < 0 || m_pointedChoice >= choices.size()
                        ? question()
                        : preview(m_fork->branches[m_pointedChoice].turns, highlights);
    } else if (!m_fork) {
        for (const LegalMove& move : m_moves) {
            highlights.playable.insert(move.origin);
        }
        highlights.threatened = {m_threatened.begin(), m_threatened.end()};
        if (m_pointedPit >= 0 && highlights.playable.contains(pitAt(m_pointedPit))) {
            m_message = preview(turnsFrom(pitAt(m_pointedPit)), highlights);
        } else if (!m_suggested && !m_suggestion.isEmpty()) {
            highlights.origin = m_advisedPit;
            m_message = m_suggestion;
        } else if (m_suggested) {
            m_message = m_suggestion + u' ' + preview({*m_suggested}, highlights);
        }
    }
    if (refused()) {
        m_message = m_refusal;
    }
    m_scene.highlight(highlights);
    m_choices.assign(choices);
    emit changed();
}

QString MoveEntry::preview(const std::vector<Turn>& turns, Highlights& highlights) const {
    const Narrator narrator(m_game->geometry());
    if (turns.size() == 1) {
        highlights.preview(turns.front(), m_eventsShown);
        return narrator.account(turns.front());
    }
    QStringList sentences;
    for (const Turn& turn : turns) {
        Highlights one;
        one.preview(turn, m_eventsShown);
        highlights.origin = one.origin;
        highlights.landings += one.landings;
        sentences.append(narrator.gist(turn));
    }
    constexpr qsizetype mostToRead = 4;
    return sentences.size() <= mostToRead
               ? sentences.join(u' ')
               : tr("From here the move can go %n way(s). You choose as it is sown.", nullptr,
                    static_cast<int>(sentences.size()));
}

QString MoveEntry::question() const {
    switch (m_fork->question) {
    case MoveFork::Question::Kichwa:
        return tr("Choose the kichwa where the captured seeds come in.");
    case MoveFork::Question::Safari:
        return tr("You have landed in your house. Stop there, or give it up and go on safari?");
    case MoveFork::Question::Reversal:
        return tr("This lap may go backwards, to capture. Choose which way to sow.");
    case MoveFork::Question::Direction:
        break;
    }
    return tr("Choose which way to sow, or press the pit again to put the seeds back.");
}

QVariantMap MoveEntry::choiceRow(const MoveFork::Branch& branch) const {
    const BoardLayout& layout = m_scene.layout();
    const QPointF at = layout[branch.shownAt].rect.center();
    const QString pit = toQt(m_game->geometry()[branch.shownAt].name);
    const Event& last = branch.turns.front().events[m_fork->sharedEvents - 1];
    const bool stops = branch.first.kind == EventKind::StopInHouse;

    // The arrow points the way that the seeds will travel.
    QLineF travel(layout[last.to == Pit::Hand ? last.from : last.to].rect.center(), at);
    QString label;
    QString spoken = tr("Sow towards %1").arg(pit);
    if (m_fork->question == MoveFork::Question::Kichwa) {
        travel = QLineF(at, QPointF(layout.size.width() / 2, at.y()));
        label = tr("Kichwa");
        spoken = tr("Enter at %1").arg(pit);
    } else if (m_fork->question == MoveFork::Question::Reversal) {
        label = branch.first.kind == EventKind::Reverse ? tr("Reverse") : tr("Forward");
    } else if (m_fork->question == MoveFork::Question::Safari) {
        label = spoken = stops ? tr("Stop") : tr("Safari");
    }
    return {{"centre", at},
            {"label", label},
            {"spoken", spoken},
            {"stops", stops},
            {"heading", stops ? 0.0 : -travel.angle()}};
}

} // namespace mancala
