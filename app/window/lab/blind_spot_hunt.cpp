#include "app/window/lab/blind_spot_hunt.h"

#include "app/session/board_id.h"
#include "app/window/text/names.h"
#include "app/window/text/search_words.h"
#include "engine/analysis/appraisal.h"

namespace mancala {

BlindSpotHunt::BlindSpotHunt(QObject* parent) : QObject(parent) {
    connect(this, &BlindSpotHunt::asked, this, [this] {
        m_seed = 1;
        hunt();
    });
    connect(&m_entry, &MoveEntry::chosen, this, &BlindSpotHunt::tryMove);
    connect(&m_scene, &BoardScene::settled, this, [this] {
        if (!m_entry.isOpen()) {
            proceed();
        }
    });
    connect(&m_runner, &SearchRunner::finished, this, [this](const Report& report) {
        m_searchReport.show(report);
        play(report.move, 0);
    });
}

void BlindSpotHunt::findAnother() {
    ++m_seed;
    hunt();
}

void BlindSpotHunt::hunt() {
    const Result<Opponent> opponent = Opponent::parse(m_opponentId.toStdString());
    if (m_boardId.isEmpty() || !opponent) {
        return;
    }
    const RuleSet& board = boardNamed(m_boardId);
    m_runner.cancel();
    m_entry.close();
    m_opponent = *opponent;
    m_game = board.newGame();
    m_scene.setUp(*m_game, Side::South);
    m_searchReport.show(std::nullopt);
    m_stage = Hunting;
    m_headline = tr("Looking for a mistake…");
    m_story = m_feedback = {};
    emit changed();
    m_task.start([this, &board, opponent = m_opponent,
                  seed = m_seed](BackgroundTask::Context& context) {
        SearchControl control = context.control();
        int tried = 0;
        control.onProgress = [&](const Progress& progress) {
            tried = static_cast<int>(progress.positions);
            if (context.isDue()) {
                context.post([this, tried] {
                    m_story = tr("%Ln position(s) tried.", nullptr, tried);
                    emit changed();
                });
            }
        };
        const std::optional<BlindSpot> spot = findBlindSpot(board, opponent, seed, control);
        context.post([this, spot, tried] {
            if (spot) {
                present(*spot);
                return;
            }
            m_story =
                m_opponent.method == Method::FiveReplies
                    ? tr("In %Ln position(s), cutting the list short never cost it a level game.",
                         nullptr, tried)
                    : tr("It made no clear mistake in %Ln position(s).", nullptr, tried);
            stop();
        });
    });
}

void BlindSpotHunt::stop() {
    m_task.cancel();
    m_stage = NothingFound;
    m_headline = tr("No blind spot found.");
    emit changed();
}

void BlindSpotHunt::present(const BlindSpot& spot) {
    m_spot = spot;
    m_game = std::move(*boardNamed(m_boardId).open(spot.position));
    m_person = !m_game->mover();
    m_scene.setUp(*m_game, m_person, Names::youAs(m_person, Names::machine()));
    m_searchReport.show(spot.report);

    m_stage = ToPunish;
    m_headline =
        tr("%1 plays %2. Punish it.").arg(Names::opponent(m_opponent), toQt(spot.report.move));
    m_story = whyItErred(*m_game->clone()->play(spot.report.move)) + u' ' +
              tr("Master would have played %1 in its place.").arg(toQt(spot.appraisal.move));
    play(spot.report.move, 0);
}

QString BlindSpotHunt::whyItErred(const Turn& mistake) const {
    const Candidate& chosen = m_spot.report.chosen();
    switch (m_opponent.method) {
    case Method::Random:
        return tr("It drew the move by lot.");
    case Method::Greedy:
        return mistake.gain == 0
                   ? tr("There was nothing to take, and it never asked what you would reply.")
                   : tr("It took %n seed(s), and never asked what you would reply.", nullptr,
                        mistake.gain);
    case Method::FiveReplies:
        return tr("It looked at your first five replies. Your best is number %1 on the list, and "
                  "takes %n seed(s).",
                  nullptr, chosen.missedReply()->gain)
            .arg(chosen.missedReply() - chosen.replies.data() + 1);
    case Method::Casual:
        return tr("It lost count of the seeds before it came to the harm.");
    case Method::MonteCarlo:
        return tr("The move got %1% of its playouts, since random play seldom finds the answer.")
            .arg(chosen.score);
    default:
        return tr("Looking %n move(s) ahead it scored the move %1. The harm lies beyond that "
                  "horizon.",
                  nullptr, m_spot.report.depth)
            .arg(SearchWords::score(chosen.score, Bound::Exact, m_opponent.profile().unit));
    }
}

void BlindSpotHunt::showAnswer() {
    m_entry.cancel();
    m_entry.suggest(m_spot.answers.move, tr("Master plays %1.").arg(toQt(m_spot.answers.move)));
}

void BlindSpotHunt::tryMove(const QString& move, std::size_t eventsShown) {
    if (m_stage == ToPunish) {
        if (costOf(m_spot.answers, move.toStdString()) > negligibleCost) {
            m_feedback = tr("%1 lets it off: there is a better move. Try again.").arg(move);
            m_scene.show(m_game->view());
            m_entry.open(*m_game);
            emit changed();
            return;
        }
        const auto& all = m_spot.answers.candidates;
        m_stage = Punished;
        m_headline = tr("Yes: %1 punishes it.").arg(move);
        m_feedback = tr("Master expects %1. Play on, and it will answer.")
                         .arg(SearchWords::line(
                             std::ranges::find(all, move.toStdString(), &Candidate::move)->line));
    }
    play(move.toStdString(), eventsShown);
}

void BlindSpotHunt::play(const std::string& move, std::size_t eventsShown) {
    m_entry.close();
    const Turn turn = *m_game->play(move);
    if (turn.outcome) {
        m_feedback = Names::verdict(*turn.outcome);
    }
    emit changed();
    m_scene.sow(turn, eventsShown, m_game->view().marks);
}

void BlindSpotHunt::proceed() {
    if (m_stage < ToPunish || m_game->outcome()) {
        return;
    }
    if (m_game->mover() == m_person) {
        m_entry.open(*m_game);
    } else {
        m_runner.start(boardNamed(m_boardId), *m_game, {m_opponent, m_seed});
    }
}

QString BlindSpotHunt::position() const {
    return m_game ? toQt(m_game->position()) : QString();
}

} // namespace mancala
