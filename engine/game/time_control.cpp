#include "engine/game/time_control.h"

#include <algorithm>

namespace mancala {
namespace {

using std::chrono::milliseconds;

std::optional<long long> digitsIn(std::string_view text) {
    constexpr std::size_t mostDigits = 6;
    if (text.empty() || text.size() > mostDigits ||
        text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    return std::stoll(std::string(text));
}

/// ".25" of 1,250 milliseconds, and nothing of a whole second.
std::string fractionOf(long long thousandths) {
    std::string digits = '.' + std::to_string(1000 + thousandths % 1000).substr(1);
    digits.resize(digits.find_last_not_of('0') + 1);
    return digits == "." ? "" : digits;
}

std::string secondsText(TimeControl::Time time) {
    const long long thousandths = std::chrono::floor<milliseconds>(time).count();
    return std::to_string(thousandths / 1000) + fractionOf(thousandths);
}

} // namespace

std::optional<TimeControl::Time> timeIn(std::string_view text) {
    const std::size_t point = std::min(text.find_first_of(".,"), text.size());
    const std::string fraction(point < text.size() ? text.substr(point + 1) : "0");
    if (!digitsIn(fraction) || std::ranges::count(text, ':') > 2) {
        return std::nullopt;
    }
    long long seconds = 0;
    for (std::size_t from = 0; from <= point;) {
        const std::size_t to = std::min(text.find(':', from), point);
        const std::optional<long long> part = digitsIn(text.substr(from, to - from));
        if (!part) {
            return std::nullopt;
        }
        seconds = 60 * seconds + *part;
        from = to + 1;
    }
    const milliseconds time(1000 * seconds + *digitsIn((fraction + "00").substr(0, 3)));
    return time <= TimeControl::longest ? std::optional(time) : std::nullopt;
}

std::string clockText(TimeControl::Time time) {
    const long long thousandths = std::chrono::floor<milliseconds>(time).count();
    const long long seconds = thousandths / 1000;
    const auto twoDigits = [](long long number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60) + ':' +
           twoDigits(seconds % 60) + fractionOf(thousandths);
}

Result<TimeControl> TimeControl::parse(std::string_view text) {
    const std::size_t sign = text.find_first_of("+dD");
    const bool hasBonus = sign != std::string_view::npos;
    const std::optional<Time> base = timeIn(text.substr(0, sign));
    const std::optional<Time> bonus = hasBonus ? timeIn(text.substr(sign + 1)) : Time();
    if (!base || !bonus || *base == Time()) {
        return phrase("Clock", "\"%1\" is not a time control. Give the seconds, up to a day, and "
                               "any increment or delay: 300, 900+5 or 300d3.")
            .with(std::string(text));
    }
    return TimeControl{*base, *bonus, *bonus > Time() && text[sign] != '+'};
}

std::string TimeControl::text() const {
    const char sign = isDelay ? 'd' : '+';
    return secondsText(base) + (bonus > Time() ? sign + secondsText(bonus) : "");
}

Result<TimeControls> parseTimeControls(std::string_view text) {
    const std::size_t space = text.find(' ');
    const Result<TimeControl> south = TimeControl::parse(text.substr(0, space));
    const Result<TimeControl> north =
        space == std::string_view::npos ? south : TimeControl::parse(text.substr(space + 1));
    if (!south || !north) {
        return (south ? north : south).error();
    }
    return TimeControls{{*south, *north}};
}

std::string textOf(const TimeControls& controls) {
    const auto& [south, north] = controls.values;
    return south == north ? south.text() : south.text() + ' ' + north.text();
}

} // namespace mancala
