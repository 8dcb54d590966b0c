#pragma once

#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "contest/catalogue.hpp"
#include "contest/referee.hpp"
#include "support/run.hpp"

namespace gridpick::cli {

/// gridpick itself, with whatever programs the problem's file names. Keeps the reference.
[[nodiscard]] contest::Referee referee_of(const contest::Entry& entry);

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
