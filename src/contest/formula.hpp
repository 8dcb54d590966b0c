// The limits that depend on other numbers, such as min(4, r*c).
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace gridpick::contest {

using NamedValues = std::function<std::optional<std::int64_t>(std::string_view name)>;

/// Takes whole numbers, names, + - * /, brackets, min and max. Throws InputError for anything else,
/// for a name without a value, and for a value past 10^18.
[[nodiscard]] std::int64_t evaluate(std::string_view formula, const NamedValues& values);

}  // namespace gridpick::contest
