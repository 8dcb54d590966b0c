// Enough of a source's syntax to tell its code from its comments and strings.
#pragma once

#include <string_view>
#include <vector>

namespace gridpick::contest {

[[nodiscard]] bool is_name_part(char byte);

/// Names, single marks, and literals with their quotes, in a language of the C family or in one
/// whose comments start with #.
[[nodiscard]] std::vector<std::string_view> tokens_of(std::string_view source,
                                                      bool hash_comments = false);

}  // namespace gridpick::contest
