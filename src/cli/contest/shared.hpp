#pragma once

#include <string_view>
#include <vector>

#include "cli/flags.hpp"
#include "cli/questions/invocation.hpp"
#include "contest/entry.hpp"
#include "support/run.hpp"

namespace gridpick::cli {

[[nodiscard]] inline std::vector<std::string_view> problem_ids() {
  std::vector<std::string_view> ids;
  for (const contest::Entry& entry : contest::catalogue()) ids.push_back(entry.id);
  return ids;
}

/// Runs a command whose work throws Stopped at a limit or a signal.
template <int (*command)(const Arguments&)>
int until_a_limit(const Arguments& arguments) {
  try {
    return command(arguments);
  } catch (const Stopped& stopped) {
    return conclude(stopped.stop());
  }
}

}  // namespace gridpick::cli
