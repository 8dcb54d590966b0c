// Running one failing input again.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cli/flags.hpp"

namespace gridpick::cli {

/// The bytes that --replay or --replay-text give, with their name for messages.
struct GivenInput {
  std::string name;
  std::string text;
};

[[nodiscard]] std::optional<GivenInput> input_to_replay(const Arguments& arguments);

/// The same command for this input alone. It holds a short input itself. A long one is `saved`,
/// or else is written to a new file in `folder`.
[[nodiscard]] std::string replay_command(const Arguments& arguments, std::string_view input,
                                         const std::string& saved, const std::string& folder);

}  // namespace gridpick::cli
