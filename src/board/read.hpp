#pragma once

#include <gridpick/read.hpp>
#include <string_view>

namespace gridpick::reading {

/// The text must outlive the stream.
[[nodiscard]] TextStream stream_of(std::string_view text);

/// Makes a label of each digit that the options give no other meaning.
void add_clue_labels(ReadOptions& options);

}  // namespace gridpick::reading
