#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gridpick {

/// Lists the known rules, and the one that was probably meant.
[[nodiscard]] std::string unknown_rule_message(std::string_view name,
                                               std::span<const std::string_view> known);

}  // namespace gridpick
