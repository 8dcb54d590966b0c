#pragma once

#include <gridpick/read.hpp>
#include <string_view>

namespace gridpick::reading {

/// The text must outlive the stream.
[[nodiscard]] TextStream stream_of(std::string_view text);

}  // namespace gridpick::reading
