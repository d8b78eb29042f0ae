#include "app/window/text/search_words.h"

#include "archive/qt_text.h"
#include "engine/analysis/appraisal.h"

#include <QLocale>

#include <span>

namespace mancala {

QString SearchWords::score(int score, Bound bound, ScoreUnit unit) {
    if (unit == ScoreUnit::Share) {
        return tr("%1%").arg(score);
    }
    QString text = unit == ScoreUnit::Hundredths
                       ? QLocale().toString(std::abs(score) / double{hundredths}, 'f', 2)
                       : QString::number(std::abs(score));
    if (const std::optional<int> moves = movesToResult(score)) {
        text = (score > 0 ? tr("win in %1") : tr("loss in %1")).arg(*moves);
    } else if (std::abs(score) == provedWinScore) {
        text = score > 0 ? tr("proved win") : tr("proved loss");
    } else if (std::abs(score) >= tableWinScore) {
        text = score > 0 ? tr("table win") : tr("table loss");
    } else if (score != 0) {
        text.prepend(score > 0 ? u'+' : u'−');
    }
    if (bound != Bound::Exact) {
        text.prepend(bound == Bound::Upper ? QStringLiteral("≤ ") : QStringLiteral("≥ "));
    }
    return text;
}

QString SearchWords::proof(const Candidate& candidate) {
    if (candidate.proved == GameValue::Draw) {
        return tr("proved draw");
    }
    const bool wins = candidate.proved == GameValue::Win;
    if (candidate.margin) {
        //: Of a move of Kalah, with the final margin in seeds
        return (wins ? tr("wins by %1") : tr("loses by %1")).arg(std::abs(*candidate.margin));
    }
    const int withoutDistance = wins ? provedWinScore : -provedWinScore;
    return score(movesToResult(candidate.score) ? candidate.score : withoutDistance);
}

QString SearchWords::positions(std::uint64_t positions) {
    // A plural takes an int. Past a million only the last digits decide its form.
    constexpr std::uint64_t million = 1'000'000;
    const auto form = positions < million ? positions : million + positions % million;
    return tr("%1 position(s)", nullptr, static_cast<int>(form))
        .arg(QLocale().toString(static_cast<qulonglong>(positions)));
}

QString SearchWords::verdict(const Report& appraisal, const std::string& move) {
    constexpr int blunder = 10 * hundredths;
    const int cost = costOf(appraisal, move);
    const QString best = toQt(appraisal.move);
    if (cost <= negligibleCost) {
        return move == appraisal.move ? tr("Master finds it best.")
                                      : tr("Master finds it about as good as %1.").arg(best);
    }
    return cost >= blunder ? tr("Master finds %1 far better.").arg(best)
                           : tr("Master scores it %L2 below %1.")
                                 .arg(best)
                                 .arg(cost / double{hundredths}, 0, 'f', 1);
}

QString SearchWords::line(const std::vector<std::string>& line) {
    constexpr std::size_t mostShown = 12;
    QStringList moves;
    for (const std::string& move : std::span(line).first(std::min(mostShown, line.size()))) {
        moves.append(toQt(move));
    }
    if (line.size() > mostShown) {
        moves.append(QStringLiteral("…"));
    }
    return moves.join(u' ');
}

} // namespace mancala
