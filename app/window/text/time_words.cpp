#include "app/window/text/time_words.h"

#include <QLocale>

namespace mancala {

QString TimeWords::face(TimeControl::Time time) {
    using std::chrono::seconds;
    const long long whole = std::chrono::floor<seconds>(time).count();
    const QString text =
        QStringLiteral("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QLatin1Char('0'));
    const long long tenths = time % seconds(1) / std::chrono::milliseconds(100);
    return time < seconds(10) ? text + QLocale().decimalPoint() + QString::number(tenths) : text;
}

QString TimeWords::spoken(TimeControl::Time time) {
    const auto whole = static_cast<int>(std::chrono::floor<std::chrono::seconds>(time).count());
    QStringList parts;
    if (whole >= 60) {
        parts.append(tr("%n minute(s)", nullptr, whole / 60));
    }
    if (whole % 60 > 0 || parts.isEmpty()) {
        parts.append(tr("%n second(s)", nullptr, whole % 60));
    }
    return QLocale().createSeparatedList(parts);
}

QString TimeWords::control(const TimeControl& control) {
    const auto secondsIn = [](TimeControl::Time time) {
        return std::chrono::duration<double>(time).count();
    };
    QString base = control.base % std::chrono::minutes(1) == TimeControl::Time()
                       ? tr("%L1 min").arg(secondsIn(control.base) / 60)
                       : tr("%L1 s").arg(secondsIn(control.base));
    if (control.bonus == TimeControl::Time()) {
        return base;
    }
    return (control.isDelay ? tr("%1, %L2 s delay") : tr("%1 + %L2 s"))
        .arg(base)
        .arg(secondsIn(control.bonus));
}

} // namespace mancala
