#pragma once

#include "engine/core/result.h"

#include <charconv>

namespace mancala {

/// Plain decimal only. `name` is what the error calls the number.
template <class Number>
Result<Number> wholeNumber(std::string_view name, std::string_view word, Number least,
                           Number most) {
    Number number = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || stop != word.data() + word.size() || number < least ||
        number > most) {
        return phrase("Uci", "%1 is \"%2\", but must be a whole number from %3 to %4.")
            .with(std::string(name))
            .with(std::string(word))
            .with(std::to_string(least))
            .with(std::to_string(most));
    }
    return number;
}

} // namespace mancala
