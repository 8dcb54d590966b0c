#pragma once

#include <gridpick/read.hpp>
#include <string_view>

namespace gridpick::reading {

/// The text must outlive the stream.
[[nodiscard]] TextStream stream_of(std::string_view text);

/// For numbers that are not their own board.
[[nodiscard]] ReadOptions options_for_numbers(ReadOptions options);

}  // namespace gridpick::reading
